"""What a screen reader does, in AT-SPI's own calls to the real registry.

libatspi keeps one bus for the life of a process, and each test has a bus of its own.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gi.repository import Gio, GLib

from .desktop import Desktop
from .program import Program
from .waiting import PATIENCE, wait_until

ATSPI = "org.a11y.atspi."
BUS = "org.freedesktop.DBus"
PROPERTIES = BUS + ".Properties"
REGISTRY = ATSPI + "Registry"
# Places in AT-SPI's list of states.
STATES = {"active": 1, "checked": 4, "editable": 7, "enabled": 8, "focusable": 11, "focused": 12}


@dataclass(frozen=True)
class Remote:
    bus: Gio.DBusConnection
    service: str
    path: str

    def call(self, method: str, signature: str = "", *arguments: Any) -> Any:
        """Several results come as a tuple. A method of AT-SPI's may leave out its prefix."""
        interface, name = method.rsplit(".", 1)
        interface = interface if "." in interface else ATSPI + interface
        values = GLib.Variant(f"({signature})", arguments)
        reply = self.bus.call_sync(
            self.service, self.path, interface, name, values, None, 0, PATIENCE * 1000, None
        )
        results = reply.unpack()
        return results[0] if len(results) == 1 else results


class Node(Remote):
    def get(self, interface: str, name: str) -> Any:
        return self.call(f"{PROPERTIES}.Get", "ss", ATSPI + interface, name)

    @property
    def name(self) -> str:
        return str(self.get("Accessible", "Name"))

    @property
    def role(self) -> str:
        # AT-SPI 2.53 dropped the first word.
        return str(self.call("Accessible.GetRoleName")).replace("push button", "button")

    @property
    def text(self) -> str:
        return str(self.call("Text.GetText", "ii", 0, -1))

    def has(self, state: str) -> bool:
        return bool(self.call("Accessible.GetState")[0] >> STATES[state] & 1)

    def press(self) -> None:
        self.call("Action.DoAction", "i", 0)

    def descendants(self) -> Iterator["Node"]:
        for address in self.call("Accessible.GetChildren"):
            child = Node(self.bus, *address)
            yield child
            yield from child.descendants()


def connect(address: str) -> Gio.DBusConnection:
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
    )


class Reader:
    """Starts the accessibility bus on a desktop that has a session bus. It is not yet enabled."""

    def __init__(self, desktop: Desktop) -> None:
        session = connect(desktop.environment["DBUS_SESSION_BUS_ADDRESS"])
        self._launcher = Remote(session, "org.a11y.Bus", "/org/a11y/bus")
        self._bus = connect(self._launcher.call("org.a11y.Bus.GetAddress"))
        self._root = Node(self._bus, REGISTRY, "/org/a11y/atspi/accessible/root")
        # Each is the node's path, the kind of event, its detail, its first number and its value.
        self.events: list[tuple[str, str, str, int, Any]] = []
        self.keys: list[str] = []
        self._bus.add_filter(self._overhear)
        daemon = Remote(self._bus, BUS, "/")
        daemon.call(f"{BUS}.AddMatch", "s", f"interface='{ATSPI}Event.Object'")
        registry = Remote(self._bus, REGISTRY, "/org/a11y/atspi/registry")
        registry.call("Registry.RegisterEvent", "sass", "Object::", [], "")

    def enable(self, is_on: bool = True) -> None:
        value = GLib.Variant("b", is_on)
        self._launcher.call(f"{PROPERTIES}.Set", "ssv", "org.a11y.Status", "IsEnabled", value)

    def is_on_session_bus(self, program: Program) -> bool:
        daemon = Remote(self._launcher.bus, BUS, "/")
        clients = (name for name in daemon.call(f"{BUS}.ListNames") if name.startswith(":"))
        owners = (daemon.call(f"{BUS}.GetConnectionUnixProcessID", "s", name) for name in clients)
        return program.process.pid in owners

    def listen_to_keys(self) -> None:
        """From now on, `keys` gets the name of each key that a program reports as pressed."""
        keyboard = Remote(self._bus, REGISTRY, "/org/a11y/atspi/registry/deviceeventcontroller")
        keyboard.call(
            "DeviceEventController.RegisterKeystrokeListener",
            "oa(iisi)uu(bbb)",
            *("/keys", [], 0, 1, (False, False, False)),
        )

    @property
    def nodes(self) -> list[Node]:
        return list(self._root.descendants())

    def find(self, role: str, name: str, state: str = "enabled") -> Node:
        """Waits for such a node."""

        def search() -> Node | None:
            # The tree may change while it is walked.
            with suppress(GLib.Error):
                named = (node for node in self.nodes if node.name == name)
                return next((n for n in named if n.role == role and n.has(state)), None)
            return None

        return wait_until(search, f"the {state} {role} {name!r}")

    def wait_for_event(self, node: Node, *start: Any) -> None:
        wanted = (node.path, *start)
        wait_until(lambda: any(e[: len(wanted)] == wanted for e in self.events), str(start))

    def _overhear(self, _: object, message: Gio.DBusMessage, __: bool) -> Gio.DBusMessage | None:
        if message.get_interface() == ATSPI + "Event.Object":
            detail, number, _, value, *_ = message.get_body().unpack()
            self.events.append((message.get_path(), message.get_member(), detail, number, value))
        elif message.get_member() == "NotifyEvent":
            self.keys.append(message.get_body().unpack()[0][5])
        else:
            return message
        return None
