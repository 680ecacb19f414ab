"""A real Xwayland, fed by the least Wayland compositor that can give it input.

    with Xwayland() as server:
        server.spawn(["nibline"])
        server.stylus.down(700.25, 500.5, pressure=0.8)

The compositor shows nothing: take screenshots through X. Positions are screen pixels.
"""

from __future__ import annotations

import socket
import struct
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from virtual_tablet import RigError, Server

# Button codes of the kernel.
LEFT, RIGHT, MIDDLE, LOWER_BARREL, UPPER_BARREL = 0x110, 0x111, 0x112, 0x14B, 0x14C

_GLOBALS = [
    ("wl_compositor", 4),
    ("wl_shm", 1),
    ("wl_output", 2),
    ("wl_seat", 5),
    ("xdg_wm_base", 1),
    ("zwp_relative_pointer_manager_v1", 1),
    ("zwp_tablet_manager_v2", 1),
    ("zwp_pointer_gestures_v1", 1),
]
# The requests, by opcode, whose first argument makes an object that matters here.
_MAKES = {
    ("wl_compositor", 0): "wl_surface",
    ("wl_seat", 0): "wl_pointer",
    ("wl_seat", 2): "wl_touch",
    ("xdg_wm_base", 2): "xdg_surface",
    ("xdg_surface", 1): "xdg_toplevel",
    ("zwp_relative_pointer_manager_v1", 1): "relative_pointer",
    ("zwp_tablet_manager_v2", 0): "tablet_seat",
    ("zwp_pointer_gestures_v1", 1): "pinch",
}
# The opcodes of each interface's events, in the order of its specification.
_EVENTS = {
    "wl_display": "error delete_id",
    "wl_registry": "global",
    "wl_callback": "done",
    "wl_buffer": "release",
    "wl_shm": "format",
    "wl_seat": "capabilities",
    "wl_output": "geometry mode done",
    "wl_pointer": "enter leave motion button axis frame axis_source axis_stop axis_discrete",
    "wl_touch": "down up motion frame",
    "xdg_wm_base": "ping",
    "xdg_surface": "configure",
    "xdg_toplevel": "configure",
    "relative_pointer": "relative_motion",
    "pinch": "begin update end",
    "tablet_seat": "tablet_added tool_added",
    "tablet": "name id path done",
    "tool": "type hardware_serial hardware_id_wacom capability done removed proximity_in "
    "proximity_out down up motion pressure distance tilt rotation slider wheel button frame",
}
# Objects that the compositor makes are numbered from here.
_TABLET, _PEN, _ERASER = range(0xFF000000, 0xFF000003)
_SERIAL = 1


def _fixed(value: float) -> int:
    return round(value * 256)


def _now() -> int:
    return int(time.monotonic() * 1000) & 0x7FFFFFFF


