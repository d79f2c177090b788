"""Runs the whole benchmark, and gathers what `carom bench --json` prints."""

import platform
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from carom_arcade.catalogue import game_names
from carom_tools.bench import escapes
from carom_tools.bench.drawing import METHODS, time_drawing
from carom_tools.bench.games import time_game
from carom_tools.bench.portable.colliding import CROWDS
from carom_tools.bench.portable.hit_tests import STEPS, TARGETS
from carom_tools.bench.portable.scenes import BALLS, REFERENCE, SCENES
from carom_tools.bench.portable.timing import COLLISION_BOUNDS, SIZES, Tally, list_trials
from carom_tools.bench.trials import trials_on_firmware, trials_on_pc

_VERSION = 1


def measure(firmware: Path | None, *, engine_only: bool = False) -> dict[str, Any]:
    """Time every trial, on `firmware` if there is one, and count escapes on the PC."""
    python = f"{platform.python_implementation()} {platform.python_version()} on this PC"
    if firmware is None:
        _progress("timing on this PC")
        trials = trials_on_pc()
    else:
        _progress(f"starting {firmware}; the trials take some minutes")
        done = count(1)
        total = len(list_trials())
        trials = trials_on_firmware(
            firmware, lambda name: _progress(f"timed {name} ({next(done)} of {total})")
        )
    games = {}
    if firmware is not None and not engine_only:
        games["games"] = _time_each(time_game, firmware, game_names())
        games["drawing"] = _time_each(time_drawing, firmware, METHODS)
    escaped = _count_escapes()
    scenes = {
        scene.name: {
            method: _cost(trials[f"{scene.name}/{method}"])
            | {"escapes": escaped[scene.name, method]}
            for method in scene.methods
        }
        for scene in SCENES
    }
    hit_tests = {
        step: {target: _micros(trials[f"hit/{step}/{target}"]) for target in TARGETS}
        for step in STEPS
    }
    return {
        "version": _VERSION,
        "timed_on": python if firmware is None else f"{firmware.name} on an emulated RP2040",
        "ball_step_us": {
            method: row["ball_step_us"] for method, row in scenes[REFERENCE.name].items()
        },
        "scenes": scenes,
        "escapes": {
            "counted_on": python,
            "balls": BALLS * len(escapes.SEEDS),
            "steps": escapes.STEPS,
        },
        "sizes": [
            {"width": side, "height": side, "balls": balls} | _cost(trials[f"size/{side}/{balls}"])
            for side, balls in SIZES
        ],
        "hit_test_us": hit_tests,
        "hit_test_worst_us": max(max(row.values()) for row in hit_tests.values()),
        "launch_us": _micros(trials["launch"]),
        "breaks": [
            {"max_collisions": bound} | _steps(trials[f"break/{bound}"])
            for bound in COLLISION_BOUNDS
        ],
        "density": [
            {"balls": balls, "ball_step_us": _micros(trials[f"density/{balls}"])}
            for balls in CROWDS
        ],
    } | games


def _time_each(
    timer: Callable[[Path, str], dict[str, float]], firmware: Path, names: Sequence[str]
) -> dict[str, dict[str, float]]:
    """The times are the chip's, so the runs may share the PC."""
    rows = {}
    _progress(f"timing {', '.join(names)}; each takes some minutes")
    with ProcessPoolExecutor() as pool:
        for name, row in zip(names, pool.map(partial(timer, firmware), names), strict=True):
            _progress(f"timed {name}")
            rows[name] = row
    return rows


def _micros(tally: Tally) -> float:
    return round(tally.ns / tally.work / 1000, 3)


def _steps(tally: Tally) -> dict[str, float]:
    return {
        "steps": tally.work,
        "step_ms_median": round(tally.median_ns / 1e6, 3),
        "step_ms_worst": round(tally.worst_ns / 1e6, 3),
    }


def _cost(tally: Tally) -> dict[str, float]:
    return {
        "ball_step_us": _micros(tally),
        "contacts_per_ball_step": round(tally.contacts / tally.work, 4),
    }


def _count_escapes() -> dict[tuple[str, str], int]:
    """Nothing is timed here, so it may use every core."""
    escaped = {}
    with ProcessPoolExecutor() as pool:
        for scene in SCENES:
            for method in scene.methods:
                _progress(f"counting escapes in {scene.name}/{method}")
                jobs = [
                    pool.submit(escapes.count_escapes, scene, method, seed, escapes.STEPS)
                    for seed in escapes.SEEDS
                ]
                escaped[scene.name, method] = sum(job.result() for job in jobs)
    return escaped


def _progress(message: str) -> None:
    print(f"bench: {message}", file=sys.stderr, flush=True)
