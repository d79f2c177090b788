"""The benchmark's results as text."""

from collections.abc import Sequence
from typing import Any


def as_text(results: dict[str, Any]) -> str:
    parts = [f"Timed with {results['timed_on']}.", _scenes(results), _sizes(results)]
    parts += [_calls(results), _breaks(results), _density(results)]
    if "games" in results:
        parts += [_games(results), _drawing(results)]
    return "\n\n".join(parts)


def _scenes(results: dict[str, Any]) -> str:
    rows = [("scene", "method", "us/ball-step", "x Carom", "contacts/ball-step", "escapes")]
    rows += [
        (
            scene,
            method,
            f"{row['ball_step_us']:.2f}",
            f"{row['ball_step_us'] / methods['carom']['ball_step_us']:.2f}",
            f"{row['contacts_per_ball_step']:.3f}",
            str(row["escapes"]),
        )
        for scene, methods in results["scenes"].items()
        for method, row in methods.items()
    ]
    trial = results["escapes"]
    return (
        f"{_align(rows, names=2)}\n\n"
        f"Escapes are balls, of {trial['balls']}, that crossed a wall within {trial['steps']:,}"
        f" steps.\nThey were counted with {trial['counted_on']}."
    )


def _sizes(results: dict[str, Any]) -> str:
    rows = [("Carom in", "balls", "us/ball-step", "contacts/ball-step")]
    rows += [
        (
            f"{row['width']}x{row['height']}",
            str(row["balls"]),
            f"{row['ball_step_us']:.2f}",
            f"{row['contacts_per_ball_step']:.3f}",
        )
        for row in results["sizes"]
    ]
    return _align(rows, names=1)


def _calls(results: dict[str, Any]) -> str:
    steps = results["hit_test_us"]
    rows = [("hit test, us", *steps["free"])]
    rows += [(step, *(f"{us:.1f}" for us in row.values())) for step, row in steps.items()]
    return (
        f"{_align(rows, names=1)}\n\n"
        f"The worst hit test takes {results['hit_test_worst_us']:.1f} us,"
        f" and a launch {results['launch_us']:.1f} us."
    )


def _breaks(results: dict[str, Any]) -> str:
    rows = [("break, max_collisions", "steps", "median ms", "worst ms")]
    rows += [
        (
            str(row["max_collisions"] or "default"),
            str(row["steps"]),
            f"{row['step_ms_median']:.2f}",
            f"{row['step_ms_worst']:.2f}",
        )
        for row in results["breaks"]
    ]
    return _align(rows, names=1)


def _density(results: dict[str, Any]) -> str:
    rows = [("colliding balls", "us/ball-step")]
    rows += [(str(row["balls"]), f"{row['ball_step_us']:.2f}") for row in results["density"]]
    return _align(rows, names=0)


def _games(results: dict[str, Any]) -> str:
    rows = [("game", "median ms", "p99 ms", "heap", "menu ms", "load ms", "level start ms")]
    rows += [
        (
            game,
            f"{row['frame_ms_median']:.1f}",
            f"{row['frame_ms_p99']:.1f}",
            f"{row['heap_in_play_bytes']:,}",
            str(row["menu_ms"]),
            str(row["load_ms"]),
            str(row["level_start_ms"]),
        )
        for game, row in results["games"].items()
    ]
    return _align(rows, names=1)


def _drawing(results: dict[str, Any]) -> str:
    columns = results["drawing"]
    rows = [("ms", *columns)]
    rows += [
        (name, *(f"{times[name]:.1f}" if name in times else "-" for times in columns.values()))
        for name in columns["direct"]
    ]
    return _align(rows, names=1)


def _align(rows: Sequence[Sequence[str]], *, names: int) -> str:
    """The first `names` columns flush left, and the numbers after them flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if index < names else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    )