class Compositor:
    """Answers Xwayland's requests on a thread, and sends it events."""

    def __init__(self, connection: socket.socket, size: tuple[int, int]) -> None:
        self.surface = 0
        self._socket, self._size = connection, size
        self._kinds = {1: "wl_display"}
        self._newest = {"wl_display": 1}
        self._buffers: dict[int, int] = {}
        self._pongs = 0
        self._sending = threading.Lock()
        self._news = threading.Condition()
        threading.Thread(target=self._serve, daemon=True).start()

    def send(self, event: str, *arguments: int | str, to: int | None = None) -> None:
        """Sends an event such as `wl_pointer.motion`, by default to that kind's newest object."""
        kind, name = event.split(".")
        body = b""
        for argument in arguments:
            if isinstance(argument, str):
                text = argument.encode() + b"\0"
                body += struct.pack("I", len(text)) + text + bytes(-len(text) % 4)
            else:
                body += struct.pack("I", argument & 0xFFFFFFFF)
        opcode = _EVENTS[kind].split().index(name)
        head = struct.pack("IHH", to or self._newest[kind], opcode, 8 + len(body))
        with self._sending:
            self._socket.sendall(head + body)

    def sync(self) -> None:
        """Waits until Xwayland (not its clients) has handled all events sent."""
        awaited = self._pongs + 1
        self.send("xdg_wm_base.ping", _SERIAL)
        with self._news:
            if not self._news.wait_for(lambda: self._pongs >= awaited, 30):
                raise RigError("Xwayland does not answer")

    def wait_for(self, *kinds: str) -> None:
        """Waits until Xwayland has made an object of each kind."""
        with self._news:
            if not self._news.wait_for(lambda: set(kinds) <= set(self._newest), 30):
                raise RigError(f"Xwayland made no {set(kinds) - set(self._newest)}")

    def _serve(self) -> None:
        # File descriptors are dropped, and an error means that Xwayland has gone.
        with suppress(OSError), self._socket.makefile("rb") as stream:
            while len(head := stream.read(8)) == 8:
                target, opcode, size = struct.unpack("IHH", head)
                words = [word for (word,) in struct.iter_unpack("I", stream.read(size - 8))]
                with self._news:
                    self._handle(target, opcode, words)
                    self._news.notify_all()

    def _handle(self, target: int, opcode: int, words: Sequence[int]) -> None:
        request = self._kinds.get(target, ""), opcode
        match request:
            case ("wl_display", 0) | ("wl_surface", 3):  # sync, frame
                self.send("wl_callback.done", _now(), to=words[0])
                self.send("wl_display.delete_id", words[0])
            case ("wl_display", 1):  # get_registry
                self._note("wl_registry", words[0])
                for number, (name, version) in enumerate(_GLOBALS, 1):
                    self.send("wl_registry.global", number, name, version)
            case ("wl_registry", 0):  # bind
                self._bind(_GLOBALS[words[0] - 1][0], words[-1])
            case ("wl_surface", 1):  # attach
                if old := self._buffers.get(target):
                    self.send("wl_buffer.release", to=old)
                self._buffers[target] = words[0]
            case ("xdg_wm_base", 3):  # pong
                self._pongs += 1
            case _ if made := _MAKES.get(request):
                self._note(made, words[0])
                if made == "xdg_surface":
                    self.surface = words[1]
                if made == "xdg_toplevel":
                    self.send("xdg_toplevel.configure", *self._size, 0)
                    self.send("xdg_surface.configure", _SERIAL)

    def _note(self, kind: str, number: int) -> None:
        self._kinds[number] = kind
        self._newest[kind] = number

    def _bind(self, kind: str, number: int) -> None:
        self._note(kind, number)
        if kind == "wl_shm":
            for with_or_without_alpha in 0, 1:
                self.send("wl_shm.format", with_or_without_alpha)
        elif kind == "wl_seat":
            pointer, touch = 1, 4
            self.send("wl_seat.capabilities", pointer | touch)
        elif kind == "wl_output":
            self.send("wl_output.geometry", 0, 0, 508, 286, 0, "none", "none", 0)
            self.send("wl_output.mode", 3, *self._size, 60000)
            self.send("wl_output.done")


class WaylandDevice:
    def __init__(self, compositor: Compositor) -> None:
        self._compositor = compositor
        self._send = compositor.send

    def sync(self) -> None:
        self._compositor.sync()


class Mouse(WaylandDevice):
    """A real mouse reports relative motion too. That of a virtual machine does not."""

    def __init__(self, compositor: Compositor, is_relative: bool) -> None:
        super().__init__(compositor)
        self._is_relative = is_relative

    def move(self, x: float, y: float, pressure: float = 0) -> None:
        if self._is_relative:
            self._send("relative_pointer.relative_motion", 0, _now(), *[_fixed(1), 0] * 2)
        self._frame("motion", _now(), _fixed(x), _fixed(y))

    def down(self, x: float, y: float, pressure: float = 0, button: int = LEFT) -> None:
        self.move(x, y)
        self._frame("button", _SERIAL, _now(), button, True)

    def up(self, x: float, y: float, button: int = LEFT) -> None:
        self.move(x, y)
        self._frame("button", _SERIAL, _now(), button, False)

    def turn_wheel(self, clicks_down: int) -> None:
        self._send("wl_pointer.axis_discrete", 0, clicks_down)
        self._frame("axis", _now(), 0, _fixed(10 * clicks_down))

    def _frame(self, event: str, *arguments: int) -> None:
        self._send(f"wl_pointer.{event}", *arguments)
        self._send("wl_pointer.frame")


