#!/usr/bin/env python3
"""Tune shape recognition on four people and score the fifth, in turn. See docs/shapes.md."""

from __future__ import annotations

import argparse
import itertools
import random
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from score_shapes import Stroke, read, roughened

CORE = Path(__file__).resolve().parents[1] / "Sources/Core"
PEOPLE = 5
ROUGH_COPIES = 3
ARROW_GRID = {"ShapeFigure.barbHook": [0, 0.2, 0.4, 0.6], "ShapeFigure.barbBow": [0.3, 0.4, 0.5]}
CLOSED_GRID = {
    "ClosedStroke.mostLean": [0.4, 0.52, 0.64],
    "ClosedStroke.mostTaper": [0.55, 0.75, 0.95],
    "Lap.sideBow": [0.12, 0.17, 0.22],
    "ClosedStroke.polygonTolerance": [0.06, 0.075, 0.09],
}
NO_ARROWS = "ShapeFigure.barbBow = -1"
DRIVER = """
var strokes: [[Point]] = []
while let numbers = readLine()?.split(separator: " ").compactMap({ Double($0) }) {
  let starts = stride(from: 0, to: numbers.count, by: 2)
  strokes.append(starts.map { Point(x: numbers[$0], y: numbers[$0 + 1]) })
}
func report() {
  let figures = strokes.map { ShapeFigure(recognizing: $0) }
  print(figures.map { $0.map { "\\($0.kind)" } ?? "none" }.joined(separator: " "))
}
"""


class Case(NamedTuple):
    kind: str
    person: int
    is_rough: bool
    stroke: Stroke


def read_cases(folder: Path) -> list[Case]:
    """Each file has one person's strokes after another's."""
    rng = random.Random(2024)
    cases = []
    for path in sorted(folder.glob("*.csv")):
        kind = path.stem.split("-")[0]
        strokes = read(path)
        for index, stroke in enumerate(strokes):
            person = index * PEOPLE // len(strokes)
            cases.append(Case(kind, person, False, stroke))
            for _ in range(ROUGH_COPIES):
                cases.append(Case(kind, person, True, roughened(stroke, kind, rng)))
    return cases


def settings(grid: dict[str, list[float]]) -> list[str]:
    """Swift statements for each point of the grid."""
    return [
        "; ".join(f"{name} = {value}" for name, value in zip(grid, values, strict=True))
        for values in itertools.product(*grid.values())
    ]


def recognise(cases: list[Case], statements: list[str]) -> list[list[str]]:
    """Every case's kind after each statement, by a copy of the code whose tolerances can change."""
    names = "|".join(name.split(".")[1] for name in ARROW_GRID | CLOSED_GRID)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for target in ("Ink", "Shapes"):
            for path in (CORE / target).rglob("*.swift"):
                text = re.sub(
                    rf"private static let ({names}):", r"static var \1:", path.read_text()
                )
                (folder / f"{target}{path.name}").write_text(text.replace("import Ink\n", ""))
        (folder / "main.swift").write_text(DRIVER + "".join(f"{s}; report()\n" for s in statements))
        build = ["swiftc", "-O", "-wmo", "-package-name", "grid", "-o", "grid"]
        subprocess.run([*build, *folder.glob("*.swift")], cwd=folder, check=True)
        lines = "\n".join(" ".join(f"{p.real} {p.imag}" for _, p in case.stroke) for case in cases)
        output = subprocess.check_output(folder / "grid", input=lines, text=True)
    return [line.split() for line in output.splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("traces", type=Path, help="holds shapes/KIND.csv and shapes/none-*.csv")
    cases = read_cases(parser.parse_args().traces / "shapes")
    if not cases:
        parser.error("it has no shapes/*.csv")

    # Arrows are looked for first, so the two grids can be run apart and then joined.
    arrows, closed = settings(ARROW_GRID), settings(CLOSED_GRID)
    found = recognise(cases, arrows + [f"{NO_ARROWS}; {setting}" for setting in closed])
    right = {
        f"{arrow}; {other}": [
            case.kind == (first if first == "arrow" else second)
            for case, first, second in zip(cases, firsts, seconds, strict=True)
        ]
        for arrow, firsts in zip(arrows, found, strict=False)
        for other, seconds in zip(closed, found[len(arrows) :], strict=True)
    }
    held_out: dict[tuple[str, bool], list[bool]] = {}
    for person in range(PEOPLE):
        others = [case.person != person for case in cases]
        totals = {key: sum(itertools.compress(marks, others)) for key, marks in right.items()}
        best = max(totals, key=totals.__getitem__)
        own = [pair for pair in zip(cases, right[best], strict=True) if pair[0].person == person]
        print(f"person {person + 1}: {sum(mark for _, mark in own)}/{len(own)} with {best}")
        for case, mark in own:
            held_out.setdefault((case.kind, case.is_rough), []).append(mark)
    for (kind, is_rough), marks in held_out.items():
        print(f"{kind:12}{'roughened' if is_rough else 'as recorded':14}{sum(marks)}/{len(marks)}")


if __name__ == "__main__":
    main()
