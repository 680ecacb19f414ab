#!/usr/bin/env python3
"""An external smoother for Nibline: each point becomes the mean of those round it.

nibline compare FILE --external 'mean=python3 moving_average.py {in} {out}'
"""

import csv
import sys
from itertools import groupby
from statistics import fmean

REACH = 2  # samples either side

Point = tuple[float, float]


def smooth(points: list[Point]) -> list[Point]:
    """One stroke's centre line. The window narrows at the ends, so that they stay put."""
    line = []
    for index in range(len(points)):
        reach = min(REACH, index, len(points) - 1 - index)
        near = points[index - reach : index + reach + 1]
        line.append((fmean(x for x, _ in near), fmean(y for _, y in near)))
    return line


with open(sys.argv[1], newline="") as source, open(sys.argv[2], "w", newline="") as target:
    writer = csv.writer(target)
    writer.writerow(["stroke", "x", "y"])
    # The columns of the source are stroke, t (ms), x, y (px) and pressure (0 to 1, or empty).
    for stroke, rows in groupby(csv.DictReader(source), key=lambda row: row["stroke"]):
        points = [(float(row["x"]), float(row["y"])) for row in rows]
        writer.writerows((stroke, x, y) for x, y in smooth(points))