class Touchpad(WaylandDevice):
    def pinch(self, scale: float, right: float = 0, down: float = 0, steps: int = 10) -> None:
        """Spreads two fingers to `scale` times their distance, while both move."""
        self._send("pinch.begin", _SERIAL, _now(), self._compositor.surface, 2)
        for step in range(1, steps + 1):
            spread = _fixed(1 + (scale - 1) * step / steps)
            self._send(
                "pinch.update", _now(), _fixed(right / steps), _fixed(down / steps), spread, 0
            )
        self._send("pinch.end", _SERIAL, _now(), False)


class Tool(WaylandDevice):
    """A pen or an eraser. Each call is one frame, which also brings the tool near if need be."""

    def __init__(self, compositor: Compositor, number: int, kind: int) -> None:
        super().__init__(compositor)
        self._number = number
        self._is_near = False
        has_pressure = 2
        self._send("tablet_seat.tool_added", number)
        self._event("type", kind)
        self._event("capability", has_pressure)
        self._event("done")

    def move(self, x: float, y: float, pressure: float = 0) -> None:
        self._place(x, y, pressure)
        self._event("frame", _now())

    def down(self, x: float, y: float, pressure: float = 0.5) -> None:
        self._place(x, y, pressure)
        self._event("down", _SERIAL)
        self._event("frame", _now())

    def up(self, x: float, y: float) -> None:
        self._place(x, y, 0)
        self._event("up")
        self._event("frame", _now())

    def barrel(self, button: int, is_down: bool) -> None:
        self._event("button", _SERIAL, button, is_down)
        self._event("frame", _now())

    def leave(self) -> None:
        self._is_near = False
        self._event("proximity_out")
        self._event("frame", _now())

    def _place(self, x: float, y: float, pressure: float) -> None:
        if not self._is_near:
            self._event("proximity_in", _SERIAL, _TABLET, self._compositor.surface)
        self._is_near = True
        self._event("motion", _fixed(x), _fixed(y))
        self._event("pressure", round(pressure * 65535))

    def _event(self, name: str, *arguments: int) -> None:
        self._send(f"tool.{name}", *arguments, to=self._number)


class Touchscreen(WaylandDevice):
    """`finger` tells concurrent contacts apart."""

    def down(self, x: float, y: float, pressure: float = 0, finger: int = 1) -> None:
        surface = self._compositor.surface
        self._frame("down", _SERIAL, _now(), surface, finger, _fixed(x), _fixed(y))

    def move(self, x: float, y: float, pressure: float = 0, finger: int = 1) -> None:
        self._frame("motion", _now(), finger, _fixed(x), _fixed(y))

    def up(self, x: float, y: float, finger: int = 1) -> None:
        self._frame("up", _SERIAL, _now(), finger)

    def _frame(self, event: str, *arguments: int) -> None:
        self._send(f"wl_touch.{event}", *arguments)
        self._send("wl_touch.frame")


class Xwayland(Server):
    """Xwayland with two kinds of mouse, a stylus, an eraser, a touchscreen and a touchpad."""

    def sync(self) -> None:
        self._compositor.sync()

    def _start(self) -> None:
        ours, theirs = socket.socketpair()
        self._cleanup.callback(ours.close)
        self._compositor = compositor = Compositor(ours, self.size)
        with theirs:
            env = {"WAYLAND_SOCKET": str(theirs.fileno()), "XDG_RUNTIME_DIR": str(self.directory)}
            self._start_server("Xwayland", "-shm", env=env, keep=[theirs.fileno()])
        compositor.wait_for(*_MAKES.values())
        compositor.send("tablet_seat.tablet_added", _TABLET)
        compositor.send("tablet.done", to=_TABLET)
        self.stylus = Tool(compositor, _PEN, 0x140)
        self.eraser = Tool(compositor, _ERASER, 0x141)
        self.mouse = Mouse(compositor, is_relative=True)
        self.absolute_mouse = Mouse(compositor, is_relative=False)
        self.touch = Touchscreen(compositor)
        self.touchpad = Touchpad(compositor)
        compositor.send("wl_pointer.enter", _SERIAL, compositor.surface, _fixed(10), _fixed(10))
        compositor.send("wl_pointer.frame")
        compositor.sync()
