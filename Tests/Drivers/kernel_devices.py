"""Input devices made with uinput, and an Xorg that drives them with its real drivers."""

import math
import subprocess
import time
from collections.abc import Sequence
from typing import Self

from evdev import AbsInfo, UInput
from evdev import ecodes as e
from virtual_tablet import Server

SCREEN = (1280, 800)
Place = tuple[float, float]
# The least value, the most, and units to the millimetre.
Axes = dict[int, tuple[int, int, int]]
FINGER_KEYS = [e.BTN_TOUCH, e.BTN_TOOL_FINGER, e.BTN_TOOL_DOUBLETAP, e.BTN_TOOL_TRIPLETAP]
LETTER_KEYS = list(range(e.KEY_ESC, e.KEY_CAPSLOCK))


class RealXorg(Server):
    """`driver` is `libinput` or `wacom`, and drives whatever Wacom's own rules would give it."""

    def __init__(self, driver: str) -> None:
        super().__init__(SCREEN)
        self.driver = driver

    def _start(self) -> None:
        sections = {
            "Device": 'Driver "dummy"\nVideoRam 16384',
            "Monitor": "HorizSync 1-1000\nVertRefresh 1-200\n"
            'Modeline "mode" 80 1280 1328 1360 1600 800 803 808 830',
            "Screen": 'Device "Device"\nMonitor "Monitor"\nDefaultDepth 24\nSubSection "Display"\n'
            'Depth 24\nModes "mode"\nVirtual 1280 800\nEndSubSection',
            "InputClass": 'MatchProduct "Wacom|UGTABLET"\nMatchDevicePath "/dev/input/event*"\n'
            f'Driver "{self.driver}"',
        }
        config = self.directory / "xorg.conf"
        config.write_text(
            "".join(
                f'Section "{name}"\nIdentifier "{name}"\n{body}\nEndSection\n'
                for name, body in sections.items()
            )
        )
        log = self.directory / "xorg.log"
        self._start_server("/usr/lib/xorg/Xorg", "-config", str(config), "-logfile", str(log))


class Device:
    """It is plugged in when it is made, and unplugged at the end of a `with`."""

    def __init__(
        self,
        name: str,
        ids: tuple[int, int],
        keys: Sequence[int],
        axes: Axes,
        properties: Sequence[int] = (),
        others: dict[int, list[int]] | None = None,
    ) -> None:
        self.name, self.axes = name, axes
        ranges = [(code, AbsInfo(0, *axis[:2], 0, 0, axis[2])) for code, axis in axes.items()]
        events = {e.EV_KEY: keys, **({e.EV_ABS: ranges} if axes else {}), **(others or {})}
        self._node = UInput(events, name, *ids, bustype=e.BUS_USB, input_props=list(properties))
        subprocess.run(["udevadm", "settle"], check=True)
        self.path: str = self._node.device.path

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    def unplug(self) -> None:
        self._node.close()
        subprocess.run(["udevadm", "settle"], check=True)

    def write(self, **values: float) -> None:
        kinds = {"ABS": e.EV_ABS, "BTN": e.EV_KEY, "MSC": e.EV_MSC}
        for name, value in values.items():
            self._node.write(kinds[name[:3]], getattr(e, name), round(value))

    def frame(self, pause: float = 0.008, **values: float) -> None:
        """Ends a report. They come at about 125 Hz."""
        self.write(**values)
        self._node.syn()
        time.sleep(pause)

    def is_grabbed(self) -> bool:
        """By another program. Asking takes the device for an instant."""
        try:
            with self._node.device.grab_context():
                return False
        except OSError:
            return True


class Touchpad(Device):
    """By default a laptop's click pad of 105 by 65 mm. Places are in mm."""

    def __init__(
        self,
        name: str = "SYNA3602:00 06CB:CE2D Touchpad",
        ids: tuple[int, int] = (0x06CB, 0xCE2D),
        x: tuple[int, int, int] = (0, 1260, 12),
        y: tuple[int, int, int] = (0, 780, 12),
        keys: Sequence[int] = (e.BTN_LEFT,),
        has_slots: bool = True,
    ) -> None:
        axes = {e.ABS_X: x, e.ABS_Y: y}
        if has_slots:
            axes |= {e.ABS_MT_POSITION_X: x, e.ABS_MT_POSITION_Y: y, e.ABS_MT_SLOT: (0, 4, 0)}
            axes |= {e.ABS_MT_TRACKING_ID: (0, 65535, 0), e.ABS_MT_TOOL_TYPE: (0, 2, 0)}
        properties = [e.INPUT_PROP_POINTER] + [e.INPUT_PROP_BUTTONPAD] * (e.BTN_LEFT in keys)
        super().__init__(name, ids, [*keys, *FINGER_KEYS], axes, properties)
        self._places: dict[int, Place] = {}
        self._landings = 0

    def touch(
        self, place: Place | None, slot: int = 0, is_palm: bool = False, pause: float = 0.008
    ) -> None:
        """Lands, moves or with None lifts the finger of one slot."""
        self.write(ABS_MT_SLOT=slot)
        if place is None:
            del self._places[slot]
            self.write(ABS_MT_TRACKING_ID=-1)
        else:
            if slot not in self._places:
                self._landings += 1
                self.write(ABS_MT_TRACKING_ID=self._landings)
            self._places[slot] = place
            x, y = self._units(place)
            self.write(ABS_MT_POSITION_X=x, ABS_MT_POSITION_Y=y, ABS_MT_TOOL_TYPE=2 * is_palm)
        if count := len(self._places):
            x, y = self._units(next(iter(self._places.values())))
            self.write(ABS_X=x, ABS_Y=y)
        self.frame(
            pause, BTN_TOUCH=count > 0, BTN_TOOL_FINGER=count == 1, BTN_TOOL_DOUBLETAP=count == 2
        )

    def stroke(self, places: Sequence[Place], slot: int = 0, lift: bool = True) -> None:
        for place in places:
            self.touch(place, slot)
        if lift:
            self.touch(None, slot)

    def _units(self, place: Place) -> Place:
        x, y = self.axes[e.ABS_X], self.axes[e.ABS_Y]
        return x[0] + place[0] * x[2], y[0] + place[1] * y[2]


