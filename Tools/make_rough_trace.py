#!/usr/bin/python3
"""Prints Resources/rough.csv: the synthetic word of make_flourish.py, through two poor devices."""

import numpy as np
from make_flourish import DOTS, WORD, dense_path, record

# Every how many reports one is kept, the noise in px, and how far down the word goes.
SLOW_MOUSE = (5, 0.0, 0)
CHEAP_TABLET = (1, 0.7, 150)
SCALE = 0.5


def main() -> None:
    print("stroke,t,x,y,pressure")
    random, number, start = np.random.default_rng(1), 0, 0.0
    for step, noise, drop in (SLOW_MOUSE, CHEAP_TABLET):
        for description in [WORD, *DOTS]:
            rows = record(dense_path(description))[::step]
            points = rows[:, 1:3] * SCALE + (0, drop) + random.normal(0, noise, (len(rows), 2))
            for time, (x, y) in zip(rows[:, 0], points.round(1 if noise else 0), strict=True):
                print(f"{number},{start + time:.0f},{x:g},{y:g},0.2")
            number, start = number + 1, start + rows[-1, 0] + 300


if __name__ == "__main__":
    main()
