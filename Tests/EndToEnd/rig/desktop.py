"""A private X server and home folder, and what a user does there."""

import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import numpy as np
from command_line import PROGRAM
from numpy.typing import NDArray
from PIL import Image
from virtual_tablet import Server, Tablet
from virtual_xwayland import Xwayland
from Xlib import X, Xatom, protocol
from Xlib.display import Display
from Xlib.error import ConnectionClosedError

from .neighbours import ClipboardManager, SettingsDaemon
from .program import Program
from .waiting import PATIENCE, wait_until


class Desktop:
    """Windows fill the screen undecorated, so window and screen coordinates agree."""

    def __init__(self, server: Server, home: Path) -> None:
        self.server, self.home = server, home
        # python-xlib keeps one table of events for all servers, which number theirs differently.
        protocol.display.Display.event_classes = protocol.event.event_class.copy()
        self.display = Display(server.display)
        # Programs answer pings to the root window.
        self.display.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
        # Nothing else of the tester's is passed on, so that their theme and input method stay out.
        self.environment = {
            "DISPLAY": server.display,
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "NIBLINE_OWN_DIALOGS": "1",
            "PATH": os.environ["PATH"],
        }

    def disconnect(self) -> None:
        with suppress(ConnectionClosedError):
            self.display.close()

    @property
    def tablet(self) -> Tablet:
        """Has the `stylus`, `eraser`, `mouse`, `touch` and `namesakes`, `unplug` and `plug`."""
        assert isinstance(self.server, Tablet), "Xvfb has no devices: use xdotool"
        return self.server

    @property
    def xwayland(self) -> Xwayland:
        """Has the `mouse`, `absolute_mouse`, `stylus`, `eraser`, `touch` and `touchpad`."""
        assert isinstance(self.server, Xwayland)
        return self.server

    def launch(
        self, *arguments: str | Path, env: Mapping[str, str] = {}, program: Path = PROGRAM
    ) -> Program:
        """Starts the program in the home folder, and waits for its first frame."""
        streams = Path(tempfile.mkdtemp(dir=self.server.directory))
        with (streams / "output").open("wb") as output, (streams / "errors").open("wb") as errors:
            process = self.server.spawn(
                [str(program), *map(str, arguments)],
                {**self.environment, **env},
                inherit=False,
                cwd=self.home,
                stdout=output,
                stderr=errors,
            )
        return Program(process, self.display, streams, self.sync)

    def run(self, *command: str | Path, env: Mapping[str, str] = {}) -> bytes:
        """Runs a command after all input so far, and returns its output. It must succeed."""
        self.sync()
        environment = {**self.environment, **env}
        return subprocess.check_output(command, env=environment, cwd=self.home, timeout=PATIENCE)

    def start(self, *command: str | Path) -> subprocess.Popen[bytes]:
        """Starts a neighbour, such as a daemon, which ends with the server."""
        return self.server.spawn(list(map(str, command)), self.environment, inherit=False)

    def start_bus(self, portal: bool = False) -> subprocess.Popen[bytes]:
        """Gives everything that starts from now on a private session bus.

        With `portal`, the bus starts the real xdg-desktop-portal when that is first called.
        """
        runtime = Path(tempfile.mkdtemp(dir=self.server.directory))
        services = runtime / "dbus-1/services"
        services.mkdir(mode=0o700, parents=True)

        def replace_service(name: str, *command: str | Path) -> None:
            line = shlex.join(map(str, command))
            (services / f"{name}.service").write_text(
                f"[D-BUS Service]\nName={name}\nExec={line}\n"
            )

        # The real one would mount a file system, and newer portals end if there is none.
        documents = "org.freedesktop.portal.Documents"
        replace_service(
            documents, sys.executable, Path(__file__).with_name("own_name.py"), documents
        )
        if not portal:
            replace_service("org.freedesktop.portal.Desktop", "/bin/false")
        address = f"unix:path={runtime / 'bus'}"
        self.environment |= {"XDG_RUNTIME_DIR": str(runtime), "DBUS_SESSION_BUS_ADDRESS": address}
        # Daemons that look for the system's bus must not find the tester's.
        self.environment["DBUS_SYSTEM_BUS_ADDRESS"] = address
        command = ["dbus-daemon", "--session", "--nofork", f"--address={address}"]
        daemon = self.server.spawn(command, self.environment, inherit=False, cwd=self.home)
        wait_until((runtime / "bus").exists, "the bus")
        return daemon

    def selection_owner(self, name: str) -> object:
        """The window that owns a selection, or 0."""
        return self.display.get_selection_owner(self.display.get_atom(name))

    def sync(self) -> None:
        """Waits until the server has all input so far. `Program.sync` waits for the program too."""
        self.server.sync()

    def screenshot(self) -> NDArray[np.uint8]:
        """The screen as `[y, x, (red, green, blue)]`."""
        width, height = self.server.size
        image = self.display.screen().root.get_image(0, 0, width, height, X.ZPixmap, 0xFFFFFFFF)
        layout = {16: "BGR;16", 24: "BGRX"}[image.depth]
        return np.array(Image.frombytes("RGB", (width, height), image.data, "raw", layout))

    def keys(self, *chords: str) -> None:
        """Presses chords such as `ctrl+z` or `Escape`. A number of two digits is a key's code."""
        self.run("xdotool", "key", "--delay", "0", *chords)

    def type(self, text: str) -> None:
        self.run("xdotool", "type", "--delay", "0", "--", text)

    def set_layout(self, layout: str) -> None:
        self.run("setxkbmap", "-rules", "evdev", layout)

    def set_resources(self, text: str) -> None:
        """Sets X resources, such as `Xft.dpi: 192`."""
        root = self.display.screen().root
        root.change_property(Xatom.RESOURCE_MANAGER, Xatom.STRING, 8, f"{text}\n".encode())
        self.display.sync()

    def clipboard(self, kind: str) -> bytes:
        """Waits for the clipboard to have an owner, and reads one type with xclip."""
        wait_until(self._clipboard_owner, "an owner of the clipboard")
        return self.run("xclip", "-selection", "clipboard", "-out", "-target", kind)

    def clipboard_types(self) -> list[str]:
        return self.clipboard("TARGETS").decode().split()

    def set_clipboard(self, kind: str, data: bytes) -> None:
        before, path = self._clipboard_owner(), self.server.directory / "clipboard"
        path.write_bytes(data)
        self.server.spawn(["xclip", "-quiet", "-selection", "clipboard", "-t", kind, str(path)])
        wait_until(lambda: self._clipboard_owner() != before, "xclip")

    def start_clipboard_manager(self) -> ClipboardManager:
        return ClipboardManager(self.display, self.clipboard)

    def start_settings_daemon(self, settings: dict[str, int | str]) -> SettingsDaemon:
        return SettingsDaemon(self.display, settings)

    def _clipboard_owner(self) -> object:
        return self.selection_owner("CLIPBOARD")