class Pen(Device):
    """A Wacom Intuos Pro M's, or a cheap tablet's with no eraser or serial number.

    Places are in pixels, since the whole tablet maps to the screen.
    """

    def __init__(self, is_wacom: bool = True) -> None:
        keys = [e.BTN_TOOL_PEN, e.BTN_STYLUS, e.BTN_STYLUS2, e.BTN_TOUCH]
        pointer = [e.INPUT_PROP_POINTER]
        self._serial = {"MSC_SERIAL": 1} if is_wacom else {}
        self._jitter = 0
        if is_wacom:
            axes = {e.ABS_X: (0, 44800, 200), e.ABS_Y: (0, 29600, 200)}
            axes |= {e.ABS_PRESSURE: (0, 8191, 0), e.ABS_MISC: (0, 2**31 - 1, 0)}
            axes |= {e.ABS_TILT_X: (-64, 63, 57), e.ABS_TILT_Y: (-64, 63, 57)}
            axes |= {e.ABS_DISTANCE: (0, 63, 0)}
            keys.append(e.BTN_TOOL_RUBBER)
            serial = {e.EV_MSC: [e.MSC_SERIAL]}
            super().__init__("Wacom Intuos Pro M Pen", (0x56A, 0x357), keys, axes, pointer, serial)
        else:
            axes = {e.ABS_X: (0, 32767, 200), e.ABS_Y: (0, 32767, 300)}
            axes |= {e.ABS_PRESSURE: (0, 2047, 0)}
            super().__init__("UGTABLET 6 inch PenTablet", (0x28BD, 0x94), keys, axes, pointer)

    def report(self, place: Place, pressure: float = 0, count: int = 1, **more: float) -> None:
        for _ in range(count):
            # The kernel passes on no report that changes nothing, and a hand is never still.
            self._jitter = 1 - self._jitter
            self.frame(
                ABS_X=place[0] / SCREEN[0] * self.axes[e.ABS_X][1] + self._jitter,
                ABS_Y=place[1] / SCREEN[1] * self.axes[e.ABS_Y][1],
                ABS_PRESSURE=pressure * self.axes[e.ABS_PRESSURE][1],
                BTN_TOUCH=pressure > 0,
                **self._serial | more,
            )

    def approach(self, place: Place, is_eraser: bool = False) -> None:
        tool = {"BTN_TOOL_RUBBER": 1} if is_eraser else {"BTN_TOOL_PEN": 1}
        self.report(place, count=10, **tool, ABS_MISC=0x84A if is_eraser else 0x842)

    def leave(self) -> None:
        self.frame(BTN_TOOL_PEN=0, BTN_TOOL_RUBBER=0, ABS_MISC=0, **self._serial)

    def stroke(self, places: Sequence[Place], pressure: float = 0.5, lift: bool = True) -> None:
        """It lingers at each end, since both drivers average four reports."""
        self.report(places[0], count=6)
        for place in places:
            self.report(place, pressure)
        self.report(places[-1], pressure, count=6)
        if lift:
            self.report(places[-1], count=6)


def tablet_touch() -> Touchpad:
    """The part of the Intuos that feels fingers."""
    return Touchpad("Wacom Intuos Pro M Finger", (0x56A, 0x357), (0, 8960, 40), (0, 5920, 40), ())


def keyboard() -> Device:
    return Device("AT Translated Set 2 keyboard", (1, 1), LETTER_KEYS, {})


def circle(center: Place, radius: float, count: int) -> list[Place]:
    angles = (2 * math.pi * step / count for step in range(count + 1))
    return [(center[0] + radius * math.cos(a), center[1] + radius * math.sin(a)) for a in angles]
