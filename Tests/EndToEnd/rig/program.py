"""One launch of the program, with its window."""

import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from Xlib import X, Xatom
from Xlib.display import Display
from Xlib.error import BadWindow
from Xlib.xobject.drawable import Window

from .counters import counter_value
from .messages import receive_message, send_message
from .neighbours import drop_files
from .waiting import PATIENCE, wait_until


class Program:
    def __init__(
        self,
        process: subprocess.Popen[bytes],
        display: Display,
        streams: Path,
        sync_devices: Callable[[], None],
    ) -> None:
        self.process = process
        self._display, self._streams, self._sync_devices = display, streams, sync_devices
        self.window: Window = wait_until(self._find_window, "the window")
        self.sync()

    @property
    def output(self) -> bytes:
        return (self._streams / "output").read_bytes()

    @property
    def errors(self) -> str:
        return (self._streams / "errors").read_text()

    @property
    def title(self) -> str:
        name = self.window.get_full_property(self._display.get_atom("_NET_WM_NAME"), 0)
        return str(name.value.decode())

    @property
    def frame(self) -> tuple[int, int, int, int]:
        """The window's x, y, width and height on the screen."""
        size = self.window.get_geometry()
        corner = self._display.screen().root.translate_coords(self.window, 0, 0)
        return corner.x, corner.y, size.width, size.height

    @property
    def sync_counter(self) -> int:
        """The last of the window manager's resizes that the program says it has painted."""
        name = self._display.get_atom("_NET_WM_SYNC_REQUEST_COUNTER")
        (counter,) = self.window.get_full_property(name, Xatom.CARDINAL).value
        return counter_value(self._display, counter)

    def wait_for_title(self, part: str) -> None:
        wait_until(lambda: part in self.title, f"{part!r} in the title")

    def sync(self) -> None:
        """Waits until all input so far is handled and painted. Background work may go on."""
        self._sync_devices()
        # The first answer leaves before that turn's painting, and the second after it.
        for _ in range(2):
            self._send_protocol("_NET_WM_PING")
            receive_message(self._display, "WM_PROTOCOLS")

    def place(self, x: int, y: int, width: int, height: int) -> None:
        """Moves and resizes the window, which starts out filling the screen."""
        sides = (self._display.get_atom(f"_NET_WM_STATE_MAXIMIZED_{s}") for s in ("HORZ", "VERT"))
        send_message(self._display, self.window, "_NET_WM_STATE", 0, *sides, to_manager=True)
        self.window.configure(x=x, y=y, width=width, height=height)
        wait_until(lambda: self.frame == (x, y, width, height), "the new size")
        self.sync()

    def drop(self, paths: Sequence[Path]) -> bool:
        return drop_files(self._display, self.window, paths)

    def close(self) -> None:
        """Presses the window manager's close button."""
        self._sync_devices()
        self._send_protocol("WM_DELETE_WINDOW")

    def wait(self) -> int:
        """Waits for the program to end, and returns its status."""
        return self.process.wait(PATIENCE)

    def _send_protocol(self, name: str) -> None:
        atom = self._display.get_atom(name)
        send_message(self._display, self.window, "WM_PROTOCOLS", atom, 0, self.window.id)

    def _find_window(self) -> Window | None:
        """The window, once it is on the screen and the window manager has given it the focus."""
        assert self.process.poll() is None, f"the program ended: {self.errors}"
        root = self._display.screen().root
        active = root.get_full_property(self._display.get_atom("_NET_ACTIVE_WINDOW"), Xatom.WINDOW)
        has_manager = root.get_full_property(self._display.get_atom("_NET_SUPPORTED"), Xatom.ATOM)
        if has_manager:
            numbers = [number for number in (active.value if active else []) if number]
            windows = [self._display.create_resource_object("window", n) for n in numbers]
        else:
            windows = root.query_tree().children
        for window in windows:
            with suppress(BadWindow):
                owner = window.get_full_property(self._display.get_atom("_NET_WM_PID"), 0)
                is_shown = window.get_attributes().map_state == X.IsViewable
                if is_shown and owner and owner.value[0] == self.process.pid:
                    return window
        return None
