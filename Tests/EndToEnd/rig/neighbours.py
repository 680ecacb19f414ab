"""Stand-ins for the other programs on a desktop."""

import struct
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from Xlib import X, Xatom
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage, SelectionNotify
from Xlib.xobject.drawable import Window

from .messages import receive_message, send_message
from .waiting import wait_for_event


class SelectionOwner:
    def __init__(self, display: Display, selection: str) -> None:
        self.display = display
        self.window = display.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        self.window.set_selection_owner(display.get_atom(selection), X.CurrentTime)
        display.sync()

    def next_request(self) -> Any:
        return wait_for_event(
            self.display, lambda e: bool(e.type == X.SelectionRequest), "a request"
        )

    def answer(self, request: Any, data: bytes = b"") -> None:
        request.requestor.change_property(request.property, request.target, 8, data)
        fields = ("time", "requestor", "selection", "target", "property")
        request.requestor.send_event(SelectionNotify(**{f: getattr(request, f) for f in fields}))
        self.display.sync()


class ClipboardManager(SelectionOwner):
    """Start it before the program is closed, and call `save` after."""

    def __init__(self, display: Display, read: Callable[[str], bytes]) -> None:
        super().__init__(display, "CLIPBOARD_MANAGER")
        self._read = read

    def save(self) -> dict[str, bytes]:
        """Waits to be asked, and returns what the program hands over, by type."""
        request = self.next_request()
        assert request.target == self.display.get_atom("SAVE_TARGETS")
        atoms = request.requestor.get_full_property(request.property, Xatom.ATOM).value
        saved = {name: self._read(name) for name in map(self.display.get_atom_name, atoms)}
        self.answer(request)
        return saved


class SettingsDaemon(SelectionOwner):
    """Publishes XSETTINGS, such as `{"Net/ThemeName": "Adwaita-dark", "Xft/DPI": 192 * 1024}`."""

    def __init__(self, display: Display, settings: dict[str, int | str]) -> None:
        super().__init__(display, "_XSETTINGS_S0")
        self.publish(settings)
        root = display.screen().root
        data = [X.CurrentTime, display.get_atom("_XSETTINGS_S0"), self.window.id, 0, 0]
        news = ClientMessage(window=root, client_type=display.get_atom("MANAGER"), data=(32, data))
        root.send_event(news, X.StructureNotifyMask)
        display.sync()

    def publish(self, settings: dict[str, int | str]) -> None:
        def counted(size: str, text: str) -> bytes:
            raw = text.encode()
            return struct.pack(f"<{size}", len(raw)) + raw + bytes(-len(raw) % 4)

        data = struct.pack("<8xI", len(settings))
        for name, value in settings.items():
            data += bytes([isinstance(value, str), 0]) + counted("H", name) + bytes(4)
            data += counted("I", value) if isinstance(value, str) else struct.pack("<i", value)
        atom = self.display.get_atom("_XSETTINGS_SETTINGS")
        self.window.change_property(atom, atom, 8, data)
        self.display.sync()


def drop_files(display: Display, target: Window, paths: Sequence[Path]) -> bool:
    """Drags files on to a window by XDND, and tells whether they were taken."""
    source = SelectionOwner(display, "XdndSelection")
    sender, copy = source.window.id, display.get_atom("XdndActionCopy")
    send_message(display, target, "XdndEnter", sender, 5 << 24, display.get_atom("text/uri-list"))
    send_message(display, target, "XdndPosition", sender, 0, 200 << 16 | 200, X.CurrentTime, copy)
    if not receive_message(display, "XdndStatus")[1] & 1:
        return False
    send_message(display, target, "XdndDrop", sender, 0, X.CurrentTime)
    source.answer(source.next_request(), "".join(f"{p.as_uri()}\r\n" for p in paths).encode())
    return bool(receive_message(display, "XdndFinished")[1] & 1)
