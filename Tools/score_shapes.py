#!/usr/bin/env python3
"""Score `smooth --snap-shapes` on recorded strokes. See docs/shapes.md."""

from __future__ import annotations

import argparse
import cmath
import csv
import io
import random
import subprocess
from collections import Counter
from pathlib import Path

WRITING_FOLDERS = ("handwriting", "cursive", "mouse")
Stroke = list[tuple[float, complex]]


def read(path: Path) -> list[Stroke]:
    strokes: dict[str, Stroke] = {}
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            position = complex(float(row["x"]), float(row["y"]))
            strokes.setdefault(row["stroke"], []).append((float(row["t"]), position))
    return list(strokes.values())


def redrawn(stroke: Stroke, rng: random.Random) -> Stroke:
    """The stroke turned, resized, perhaps mirrored and perhaps backwards, on whole pixels."""
    factor = cmath.rect(2 ** rng.uniform(-1.5, 3), rng.uniform(0, 2 * cmath.pi))
    points = [point * factor for _, point in stroke]
    if rng.random() < 0.5:
        points = [point.conjugate() for point in points]
    if rng.random() < 0.5:
        points.reverse()
    rounded = [complex(round(point.real), round(point.imag)) for point in points]
    return list(zip([time for time, _ in stroke], rounded, strict=True))


def flicked(points: list[complex], length: float, turn: float) -> list[complex]:
    """The points, and then a straight run at an angle to the way that they were going."""
    behind = next(point for point in reversed(points) if abs(point - points[-1]) > 10)
    step = cmath.rect(length / 8, cmath.phase(points[-1] - behind) + turn)
    return points + [points[-1] + step * count for count in range(1, 9)]


def roughened(stroke: Stroke, kind: str, rng: random.Random) -> Stroke:
    """The stroke with synthetic faults: it leans and bows, and its ends hook, cross or gape."""
    points = [point for _, point in stroke]
    middle = sum(points) / len(points)
    radius = max(abs(point - middle) for point in points)
    lean, bulge = rng.uniform(-0.3, 0.3), rng.uniform(-0.15, 0.15)
    points = [point - middle for point in points]
    points = [point * (1 + bulge * (1 - 2 * abs(point / radius) ** 2)) for point in points]
    points = [point + lean * point.imag for point in points]
    if kind == "arrow":
        turn = rng.choice([-1, 1]) * rng.uniform(1, 2.8)
        points = flicked(points, rng.uniform(0.1, 0.3) * radius, turn)
    for _ in range(0 if kind == "arrow" else 2):
        change = rng.uniform(-0.3, 0.45) * radius
        if change > 0:
            points = flicked(points, change, rng.uniform(-0.3, 0.3))
        else:
            end = points[-1]
            while abs(points[-1] - end) < -change:
                points.pop()
        points.reverse()
    return [(8.0 * i, complex(round(p.real), round(p.imag))) for i, p in enumerate(points)]


def apart(strokes: list[Stroke]) -> list[Stroke]:
    """The strokes a minute apart, so that each is judged alone."""
    return [
        [(time - stroke[0][0] + 60_000 * index, point) for time, point in stroke]
        for index, stroke in enumerate(strokes)
    ]


def recognised(program: Path, strokes: list[Stroke]) -> Counter[str]:
    """How many strokes become each shape; the empty name counts those left alone."""
    trace = "stroke,t,x,y\n" + "".join(
        f"{index},{time},{point.real},{point.imag}\n"
        for index, stroke in enumerate(strokes)
        for time, point in stroke
    )
    command = [str(program), "smooth", "-", "-o", "-", "--snap-shapes", "--algorithm", "simple"]
    output = subprocess.run(command, input=trace, stdout=subprocess.PIPE, text=True, check=True)
    rows = csv.DictReader(io.StringIO(output.stdout))
    return Counter({row["stroke"]: row["shape"] for row in rows}.values())


def share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / total:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("traces", type=Path, help="holds shapes/KIND.csv and shapes/none-*.csv")
    parser.add_argument("--program", type=Path, default=Path(".build/release/nibline"))
    parser.add_argument("--copies", type=int, default=10, help="redrawn copies of each stroke")
    options = parser.parse_args()
    files = sorted(options.traces.glob("shapes/*.csv"))
    if not files:
        parser.error(f"{options.traces} has no shapes/*.csv")

    rng = random.Random(1)
    print(f"{'right':20}{'as recorded':20}{'redrawn':20}roughened")
    for path in files:
        expected = "" if path.stem.startswith("none") else path.stem
        strokes = read(path)
        copies = apart([redrawn(stroke, rng) for stroke in strokes * options.copies])
        rough = apart([roughened(stroke, expected, rng) for stroke in strokes * options.copies])
        cells = [
            share(recognised(options.program, group)[expected], len(group))
            for group in (strokes, copies, rough)
        ]
        print(f"{path.stem:20}{cells[0]:20}{cells[1]:20}{cells[2]}")

    print(f"\n{'changed':20}{'as recorded':20}each stroke alone")
    for folder in WRITING_FOLDERS:
        pages = [read(path) for path in sorted(options.traces.glob(f"{folder}/*.csv"))]
        total = sum(map(len, pages))
        if total:
            cells = [
                share(total - sum(recognised(options.program, page)[""] for page in group), total)
                for group in (pages, map(apart, pages))
            ]
            print(f"{folder:20}{cells[0]:20}{cells[1]}")


if __name__ == "__main__":
    main()
