"""The real window on a private X server, with a watch on how long its event loop is held."""

from __future__ import annotations

import os
import select
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image
from virtual_tablet import RigError, Tablet
from Xlib import X
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage

PATIENCE = 120
PING_PERIOD = 0.002


class WatchedWindow:
    """One launch with `home` as its home. It waits until any file that is `opening` is open."""

    def __init__(
        self, tablet: Tablet, command: Sequence[str], home: Path, opening: Path | None = None
    ) -> None:
        self.tablet = tablet
        self.environment = {"HOME": str(home), "DISPLAY": tablet.display, "PATH": os.defpath}
        files = [str(opening)] if opening else []
        self.process = tablet.spawn([*command, *files], self.environment, inherit=False)
        search = ["search", "--sync", "--all", "--onlyvisible", "--pid", str(self.process.pid)]
        title = opening.name if opening else "Nibline"
        number = int(self.run("xdotool", *search, "--name", title).split()[0])
        self._display = Display(tablet.display)
        self._display.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self._window = self._display.create_resource_object("window", number)
        time.sleep(0.2)  # The window manager maximises it.

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._display.close()

    def run(self, *command: str) -> bytes:
        return subprocess.check_output(command, env=self.environment, timeout=PATIENCE)

    def keys(self, *chords: str, period_ms: int = 0) -> None:
        self.tablet.sync()
        self.run("xdotool", "key", "--delay", str(period_ms), *chords)

    def picture(self, box: tuple[int, int, int, int]) -> Image.Image:
        """Part of the screen in grey, between a left, top, right and bottom edge."""
        size = box[2] - box[0], box[3] - box[1]
        image = self._display.screen().root.get_image(*box[:2], *size, X.ZPixmap, 0xFFFFFFFF)
        return Image.frombytes("RGB", size, image.data, "raw", "BGRX").convert("L")

    def ping(self) -> float:
        """The seconds that the loop takes to answer the window manager's ping."""
        protocols, ping = map(self._display.get_atom, ("WM_PROTOCOLS", "_NET_WM_PING"))
        data = (32, [ping, 0, self._window.id, 0, 0])
        start = time.monotonic()
        self._window.send_event(
            ClientMessage(window=self._window, client_type=protocols, data=data)
        )
        self._display.flush()
        while time.monotonic() < start + PATIENCE and self.process.poll() is None:
            while self._display.pending_events():
                event = self._display.next_event()
                if event.type == X.ClientMessage and event.client_type == protocols:
                    return time.monotonic() - start
            select.select([self._display], [], [], 0.5)
        raise RigError("the window does not answer")

    def settle(self, limit: float = 4) -> None:
        """Waits until the program is nearly idle, or for `limit` seconds."""
        deadline = time.monotonic() + limit
        while time.monotonic() < deadline:
            before = self._processor_seconds()
            time.sleep(0.15)
            if self._processor_seconds() - before < 0.05:
                return

    def longest_hold(self, action: Callable[[], object]) -> float:
        """The slowest answer to a stream of pings, in ms, during `action` and what follows."""
        is_over = threading.Event()

        def watch() -> float:
            longest = self.ping()
            while not is_over.wait(PING_PERIOD):
                longest = max(longest, self.ping())
            return longest

        with ThreadPoolExecutor(1) as pool:
            longest = pool.submit(watch)
            try:
                action()
                self.settle()
            finally:
                is_over.set()
            return 1000 * longest.result()

    def _processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
