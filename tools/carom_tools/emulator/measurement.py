"""What a run on firmware cost."""

from dataclasses import dataclass, field
from math import ceil
from statistics import median

_FRAME_MS = 1000 / 60
_MOST_LISTED = 8


@dataclass
class Measurement:
    """Times are the chip's own. The heap figures leave out the stand-ins and the ballast."""

    frames: int = 0
    # The work in each frame after the first, by frame number. Frames slept through have no entry.
    frame_ms: dict[int, float] = field(default_factory=dict)
    # By frame number: the pixels sent to the screen, and the heap in use at the end.
    frame_pixels: dict[int, int] = field(default_factory=dict)
    frame_heap_bytes: dict[int, int] = field(default_factory=dict)
    # By frame number: the time from the first byte that was sent to the screen to the last.
    frame_paint_ms: dict[int, float] = field(default_factory=dict)
    # From the program's start to the end of its first frame, if that was asked for.
    start_up_ms: float | None = None
    # The most in use at the end of any frame, with garbage that was not yet collected.
    heap_peak_bytes: int | None = None
    # In use at the end of the run, after a collection.
    heap_kept_bytes: int | None = None
    # The first frame that went by the chip's time, because the program had stalled.
    stalled_at: int | None = None

    @property
    def frame_ms_median(self) -> float:
        return median(self.frame_ms.values())

    @property
    def frame_ms_p99(self) -> float:
        """By nearest rank, so it is the worst of fewer than 100 frames."""
        return sorted(self.frame_ms.values())[ceil(len(self.frame_ms) * 99 / 100) - 1]

    @property
    def worst_frame(self) -> int:
        return max(self.frame_ms, key=self.frame_ms.__getitem__)

    def __str__(self) -> str:
        lines = [f"frames: {self.frames}, of which {len(self.frame_ms)} were timed"]
        if self.frame_ms:
            lines.append(
                f"frame time: median {self.frame_ms_median:.1f} ms, "
                f"99th percentile {self.frame_ms_p99:.1f} ms, "
                f"worst {self.frame_ms[self.worst_frame]:.1f} ms (frame {self.worst_frame})"
            )
            late = [frame for frame, ms in self.frame_ms.items() if ms > _FRAME_MS]
            lines.append(f"frames over {_FRAME_MS:.1f} ms: {_listed(late)}")
        if heap := self.frame_heap_bytes:
            changed = [frame for frame in heap if heap[frame] != heap.get(frame - 1, heap[frame])]
            lines.append(f"frames that allocated: {_listed(changed)}")
        if self.heap_peak_bytes is not None:
            lines.append(f"heap: peak {self.heap_peak_bytes:,} bytes at the end of a frame")
            if self.heap_kept_bytes is not None:
                lines[-1] += f", {self.heap_kept_bytes:,} kept after a last collection"
        if self.stalled_at is not None:
            lines.append(
                f"from frame {self.stalled_at} the program neither slept nor read the clock, so "
                "frames went by the chip's time and may differ from the simulator's"
            )
        return "\n".join(lines)


def _listed(frames: list[int]) -> str:
    """How many frames there are, and the numbers of the first few."""
    numbers = [*map(str, frames[:_MOST_LISTED]), *["..."] * (len(frames) > _MOST_LISTED)]
    return f"{len(frames)} ({', '.join(numbers)})" if frames else "none"
