"""Shared fixtures. `rig/desktop.py` lists what a test can do on an X server."""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest
from forms import fill_in
from rig import Desktop, Server, Tablet, Xvfb, Xwayland

SCREEN = (1280, 800)


@pytest.fixture(scope="session", autouse=True)
def default_signals() -> None:
    """Lets programs get the signals that `nohup` or a shell's `&` has made pytest ignore.

    A child inherits an ignored signal, but not a handler that does nothing.
    """
    for number in signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM:
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture
def fill(tmp_path: Path) -> Callable[..., object]:
    return partial(fill_in, tmp_path)


@pytest.fixture
def start_desktop(tmp_path: Path) -> Iterator[Callable[[Server], Desktop]]:
    """Starts a server of the test's choosing, such as `Tablet((640, 480), namesakes=True)`."""
    with ExitStack() as cleanup:

        def start(server: Server) -> Desktop:
            (tmp_path / "home").mkdir(exist_ok=True)
            desktop = Desktop(cleanup.enter_context(server), tmp_path / "home")
            cleanup.callback(desktop.disconnect)
            return desktop

        yield start


@pytest.fixture
def desktop(start_desktop: Callable[[Server], Desktop]) -> Desktop:
    """Xorg with a stylus, an eraser, a mouse and a touchscreen."""
    return start_desktop(Tablet(SCREEN))


@pytest.fixture
def wayland(start_desktop: Callable[[Server], Desktop]) -> Desktop:
    """Xwayland with two kinds of mouse, a stylus, an eraser, a touchscreen and a touchpad."""
    return start_desktop(Xwayland(SCREEN))


@pytest.fixture
def xvfb(start_desktop: Callable[[Server], Desktop]) -> Desktop:
    """Xvfb, whose pointer xdotool moves."""
    return start_desktop(Xvfb(SCREEN))
