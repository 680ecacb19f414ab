"""Client messages, by which programs and window managers talk."""

from typing import Any

from Xlib import X
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage
from Xlib.xobject.drawable import Window

from .waiting import wait_for_event


def send_message(
    display: Display, window: Window, kind: str, *numbers: int, to_manager: bool = False
) -> None:
    data = [*numbers, 0, 0, 0, 0, 0][:5]
    message = ClientMessage(window=window, client_type=display.get_atom(kind), data=(32, data))
    if to_manager:
        display.screen().root.send_event(message, X.SubstructureRedirectMask)
    else:
        window.send_event(message)
    display.sync()


def receive_message(display: Display, kind: str) -> list[int]:
    atom = display.get_atom(kind)

    def matches(event: Any) -> bool:
        return bool(event.type == X.ClientMessage and event.client_type == atom)

    return list(wait_for_event(display, matches, kind).data[1])
