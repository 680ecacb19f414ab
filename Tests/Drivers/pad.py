"""Using the signature pad with a touchpad."""

import math
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from kernel_devices import Touchpad
from rig import Desktop, Program, wait_until
from rig.hands import line, look, samples_in

# Synthetic: a row of loops, in mm.
LOOPS = [(15 + t * 2.2 - 5 * math.sin(t), 36 + 9 * math.cos(t)) for t in np.arange(0, 32, 0.2)]


def is_held(touchpad: Touchpad, program: Program) -> bool:
    """The test's own grab must not get in the way of the program's, so that is stopped for it."""
    with paused(program):
        return touchpad.is_grabbed()


@contextmanager
def paused(program: Program) -> Iterator[None]:
    status = Path(f"/proc/{program.process.pid}/status")
    program.process.send_signal(signal.SIGSTOP)
    try:
        wait_until(lambda: "(stopped)" in status.read_text(), "the program to stop")
        yield
    finally:
        program.process.send_signal(signal.SIGCONT)


def wait_for_grab(touchpad: Touchpad, program: Program, is_wanted: bool = True) -> None:
    def is_so() -> bool:
        program.sync()
        return is_held(touchpad, program) == is_wanted

    wait_until(is_so, "the grab" if is_wanted else "the end of the grab")


def open_pad(desktop: Desktop, touchpad: Touchpad) -> Program:
    program = desktop.launch("capture", "--touchpad", "-o", "ink.csv")
    wait_for_grab(touchpad, program)
    return program


def finish(desktop: Desktop, program: Program) -> list[np.ndarray]:
    """Presses Done, and gives the places of each stroke."""
    program.sync()
    desktop.keys("Return")
    assert program.wait() == 0, program.errors
    return [stroke[:, :2] for stroke in samples_in(desktop.home / "ink.csv")]


def paper(desktop: Desktop, program: Program) -> tuple[int, int, int, int]:
    """The x, y, width and height of the pad's white paper."""
    is_white = look(desktop, program).min(axis=2) == 255
    rows = np.flatnonzero(is_white.mean(axis=1) > 0.6)
    columns = np.flatnonzero(is_white.mean(axis=0) > 0.6)
    # The pane lies 2 px inside the white.
    return columns[0] + 2, rows[0] + 2, np.ptp(columns) - 3, np.ptp(rows) - 3


def moves_the_pointer(desktop, touchpad: Touchpad) -> bool:
    desktop.run("xdotool", "mousemove", "100", "400")
    touchpad.stroke(line((30, 30), (60, 30), 30))
    return wait_until(lambda: desktop.pointer[0] > 120, "the pointer to move")
