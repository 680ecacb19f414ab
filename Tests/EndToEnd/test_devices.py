"""`nibline devices` on real X servers."""

import re

from command_line import PROGRAM, fail
from rig import Tablet


def listing(desktop):
    """Each device's lines, by its id."""
    blocks = desktop.run(PROGRAM, "devices").decode().split("\n\n")
    return {int(match[1]): block for block in blocks if (match := re.search(r"\(id (\d+)", block))}


def named(desktop, name):
    return [block for block in listing(desktop).values() if block.startswith(name)]


def test_each_kind_is_recognised_with_its_reason(desktop):
    tablet = desktop.tablet
    for device, verdict in [
        (tablet.stylus, 'stylus, because its name says "stylus"'),
        (tablet.eraser, 'eraser, because its name says "eraser"'),
        (tablet.mouse, "mouse, because it has no pressure axis"),
        (tablet.touch, "touch, because it reports touches on a screen"),
    ]:
        (block,) = named(desktop, device.name)
        assert block.splitlines()[1].strip() == verdict
    assert not named(desktop, "Virtual core pointer") + named(desktop, "Virtual core keyboard")


def test_devices_with_one_name_are_told_apart_by_id_and_axes(start_desktop):
    desktop = start_desktop(Tablet((640, 480), window_manager=False, namesakes=True))
    blocks = named(desktop, desktop.tablet.stylus.name)
    assert ["axis 4: Abs Pressure, 0 to 1000" in block for block in blocks] == [True, False, False]
    assert ["it has no pressure" in block for block in blocks] == [False, True, True]


def test_the_wacom_drivers_word_outranks_the_name(desktop):
    name = desktop.tablet.stylus.name
    desktop.run("xinput", "set-prop", "--type=atom", name, "Wacom Tool Type", "ERASER")
    assert "eraser, because the Wacom driver" in named(desktop, name)[0]


def test_an_unplugged_pen_is_marked_and_missed(desktop):
    assert b"No pen" not in desktop.run(PROGRAM, "devices")
    desktop.tablet.unplug(desktop.tablet.stylus)
    assert ", disabled)" in named(desktop, desktop.tablet.stylus.name)[0]
    assert b"No pen" in desktop.run(PROGRAM, "devices")


def test_core_input_is_explained(xvfb):
    assert b"one mouse" in xvfb.run(PROGRAM, "devices", env={"NIBLINE_CORE_INPUT": "1"})


def test_no_display_is_one_clear_line():
    assert fail(1, "devices") == "nibline: no display: DISPLAY is not set"
