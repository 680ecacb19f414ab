"""Touchpad mode, for an account that can read the device."""

import numpy as np
import pytest
from kernel_devices import Touchpad, circle, tablet_touch
from pad import LOOPS, finish, is_held, moves_the_pointer, open_pad, paper, paused, wait_for_grab
from rig import wait_until
from rig.hands import line, look, samples_in, save_as
from Xlib import X

PADS = {
    "laptop": Touchpad,
    "unequal-axes": lambda: Touchpad(x=(1200, 5400, 40), y=(-2000, 2550, 70)),
    "no-slots": lambda: Touchpad(has_slots=False),
}


@pytest.mark.parametrize("kind", PADS)
def test_slow_and_fast_circles_are_round_equal_and_in_place(desktop, kind):
    touchpad = desktop.plug(PADS[kind]())
    program = open_pad(desktop, touchpad)
    left, top, width, height = paper(desktop, program)
    assert width / height == pytest.approx(105 / 65, rel=0.01)
    pointer, scale = desktop.pointer, width / 105
    centers = (28, 24), (76, 28)
    touchpad.stroke(circle(centers[0], 16, 400))
    touchpad.stroke(circle(centers[1], 16, 25))
    rows, columns = np.nonzero(look(desktop, program)[top : top + height].max(axis=2) < 100)
    assert desktop.pointer == pointer
    ink = np.column_stack([columns + 0.5 - left, rows + 0.5]) / scale
    for center, side in zip(centers, (ink[:, 0] < 52, ink[:, 0] > 52), strict=True):
        offsets = ink[side] - center
        sectors = (np.degrees(np.arctan2(*offsets.T)) % 360 // 10).astype(int)
        radii = [np.hypot(*offsets[sectors == sector].T).mean() for sector in range(36)]
        print(f"{kind}: radius {min(radii):.2f} to {max(radii):.2f} mm round the true centre")
        assert radii == pytest.approx([16] * 36, rel=0.02)
    assert len(finish(desktop, program)) == 2


def test_the_pointer_comes_back_after_a_kill(desktop, touchpad):
    program = open_pad(desktop, touchpad)
    touchpad.stroke(LOOPS[:40], lift=False)
    program.process.kill()
    program.wait()
    touchpad.touch(None)
    assert moves_the_pointer(desktop, touchpad)


def test_palms_second_fingers_and_backspace_leave_nothing(desktop, touchpad):
    program = open_pad(desktop, touchpad)
    scale = paper(desktop, program)[2] / 105
    touchpad.stroke([(90 + step % 3 / 6, 55) for step in range(60)], lift=False)
    for step, place in enumerate(line((10, 10), (60, 10), 40)):
        touchpad.touch(place, slot=1)
        if step > 10:
            touchpad.touch((place[0], 30), slot=2)
    for slot in 2, 1, 0:
        touchpad.touch(None, slot)
    touchpad.stroke(line((10, 50), (40, 50)), lift=False)
    touchpad.touch((41, 50), is_palm=True)
    touchpad.touch(None)
    touchpad.stroke(line((10, 40), (60, 40)))
    program.sync()
    desktop.keys("BackSpace")
    (stroke,) = finish(desktop, program)
    assert stroke[[0, -1]] / scale == pytest.approx(np.array([(10, 10), (60, 10)]), abs=0.3)


def test_it_is_held_only_in_the_mode_and_with_the_focus(desktop, touchpad):
    program = open_pad(desktop, touchpad)
    touchpad.stroke(LOOPS[:40])
    other = desktop.display.screen().root.create_window(0, 0, 100, 100, 0, X.CopyFromParent)
    other.map()
    desktop.display.sync()
    wait_for_grab(touchpad, program, False)
    assert moves_the_pointer(desktop, touchpad)

    # The finger that brings the focus back is still down, and X must see it lift.
    touchpad.touch((50, 50))
    other.destroy()
    wait_until(lambda: desktop.display.get_input_focus().focus == program.window, "the focus")
    program.sync()
    assert not is_held(touchpad, program)
    touchpad.touch(None)
    wait_for_grab(touchpad, program)

    desktop.keys("Escape")
    wait_for_grab(touchpad, program, False)
    assert moves_the_pointer(desktop, touchpad)
    assert len(finish(desktop, program)) == 1


def test_dropped_events_draw_no_line_and_unplugging_keeps_the_ink(desktop, touchpad):
    program = open_pad(desktop, touchpad)
    scale = paper(desktop, program)[2] / 105
    touchpad.stroke(line((10, 10), (40, 10)), lift=False)
    program.sync()
    with paused(program):
        for place in circle((40, 30), 20, 600) + [(60, 50)]:
            touchpad.touch(place, pause=0)
    program.sync()
    touchpad.stroke(line((60, 50), (90, 50)), lift=False)
    program.sync()
    touchpad.unplug()
    ends = np.array([stroke[[0, -1]] for stroke in finish(desktop, program)]) / scale
    assert ends == pytest.approx(np.array([[(10, 10), (40, 10)], [(60, 50), (90, 50)]]), abs=0.3)


def test_among_two_touchpads_the_user_chooses(desktop, touchpad):
    tablet = desktop.plug(tablet_touch())
    program = desktop.launch("capture", "--touchpad", "-o", "ink.csv")
    desktop.keys("shift+Tab", "Return")
    wait_for_grab(tablet, program)
    assert not is_held(touchpad, program)
    tablet.stroke(circle((112, 74), 50, 60))
    (stroke,) = finish(desktop, program)
    assert np.ptp(stroke[:, 0]) == pytest.approx(np.ptp(stroke[:, 1]), rel=0.01)


@pytest.mark.parametrize("room", ["draw", "compare"])
def test_it_writes_in_a_frame_on_the_sheet(desktop, touchpad, room):
    program = desktop.launch("--room", room)
    desktop.keys("ctrl+shift+f")
    wait_for_grab(touchpad, program)
    touchpad.stroke(LOOPS)
    program.sync()
    desktop.keys("Return")
    wait_for_grab(touchpad, program, False)
    (stroke,) = samples_in(save_as(desktop, program, "ink"))
    width, height = np.ptp(stroke[:, :2], axis=0) / np.ptp(LOOPS, axis=0)
    assert width == pytest.approx(height, rel=0.02) and 5 < width < 6.1


def test_with_shift_the_touchpad_writes_without_a_click(desktop, touchpad):
    program = desktop.launch("capture", "-o", "ink.csv")
    desktop.run("xdotool", "mousemove", "300", "300", "keydown", "shift")
    touchpad.stroke(line((30, 30), (50, 30), 30))
    wait_until(lambda: look(desktop, program)[290:310, 330].min() < 100, "ink")
    desktop.run("xdotool", "keyup", "shift")
    assert len(finish(desktop, program)) == 1
