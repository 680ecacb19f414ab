#!/usr/bin/env python3
"""Kills the release build at random moments with the pen down, and measures the loss."""

from __future__ import annotations

import argparse
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from virtual_tablet import Tablet, run_script, sleep_until

PROGRAM = str(Path(__file__).resolve().parents[1] / ".build/release/nibline")
PERIOD_MS = 4
STROKE_SAMPLES = 150
ALLOWED_MS = 250


def trial(tablet: Tablet, sample_count: int) -> tuple[int, int]:
    """Returns how many finished strokes were lost, and how many ms of the one in progress."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"HOME": home, "DISPLAY": tablet.display}
        process = tablet.spawn([PROGRAM, "--view", "draw"], environment, inherit=False)
        wait = ["/usr/bin/xdotool", "search", "--sync", "--onlyvisible", "--pid", str(process.pid)]
        subprocess.run(wait, env=environment, check=True, stdout=subprocess.DEVNULL, timeout=30)
        time.sleep(0.2)  # The window manager maximises it.
        pen, start, place = tablet.stylus, time.monotonic(), (0, 0)
        for index in range(sample_count):
            sleep_until(start + index * PERIOD_MS / 1000)
            stroke, step = divmod(index, STROKE_SAMPLES)
            if step == 0 and index:
                pen.up(*place)
            place = 100 + 3 * step, 200 + 40 * stroke + step % 2
            if step:
                pen.move(*place, 0.5)
            else:
                pen.down(*place, 0.5)
        pen.sync()
        process.kill()
        process.wait()
        pen.up(*place)
        command = [PROGRAM, "recover", "-o", "-", "--format", "csv"]
        rows = subprocess.run(
            command, env=environment, capture_output=True, check=False
        ).stdout.split()[1:]
    finished = (sample_count - 1) // STROKE_SAMPLES
    return max(finished - len(rows) // STROKE_SAMPLES, 0), (sample_count - len(rows)) * PERIOD_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    chance = random.Random(args.seed)
    with Tablet((1280, 800)) as tablet:
        results = [trial(tablet, chance.randint(2, 3 * STROKE_SAMPLES)) for _ in range(args.runs)]
    strokes, losses = sum(lost for lost, _ in results), [loss for _, loss in results]
    print(f"{args.runs} kills: {strokes} finished strokes lost")
    print(f"Of the open stroke: median {statistics.median(losses):.0f} ms, worst {max(losses)} ms")
    sys.exit(strokes > 0 or max(losses) > ALLOWED_MS)


if __name__ == "__main__":
    run_script(main)
