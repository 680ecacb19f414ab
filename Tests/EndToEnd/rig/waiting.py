"""Waits for conditions. The limit only turns a hang into a failure, so it is generous."""

import select
import time
from collections.abc import Callable
from typing import Any, TypeVar

from Xlib.display import Display

PATIENCE = 60
Value = TypeVar("Value")


def wait_until(condition: Callable[[], Value | None], what: str = "a condition") -> Value:
    """Returns the first true value of `condition`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return value


def wait_for_event(display: Display, matches: Callable[[Any], bool], what: str) -> Any:
    """Returns the next event that matches, and drops those before it."""
    deadline = time.monotonic() + PATIENCE
    while True:
        display.flush()
        while display.pending_events():
            if matches(event := display.next_event()):
                return event
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        select.select([display], [], [], 1)
