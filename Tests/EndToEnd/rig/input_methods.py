"""The real ibus and fcitx5, set to type Chinese by pinyin."""

import os
import signal
import subprocess
from abc import ABC, abstractmethod
from contextlib import suppress

from Xlib import X
from Xlib.error import BadDrawable, BadWindow

from .desktop import Desktop
from .waiting import wait_until


class InputMethod(ABC):
    """Programs that are launched after this is made use it, whenever it runs."""

    name: str

    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop
        desktop.environment |= {
            "XMODIFIERS": f"@im={self.name}",
            "GSETTINGS_BACKEND": "keyfile",
            "NO_AT_BRIDGE": "1",
        }
        desktop.start_bus()

    def start(self) -> None:
        self._process = self._start()
        wait_until(self._is_serving, self.name)

    def kill(self) -> None:
        os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        wait_until(lambda: not self._is_serving(), f"the end of {self.name}")

    def candidates(self) -> tuple[int, int, int, int] | None:
        """The x, y, width and height of the method's window, if it is shown."""
        for window in self._desktop.display.screen().root.query_tree().children:
            with suppress(BadWindow, BadDrawable):
                state, box = window.get_attributes(), window.get_geometry()
                # A narrow one only names the language.
                if state.override_redirect and state.map_state == X.IsViewable and box.width > 100:
                    return box.x, box.y, box.width, box.height
        return None

    def _is_serving(self) -> bool:
        return bool(self._desktop.selection_owner(f"@server={self.name}"))

    def _configure(self, name: str, text: str) -> None:
        path = self._desktop.home / ".config" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    @abstractmethod
    def _start(self) -> subprocess.Popen[bytes]: ...


class IBus(InputMethod):
    name = "ibus"

    def _start(self) -> subprocess.Popen[bytes]:
        self._configure(
            "glib-2.0/settings/keyfile",
            "[desktop/ibus/general]\npreload-engines=['libpinyin']\nuse-system-keyboard-layout=true\n",
        )
        process = self._desktop.start(
            "ibus-daemon", "--xim", "--replace", "--emoji-extension=disable"
        )
        wait_until(lambda: self._engine() == b"libpinyin", "pinyin")
        return process

    def _engine(self) -> bytes:
        with suppress(subprocess.CalledProcessError):
            return self._desktop.run("ibus", "engine").strip()
        return b""


class Fcitx(InputMethod):
    name = "fcitx"

    def _start(self) -> subprocess.Popen[bytes]:
        self._configure(
            "fcitx5/profile",
            "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=pinyin\n"
            "[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=pinyin\n"
            "[GroupOrder]\n0=Default\n",
        )
        self._configure("fcitx5/config", "[Behavior]\nActiveByDefault=True\n")
        self._configure("fcitx5/conf/pinyin.conf", "FirstRun=False\n")
        return self._desktop.start("fcitx5", "--disable=cloudpinyin")
