#!/usr/bin/env python3
"""Takes the manual's screenshots: the release build, drawing synthetic ink on a virtual tablet."""

from __future__ import annotations

import math
import subprocess
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from virtual_tablet import Sample, Tablet, play, read_trace, run_script

Place = tuple[float, float]

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = str(ROOT / ".build/release/nibline")
FLOURISH = ROOT / "Resources/flourish.csv"
FORM = """<svg xmlns="http://www.w3.org/2000/svg" width="595pt" height="842pt" viewBox="0 0 595 842"
 font-family="Inter" font-size="11" fill="#222"><text x="60" y="80" font-size="22" font-weight="600"
 >Studio hire agreement</text><text x="60" y="104" fill="#777">A synthetic form</text>
<text x="60" y="150">The hirer may use the studio on the agreed days, and will leave it</text>
<text x="60" y="168">as it was found. Either side may cancel with one week of notice.</text>
<path d="M60 202h12v12H60zM60 330h240M350 330h180" fill="none" stroke="#555" stroke-width=".7"/>
<text x="82" y="212">I have read the terms.</text><text x="60" y="346" fill="#777">Signature</text>
<text x="350" y="346" fill="#777">Date</text></svg>"""


class Studio:
    """The program on its own screen, in an empty home."""

    def __init__(self, tablet: Tablet) -> None:
        self.tablet = tablet
        self.environment = {"HOME": str(tablet.directory), "DISPLAY": tablet.display}

    def run(self, *command: str) -> None:
        self.tablet.spawn(command, self.environment, inherit=False).wait()
        time.sleep(0.4)

    def launch(self, *arguments: str) -> None:
        self.tablet.spawn([PROGRAM, *arguments], self.environment, inherit=False)
        time.sleep(1.5)

    def keys(self, *keys: str) -> None:
        self.run("/usr/bin/xdotool", "key", *keys)

    def draw(self, places: Iterable[Place], interval: float = 6) -> None:
        places = list(places)
        swell = (0.4 + 0.25 * math.sin(math.pi * i / len(places)) for i in range(len(places)))
        samples = [Sample(0, i * interval, *places[i], p) for i, p in enumerate(swell)]
        play(self.tablet.stylus, samples)

    def click(self, x: float, y: float) -> None:
        self.draw([(x, y)])
        time.sleep(0.3)

    def shoot(self, name: str) -> None:
        self.tablet.mouse.move(self.tablet.size[0] - 3, 2)
        self.tablet.mouse.sync()
        time.sleep(3)  # Passing notices go.
        self.tablet.screenshot(ROOT / "docs/images" / f"{name}.png")


@contextmanager
def studio(size: tuple[int, int] = (1280, 800)) -> Iterator[Studio]:
    with Tablet(size) as tablet:
        yield Studio(tablet)


def through(corners: Sequence[Place], step: float = 5) -> Iterator[Place]:
    """Straight legs that slow into each corner and bow a little, as a hand's do."""
    for (x0, y0), (x1, y1) in zip(corners, corners[1:], strict=False):
        count = max(6, int(math.dist((x0, y0), (x1, y1)) / step))
        for i in range(count + 1):
            u = (1 - math.cos(math.pi * i / count)) / 2
            bow = 0.012 * math.sin(math.pi * u)
            yield x0 + (x1 - x0) * u - (y1 - y0) * bow, y0 + (y1 - y0) * u + (x1 - x0) * bow


def mirror() -> None:
    """The flourish as a slow mouse would report it."""
    trace = read_trace(FLOURISH)
    slow = [
        sample._replace(x=round(sample.x * 0.82), y=round(sample.y * 0.82))
        for i, sample in enumerate(trace)
        if i % 6 == 0 or sample.stroke != trace[i - 1].stroke
    ]
    with studio((1280, 440)) as room:
        room.launch("--view", "natural,simple")
        play(room.tablet.stylus, slow, origin=(26, 118))
        room.shoot("mirror")


def draw() -> None:
    with studio((1280, 720)) as room:
        room.launch("--view", "draw")
        room.keys("F10")
        room.click(920, 187)
        room.click(1100, 158)
        play(room.tablet.stylus, read_trace(FLOURISH), origin=(30, 90), scale=0.75)
        room.keys("h")
        room.draw(through([(90, 215), (500, 212)]))
        room.keys("p", "c")
        room.draw(through([(120, 450), (360, 446), (364, 600), (118, 604), (121, 444)]))
        room.draw(
            (150 + i * 1.8, 525 - 45 * math.sin(i / 7) * math.exp(-i / 70)) for i in range(100)
        )
        room.keys("c")
        room.draw(through([(400, 525), (600, 522)]))
        room.draw(through([(575, 503), (602, 522), (576, 543)]))
        room.keys("c")
        room.draw(
            (730 + i / 2.6 * math.cos(i / 11), 530 + i / 2.9 * math.sin(i / 11)) for i in range(210)
        )
        room.keys("r")
        room.draw(through([(630, 430), (840, 630)]))
        room.keys("k")
        room.shoot("draw")


def lab() -> None:
    with studio((1280, 860)) as room:
        room.launch("--view", "natural,hermite,spring,simple")
        room.keys("l")
        for place in (1195, 773), (1195, 718), (1018, 408):
            room.click(*place)
        room.shoot("lab")


def sign() -> None:
    with studio((1280, 720)) as room:
        form = room.tablet.directory / "agreement.pdf"
        subprocess.run(["rsvg-convert", "-f", "pdf", "-o", form], input=FORM.encode(), check=True)
        room.run(PROGRAM, "signatures", "add", "Full", str(FLOURISH))
        room.launch(str(form))
        for key, place in ("v", (126, 391)), ("d", (620, 560)):
            room.keys(key)
            room.click(*place)
        room.click(1110, 160)
        room.click(300, 528)
        room.shoot("sign")


def main() -> None:
    for picture in mirror, draw, lab, sign:
        picture()


if __name__ == "__main__":
    run_script(main)
