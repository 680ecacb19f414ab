"""Drawing in the window, and reading back what it holds."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from command_line import succeed, table
from numpy.typing import NDArray
from PIL import Image

from .desktop import Desktop
from .program import Program
from .waiting import wait_until

Place = tuple[float, float]
Pixels = NDArray[np.uint8]

# Where the window puts things on a 1280 by 800 screen.
DRAW_TOP = 52
MIRROR_LEFT, MIRROR_RIGHT = (15, 87), (649, 87)
TOGGLES = {"Mirror": (235, 26), "Hermite": (301, 26), "Simple": (369, 26)}
BLUE = (510, 26)


class Draws(Protocol):
    """A mouse, pen or touchscreen, of Xorg or of Xwayland."""

    def down(self, x: float, y: float, pressure: float, /) -> None: ...
    def move(self, x: float, y: float, pressure: float, /) -> None: ...
    def up(self, x: float, y: float, /) -> None: ...
    def sync(self) -> None: ...


def drag(device: Draws, places: Sequence[Place], pressure: float = 0.5, lift: bool = True) -> None:
    device.down(*places[0], pressure)
    for place in places[1:]:
        device.move(*place, pressure)
    if lift:
        device.up(*places[-1])
    device.sync()


def click(desktop: Desktop, place: Place) -> None:
    drag(desktop.tablet.mouse, [place])


def line(start: Place, end: Place, count: int = 20) -> list[Place]:
    return [(float(x), float(y)) for x, y in np.linspace(start, end, count)]


def look(desktop: Desktop, program: Program) -> Pixels:
    program.sync()
    return desktop.screenshot()


def is_inked(picture: Pixels, x: float, y: float) -> bool:
    return bool(picture[int(y) - 1 : int(y) + 2, int(x) - 1 : int(x) + 2].min() < 128)


def thickness(picture: Pixels, x: int, y: int) -> float:
    """The width of a level line of dark ink that passes near a place."""
    return float((255 - picture[y - 12 : y + 12, x, 0]).sum() / (255 - 0x1B))


def ink_box(picture: Pixels) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of the dark ink in Draw, away from the window's edges."""
    margin = 80
    rows, columns = np.nonzero(picture[margin:-margin, margin:-margin].max(axis=2) < 128)
    left, top, right, bottom = columns.min(), rows.min(), columns.max(), rows.max()
    return int(left + margin), int(top + margin), int(right + margin), int(bottom + margin)


def answer(desktop: Desktop, text: str) -> None:
    """Types into the dialog that is open."""
    desktop.type(text)
    desktop.keys("Return")


def written(path: Path) -> Path:
    wait_until(path.exists, path.name)
    return path


def save_as(desktop: Desktop, program: Program, name: str) -> Path:
    desktop.keys("ctrl+shift+s")
    program.sync()
    answer(desktop, name)
    wait_until(lambda: program.title.startswith(f"{name}.nibline"), "the saved name in the title")
    return desktop.home / f"{name}.nibline"


def samples_in(path: Path) -> list[NDArray[np.float64]]:
    """The raw `x, y, pressure` of each stroke in a file, with NaN for no pressure."""
    rows = np.array(table(succeed("convert", path, "-o", "-", "--format", "csv"))[1], dtype=float)
    return [rows[rows[:, 0] == number, 2:] for number in dict.fromkeys(rows[:, 0])]


def decode(png: bytes) -> Pixels:
    return np.array(Image.open(io.BytesIO(png)).convert("RGBA"))
