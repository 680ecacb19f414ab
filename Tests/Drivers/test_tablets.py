"""Tablets, under X's libinput and Wacom drivers."""

import numpy as np
import pytest
from kernel_devices import Pen, Touchpad, tablet_touch
from pad import moves_the_pointer
from rig import wait_until
from rig.hands import is_inked, line, look, samples_in, save_as, thickness

pytestmark = pytest.mark.parametrize("server", ["libinput", "wacom"], indirect=True)


@pytest.fixture
def program(desktop):
    return desktop.launch("--room", "draw")


def bring_near(desktop, pen, is_eraser=False):
    """libinput adds a tool only when it first comes near."""
    desktop.run("xdotool", "mousemove", "0", "0")
    pen.approach((900, 600), is_eraser)

    def has_arrived():
        pen.report((905, 600), count=4)
        pen.report((900, 600), count=4)
        return desktop.pointer[0] > 800

    wait_until(has_arrived, "the pen")
    return pen


def wait_for_ink(desktop, program, place, is_wanted=True):
    wait_until(lambda: is_inked(look(desktop, program), *place) == is_wanted, f"ink at {place}")


def strokes(desktop, program):
    return samples_in(save_as(desktop, program, "ink"))


@pytest.mark.parametrize("is_wacom", [True, False], ids=["intuos", "no-eraser"])
def test_pressure_and_both_barrel_buttons(desktop, program, is_wacom):
    pen = bring_near(desktop, desktop.plug(Pen(is_wacom)))
    for y, pressure in (200, 0.2), (300, 0.9), (400, 0.5):
        pen.stroke(line((100, y), (400, y), 40), pressure)
    wait_for_ink(desktop, program, (390, 400))
    picture = look(desktop, program)
    assert thickness(picture, 250, 300) / thickness(picture, 250, 200) == pytest.approx(2, abs=0.3)

    pen.report((250, 370), count=6)
    pen.report((250, 370), BTN_STYLUS2=1)
    pen.stroke(line((250, 370), (250, 430)))
    pen.report((250, 430), BTN_STYLUS2=0)
    wait_for_ink(desktop, program, (250, 400), False)

    pen.report((600, 500), count=6)
    pen.report((600, 500), BTN_STYLUS=1)
    for place in line((600, 500), (600, 550)) + [(600, 550)] * 6:
        pen.report(place)
    pen.report((600, 550), BTN_STYLUS=0)
    wait_for_ink(desktop, program, (250, 350))
    pen.leave()
    light, heavy = strokes(desktop, program)
    assert [np.median(s[:, 2]) for s in (light, heavy)] == pytest.approx([0.2, 0.9], abs=0.06)


def test_the_eraser_erases_and_the_pen_then_draws(desktop, program):
    pen = bring_near(desktop, desktop.plug(Pen()))
    pen.stroke(line((150, 150), (150, 250)))
    wait_for_ink(desktop, program, (150, 200))
    pen.leave()
    bring_near(desktop, pen, is_eraser=True).stroke(line((100, 200), (200, 200)))
    wait_for_ink(desktop, program, (150, 200), False)
    pen.leave()
    bring_near(desktop, pen).stroke(line((300, 150), (300, 250)))
    wait_for_ink(desktop, program, (300, 245))
    assert len(strokes(desktop, program)) == 1


def test_a_tablets_touch_points_and_a_palm_on_it_stays_out_of_the_stroke(desktop, program):
    touch = desktop.plug(tablet_touch())
    assert moves_the_pointer(desktop, touch)
    pen = bring_near(desktop, desktop.plug(Pen()))
    pen.stroke(line((100, 200), (200, 200)), lift=False)
    for tip, palm in zip(line((200, 200), (400, 200)), line((150, 100), (170, 120)), strict=True):
        touch.touch(palm)
        pen.report(tip, 0.5)
    touch.touch(None)
    pen.report((400, 200), 0.5, count=6)
    pen.report((400, 200), count=6)
    wait_for_ink(desktop, program, (398, 200))
    (stroke,) = strokes(desktop, program)
    assert np.ptp(stroke[:, :2], axis=0) == pytest.approx([300, 0], abs=2)


def test_plugging_and_unplugging_in_mid_stroke(desktop):
    # In Draw, the pen's rest during the plugging would turn the stroke into a shape.
    program = desktop.launch("--room", "compare")
    pen = bring_near(desktop, desktop.plug(Pen()))
    pen.stroke(line((100, 200), (200, 200)), 0.3, lift=False)
    desktop.plug(Touchpad())
    for place in line((200, 200), (300, 200)) + [(300, 200)] * 6:
        pen.report(place, 0.3)
    wait_for_ink(desktop, program, (298, 200))
    pen.unplug()
    desktop.wait_for_device(pen.name, False)
    bring_near(desktop, desktop.plug(Pen())).stroke(line((100, 300), (300, 300)), 0.8)
    wait_for_ink(desktop, program, (298, 300))
    for stroke, pressure in zip(strokes(desktop, program), (0.3, 0.8), strict=True):
        assert np.ptp(stroke[:, :2], axis=0) == pytest.approx([200, 0], abs=3)
        assert np.median(stroke[:, 2]) == pytest.approx(pressure, abs=0.06)
