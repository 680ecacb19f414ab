#!/usr/bin/env python3
"""Measures Nibline beside a bare-Xlib floor, Xournal++, Cairo and rsvg-convert.

Each round measures every program in turn, and only ratios within a round count. The table gives
their median and range. The status is 1 if something could not be measured. Use a quiet machine.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

import ink_probe
import loop_holds
from ink_probe import Program, Rect, Run, Screen
from virtual_tablet import RigError, Tablet, run_script

Figures = dict[str, float]
Task = Callable[[], Figures]

RELEASE = Path(__file__).resolve().parents[1] / ".build/release"
EFFORT = ink_probe.FULL._replace(idle=2)
MIRROR_PANE = Rect(140, 150, 680, 800)
FRAME_MS = 1000 / 60
PNG_STROKES = 10_000
SCALING_STROKES = {"small": 5_000, "large": 50_000}
SCENARIOS = {"blank": "blank page", "long": "50,000-sample stroke", "page": "2,000-stroke page"}
LARGE_DRAWINGS = {"many": "100,000 strokes", "hour": "a one-hour stroke"}
# A command cannot open without writing, so every step but the first includes opening.
CONVERSIONS = {
    "import": ("csv", "nibline"),
    "open and save": ("nibline", "nibline"),
    "export PNG": ("nibline", "png"),
    "export SVG": ("nibline", "svg"),
    "export PDF": ("nibline", "pdf"),
}


class Goal(NamedTuple):
    """A figure may be at most `limit` times `reference`, or at most `limit` if there is none."""

    limit: float
    reference: str = ""

    def ratio(self, value: float, figures: Figures) -> float:
        return value / figures[self.reference] if self.reference else value

    def text(self, ratio: float) -> str:
        peer = self.reference.partition(":")[0]
        if not peer:
            return f"{ratio:.3g}"
        if peer in ("Cairo", "rsvg-convert"):
            return f"{1 / ratio:.3g}x faster than {peer}"
        return f"{ratio:.3g}x {peer}" + (" median" if self.reference == "Xournal++:blank" else "")


class Row(NamedTuple):
    group: str
    title: str
    figure: str  # Like every figure's name, "who:what".
    unit: str
    must: Goal
    push: Goal | None = None

    @property
    def goals(self) -> list[Goal]:
        return [goal for goal in (self.must, self.push) if goal]


def all_rows() -> Iterator[Row]:
    # The floor keeps nothing of what it drew, so its blank page serves for every scenario.
    floor, peer = "floor:blank", "Xournal++:blank"
    for view, must, push in ("draw", 3, 1.5), ("mirror", 5, 3):
        for scenario, title in SCENARIOS.items():
            group, figure = scenario if view == "draw" else view, f"{view}:{scenario}"
            yield Row(group, f"Median pen to pixel, {view}, {title}", figure, "ms",
                      Goal(must, floor), Goal(push, floor))  # fmt: skip
            yield Row(group, "  99th percentile", f"{figure} p99", "ms",
                      Goal(1, peer), Goal(2, f"{floor} p99"))  # fmt: skip
    yield Row("start", "Launch to first ink", "draw:start", "ms",
              Goal(1 / 4, "Xournal++:start"), Goal(1.5, "floor:start"))  # fmt: skip
    yield Row("cpu", "CPU for 10,000 samples", "draw:cpu", "s",
              Goal(2 / 3, "Xournal++:cpu"), Goal(1 / 4, "Xournal++:cpu"))  # fmt: skip
    yield Row("memory", "Resident memory after those", "draw:memory", "MiB",
              Goal(0.4, "Xournal++:memory"), Goal(0.2, "Xournal++:memory"))  # fmt: skip
    yield Row("idle", "Wake-ups when idle", "draw:idle", "/s", Goal(0))
    yield Row("redraw", "Full redraw of 10,000 strokes", "engine:redraw", "ms",
              Goal(1 / 8, "Cairo:redraw"), Goal(1 / 20, "Cairo:redraw"))  # fmt: skip
    yield Row("png", f"A page of {PNG_STROKES:,} strokes to PNG", "convert:png", "s",
              Goal(1 / 3, "rsvg-convert:png"), Goal(1 / 6, "rsvg-convert:png"))  # fmt: skip
    for step in CONVERSIONS:
        for cost, unit in ("time", "s"), ("memory", "MiB"):
            small = f"small:{step} {cost}"
            yield Row("scaling", f"10x the ink: {step}, {cost}", f"large:{step} {cost}", unit,
                      Goal(13, small), Goal(10, small))  # fmt: skip
    for action in "undo", "erase", "pan", "zoom":
        yield Row("editing", f"Longest turn on 100,000 strokes: {action}", f"editing:{action}",
                  "ms", Goal(FRAME_MS))  # fmt: skip
    for group, title in LARGE_DRAWINGS.items():
        for action in loop_holds.ACTIONS:
            yield Row(group, f"Longest hold of the window on {title}: {action}",
                      f"{group}:{action}", "ms", Goal(100), Goal(FRAME_MS))  # fmt: skip


def measure_window(program: Program, scenario: str, wanted: set[str]) -> Figures:
    """One launch. `wanted` holds what to measure, such as "start" or "long"."""
    with ink_probe.cores_awake(), Tablet() as tablet, closing(Screen(tablet.display)) as screen:
        run = Run(tablet, screen, program, EFFORT)
        found = {"start": run.launch()[1]}
        run.settle()
        if scenario != "blank":
            run.fill(scenario)
            found = {}
        elif "idle" in wanted:
            found["idle"] = run.idle()["idle wakeups/s"]
        if scenario in wanted:
            latency = run.line(run.approach_lanes()[2], 1000)
            run.lift()
            for name, rank in (scenario, "p50"), (f"{scenario} p99", "p99"):
                found[name] = math.inf if latency[rank] is None else latency[rank]
        if scenario == "blank" and wanted & {"cpu", "memory"}:
            found |= {"cpu": run.cpu()["CPU s/10k samples"], "memory": run.memory()["RSS MiB"]}
        run.check()
    return {f"{program.name}:{name}": value for name, value in found.items()}


def output_of(*command: str | Path) -> str:
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        raise RigError(f"{' '.join(map(str, command))}: {result.stderr.strip()}")
    return result.stdout


class Bench:
    """Plans the measurements that some rows need, and holds the files that they share."""

    def __init__(self, nibline: Path, benchmarks: Path, folder: Path) -> None:
        self.nibline, self.benchmarks, self.folder = nibline, benchmarks, folder

    def tasks(self, rows: Sequence[Row]) -> dict[str, Task]:
        names = {row.figure for row in rows} | {g.reference for row in rows for g in row.goals}
        wanted: dict[str, set[str]] = {}
        for who, _, what in (name.partition(":") for name in names):
            wanted.setdefault(who, set()).add(what.removesuffix(" p99"))
        programs = [
            *([ink_probe.build_floor(self.folder)] if "floor" in wanted else []),
            ink_probe.PEERS["xournalpp"]._replace(name="Xournal++"),
            Program("draw", [str(self.nibline), "--view", "draw"]),
            Program("mirror", [str(self.nibline), "--view", "hermite,simple"], MIRROR_PANE),
        ]
        tasks: dict[str, Task] = {}
        for scenario in SCENARIOS:
            for program in programs:
                own = wanted.get(program.name, set())
                if scenario in own or (scenario == "blank" and own - set(SCENARIOS)):
                    task = partial(measure_window, program, scenario, own)
                    tasks[f"{program.name}, {scenario}"] = task
        others = {"redraw": self.redraw, "png": self.png, "scaling": self.scaling,
                  "editing": self.editing, "many": self.many, "hour": self.hour}  # fmt: skip
        return tasks | {row.group: others[row.group] for row in rows if row.group in others}

    def redraw(self) -> Figures:
        found = json.loads(output_of(self.benchmarks, "redraw"))
        return {"engine:redraw": found["redraw_ms"], "Cairo:redraw": found["redraw_cairo_ms"]}

    def editing(self) -> Figures:
        found = json.loads(output_of(self.benchmarks, "editing"))
        return {f"editing:{name.removesuffix('_ms')}": value for name, value in found.items()}

    def many(self) -> Figures:
        return self.holds("many", self.page(100_000, "nibline"))

    def hour(self) -> Figures:
        path = self.folder / "hour.nibline"
        if not path.exists():
            output_of(self.benchmarks, "hour", path)
        return self.holds("hour", path)

    def holds(self, group: str, drawing: Path) -> Figures:
        found = loop_holds.measure(self.nibline, drawing)
        return {f"{group}:{action}": value for action, value in found.items()}

    def png(self) -> Figures:
        page, svg = (self.page(PNG_STROKES, extension) for extension in ("nibline", "svg"))
        return {
            "convert:png": self.convert(page, "png")["time"],
            "rsvg-convert:png": self.cost("rsvg-convert", svg, "-o", "out.png")["time"],
        }

    def scaling(self) -> Figures:
        return {
            f"{size}:{step} {name}": value
            for step, (source, result) in CONVERSIONS.items()
            for size, strokes in SCALING_STROKES.items()
            for name, value in self.convert(self.page(strokes, source), result).items()
        }

    def page(self, strokes: int, extension: str) -> Path:
        path = self.folder / f"{strokes}.{extension}"
        if not path.exists():
            output_of(self.benchmarks, "page", str(strokes), path)
        return path

    def convert(self, source: Path, extension: str) -> Figures:
        return self.cost(self.nibline, "convert", source, "-o", f"out.{extension}")

    def cost(self, *command: str | Path) -> Figures:
        # A child of this script would count the interpreter's memory in its own peak.
        peak, start = self.folder / "peak", time.monotonic()
        output_of("env", "--chdir", self.folder, "time", "-f", "%M", "-o", peak, *command)
        return {"time": time.monotonic() - start, "memory": int(peak.read_text()) / 1024}


def verdict(row: Row, goal: Goal | None, rounds: Sequence[Figures]) -> str:
    if goal is None:
        return ""
    needed = {row.figure, goal.reference} - {""}
    usable = [r for r in rounds if needed <= r.keys() and 0 < r.get(goal.reference, 1) < math.inf]
    ratios = [goal.ratio(figures[row.figure], figures) for figures in usable]
    if not ratios:
        return "not measured"
    ratio = statistics.median(ratios)
    number, limit, *ends = (
        goal.text(value).split()[0] for value in (ratio, goal.limit, min(ratios), max(ratios))
    )
    spread = f" ({ends[0]} to {ends[1]})" if len(ratios) > 1 else ""
    measured = goal.text(ratio).replace(number, number + spread, 1)
    return f"{'met   ' if ratio <= goal.limit else 'MISSED'} {limit}: {measured}"


def table(rows: Sequence[Row], rounds: Sequence[Figures]) -> str:
    lines = [["Figure", "Nibline", "Must: measured", "Push: measured"]]
    for row in rows:
        values = [figures[row.figure] for figures in rounds if row.figure in figures]
        own = f"{statistics.median(values):.4g} {row.unit}" if values else "-"
        lines.append([row.title, own, *(verdict(row, g, rounds) for g in (row.must, row.push))])
    return ink_probe.aligned(lines)


def main() -> None:
    groups = list(dict.fromkeys(row.group for row in all_rows()))
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--rows", nargs="+", choices=groups, default=groups, metavar="ROW", help=", ".join(groups))
    add("--rounds", type=int, default=3, metavar="N", help="default: 3")
    add("--nibline", type=Path, default=os.environ.get("NIBLINE", RELEASE / "nibline"))
    add("--benchmarks", type=Path, default=RELEASE / "Benchmarks")
    add("--json", type=Path, metavar="FILE", help="also save each round's figures, peers' too")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")

    rows = [row for row in all_rows() if row.group in args.rows]
    rounds: list[Figures] = [{} for _ in range(args.rounds)]
    has_failed = False
    with tempfile.TemporaryDirectory() as folder:
        tasks = Bench(args.nibline.resolve(), args.benchmarks.resolve(), Path(folder)).tasks(rows)
        for number, figures in enumerate(rounds, 1):
            for name, task in tasks.items():
                print(f"round {number} of {len(rounds)}: {name}", file=sys.stderr)
                try:
                    figures |= task()
                except (RigError, OSError) as error:
                    print(f"bench: {name}: {error}", file=sys.stderr)
                    has_failed = True
    print(table(rows, rounds))
    if args.json:
        finite = [{k: v if v < math.inf else None for k, v in r.items()} for r in rounds]
        args.json.write_text(json.dumps(finite, indent=2) + "\n")
    sys.exit(has_failed)


if __name__ == "__main__":
    run_script(main)
