"""How long each action on a large drawing holds up the real window's event loop."""

from __future__ import annotations

import math
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from virtual_tablet import Tablet, sleep_until
from watched_window import WatchedWindow

Place = tuple[float, float]

ACTIONS = (
    "select all", "nudge", "move", "copy", "delete", "undo of Clear", "lasso", "erase parts",
    "nine panes",
)  # fmt: skip
MIDDLE = (960.0, 560.0)
PERIOD = 0.005
NINE_PANES = "hermite,simple,natural,bezier,catmull-rom,centripetal,midpoint,one-euro,spring"


def drag(window: WatchedWindow, places: Sequence[Place]) -> None:
    pen, start = window.tablet.stylus, time.monotonic()
    pen.down(*places[0], 0.5)
    for index, place in enumerate(places):
        sleep_until(start + index * PERIOD)
        pen.move(*place, 0.5)
    pen.up(*places[-1])
    pen.sync()


def line(start: Place, count: int) -> list[Place]:
    return [(start[0] + 3 * step, start[1] + step) for step in range(count)]


def ellipse() -> list[Place]:
    """Round most of the drawing."""
    angles = (2 * math.pi * step / 200 for step in range(200))
    return [(MIDDLE[0] + 850 * math.cos(a), MIDDLE[1] + 470 * math.sin(a)) for a in angles]


@contextmanager
def opened(tablet: Tablet, nibline: Path, drawing: Path, view: str) -> Iterator[WatchedWindow]:
    with tempfile.TemporaryDirectory() as home:
        window = WatchedWindow(tablet, [str(nibline), "--view", view], Path(home), drawing)
        try:
            yield window
        finally:
            window.kill()


def measure(nibline: Path, drawing: Path) -> dict[str, float]:
    """The longest hold of each action, in ms, with the whole drawing in view."""
    holds: dict[str, float] = {}
    with Tablet() as tablet:
        with opened(tablet, nibline, drawing, "draw") as window:

            def watch(name: str, action: Callable[[], object], after: Sequence[str] = ()) -> None:
                if after:
                    window.keys(*after, period_ms=100)
                window.settle()
                holds[name] = window.longest_hold(action)

            def copy() -> None:
                window.keys("ctrl+c")
                time.sleep(0.1)
                window.run("xclip", "-sel", "clipboard", "-out", "-t", "application/x-nibline")

            watch("select all", lambda: window.keys("ctrl+a"), after=["f"])
            watch("nudge", lambda: window.keys(*["Left"] * 10, period_ms=30))
            watch("move", lambda: drag(window, line(MIDDLE, 30)))
            watch("copy", copy)
            watch("delete", lambda: window.keys("Delete"))
            watch("undo of Clear", lambda: window.keys("ctrl+z"), after=["ctrl+z", "ctrl+l"])
            watch("lasso", lambda: drag(window, ellipse()), after=["p", "s"])
            watch("erase parts", lambda: drag(window, line(MIDDLE, 100)), after=["x"])
        with opened(tablet, nibline, drawing, NINE_PANES) as window:
            holds["nine panes"] = window.longest_hold(lambda: drag(window, line((150, 200), 100)))
    return holds
