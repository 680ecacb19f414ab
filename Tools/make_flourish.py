#!/usr/bin/python3
"""Prints Resources/flourish.csv: a synthetic pen trace of the word "nibline" with a flourish."""

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d

Array = NDArray[np.float64]

# Each stroke is a start and then cubic Bezier curves, upright, with y up and an x-height of 100.
WORD = """
    -95 18  -50 18 -30 100 8 100  30 100 28 60 28 0  30 50 55 100 80 100  105 100 98 60 98 30
    98 10 105 0 120 0  145 0 168 55 172 100  170 70 168 45 168 30  168 10 175 0 190 0
    225 0 285 130 285 205  285 245 245 250 242 190  240 140 238 80 238 40  238 12 250 0 268 0
    298 0 315 45 312 80  310 105 290 105 292 85  295 62 335 58 360 85
    390 118 420 165 420 205  420 245 380 250 377 190  375 140 373 80 373 35  373 12 381 0 396 0
    421 0 444 55 448 100  446 70 444 45 444 30  444 10 451 0 464 0
    493 0 503 100 533 100  553 100 549 60 549 0  551 50 576 100 601 100  626 100 619 60 619 30
    619 10 626 0 641 0  668 0 723 45 723 80  723 108 680 108 678 50  677 15 693 0 718 0
    760 0 785 42 830 42  875 42 885 -5 850 -32  815 -59 760 -65 700 -62
    600 -57 520 -50 460 -62  400 -74 390 -125 440 -125  490 -125 480 -74 420 -62
    400 -58 380 -58 360 -62  300 -74 290 -125 340 -125  390 -125 380 -74 320 -62
    240 -46 130 -75 20 -62
"""
DOTS = ["172 151  172 150 172 149 172 148", "448 151  448 150 448 149 448 148"]
SLANT = 0.32
SCALE = 0.7
REPORT_INTERVAL_MS = 7.5


def dense_path(description: str) -> Array:
    points = np.array(description.split(), dtype=np.float64).reshape(-1, 2)
    t = np.linspace(0, 1, 200, endpoint=False)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    x, y = np.vstack([weights @ points[i : i + 4] for i in range(0, len(points) - 1, 3)]).T
    return np.column_stack([x + SLANT * y + 120, 280 - y]) * SCALE


def record(path: Array) -> Array:
    """Rows of time, x, y and pressure, for a hand that slows in bends and leans on downstrokes."""
    steps = np.gradient(path, axis=0)
    lengths = np.hypot(*steps.T)
    heading = np.unwrap(np.arctan2(steps[:, 1], steps[:, 0]))
    curvature = np.abs(np.gradient(heading)) / lengths
    # The two-thirds power law of handwriting, in px/ms.
    speeds = 0.16 * np.clip(curvature, 0.002, 5) ** (-1 / 3)
    times = np.cumsum(lengths / speeds)
    reports = np.arange(times[0], times[-1], REPORT_INTERVAL_MS)
    downwards = np.maximum(0, np.cos(heading - np.arctan2(1, -SLANT))) ** 2
    pressure = gaussian_filter1d(np.interp(reports, times, 0.12 + 0.86 * downwards), 2)
    x, y = (np.interp(reports, times, axis) for axis in path.T)
    return np.column_stack([reports - reports[0], x, y, pressure])


def main() -> None:
    print("stroke,t,x,y,pressure")
    start = 0.0
    for number, description in enumerate([WORD, *DOTS]):
        rows = record(dense_path(description))
        for time, x, y, pressure in rows:
            print(f"{number},{start + time:.1f},{x:.2f},{y:.2f},{pressure:.3f}")
        start += rows[-1, 0] + 300


if __name__ == "__main__":
    main()
