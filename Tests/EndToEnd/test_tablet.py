"""Pens, erasers, fingers and keyboards on a real X server."""

import numpy as np
import pytest
from rig import Tablet
from rig.hands import DRAW_TOP, drag, is_inked, line, look, samples_in, save_as, thickness
from Xlib import XK, X


@pytest.fixture
def program(desktop):
    return desktop.launch("--view", "draw")


def strokes(desktop, program):
    return samples_in(save_as(desktop, program, "ink"))


def test_width_about_doubles_with_pressure(desktop, program):
    drag(desktop.tablet.stylus, line((100, 200), (400, 200)), 0.2)
    drag(desktop.tablet.stylus, line((100, 300), (400, 300)), 0.9)
    picture = look(desktop, program)
    assert thickness(picture, 250, 300) / thickness(picture, 250, 200) == pytest.approx(2, abs=0.15)


def test_the_live_tip_is_under_the_pen_and_never_ahead(desktop, program):
    drag(desktop.tablet.stylus, line((100, 200), (400, 200)), lift=False)
    picture = look(desktop, program)
    assert is_inked(picture, 399, 200) and picture[190:210, 404:].min() == 255


def test_a_lost_release_joins_nothing(desktop, program):
    pen = desktop.tablet.stylus
    drag(pen, line((100, 200), (120, 200)), lift=False)
    pen.move(180, 200, 0)
    drag(pen, line((180, 200), (220, 200)))
    assert not is_inked(look(desktop, program), 150, 200)
    assert len(strokes(desktop, program)) == 2


def test_a_pen_with_no_pressure_draws(desktop, program):
    drag(desktop.tablet.stylus, line((100, 200), (400, 200)), 0)
    assert 2 < thickness(look(desktop, program), 250, 200) < 2.7


def test_the_eraser_end_erases_and_the_pen_then_draws(desktop, program):
    drag(desktop.tablet.stylus, line((150, 150), (150, 250)))
    drag(desktop.tablet.eraser, [(100, 200), (200, 200)])
    drag(desktop.tablet.stylus, line((300, 150), (300, 250)))
    picture = look(desktop, program)
    assert picture[DRAW_TOP:, :280].min() == 255 and is_inked(picture, 300, 200)


@pytest.mark.parametrize("is_down", [True, False])
def test_a_palm_leaves_no_ink_and_does_not_pan(desktop, program, is_down):
    pen = desktop.tablet.stylus
    drag(pen, line((100, 200), (200, 200)), lift=not is_down)
    drag(desktop.tablet.touch, line((600, 400), (700, 500)))
    if is_down:
        pen.up(200, 200)
    picture = look(desktop, program)
    assert is_inked(picture, 150, 200) and picture[220:].min() == 255


def test_a_finger_draws_when_no_pen_is_near(desktop, program):
    drag(desktop.tablet.touch, line((600, 400), (700, 400)))
    assert is_inked(look(desktop, program), 650, 400)


def test_a_second_pointer_stays_out_of_the_stroke(desktop, program):
    pen, mouse = desktop.tablet.stylus, desktop.tablet.mouse
    drag(pen, line((100, 200), (150, 200)), lift=False)
    mouse.move(400, 500)
    mouse.sync()
    pen.move(200, 200, 0.5)
    pen.up(200, 200)
    (stroke,) = strokes(desktop, program)
    assert np.ptp(stroke[:, 1]) < 0.1 and np.ptp(stroke[:, 0]) == pytest.approx(100, abs=0.1)


def test_unplugging_ends_the_stroke_and_pressure_returns(desktop, program):
    tablet = desktop.tablet
    drag(tablet.stylus, line((100, 200), (200, 200)), 0.3, lift=False)
    tablet.unplug(tablet.stylus)
    program.sync()
    tablet.plug(tablet.stylus)
    program.sync()
    drag(tablet.stylus, line((100, 300), (200, 300)), 0.8)
    first, second = strokes(desktop, program)
    assert first[:, 2] == pytest.approx(0.3, abs=0.01)
    assert second[:, 2] == pytest.approx(0.8, abs=0.01)


def test_devices_with_one_name_are_told_apart(start_desktop):
    desktop = start_desktop(Tablet((1280, 800), namesakes=True))
    program = desktop.launch("--view", "draw")
    for row, device in enumerate([desktop.tablet.stylus, *desktop.tablet.namesakes]):
        drag(device, line((100, 200 + 50 * row), (200, 200 + 50 * row)), 0.8)
    pressures = np.array([stroke[0, 2] for stroke in strokes(desktop, program)])
    assert len(pressures) == 3 and pressures[~np.isnan(pressures)] == pytest.approx([0.8], abs=0.01)


@pytest.mark.parametrize("dpi", [120, 192])
def test_ink_is_under_the_pointer_on_a_dense_screen(start_desktop, dpi):
    desktop = start_desktop(Tablet((1920, 1200)))
    desktop.set_resources(f"Xft.dpi: {dpi}")
    program = desktop.launch("--view", "draw")
    program.place(210, 130, 1400, 1000)
    drag(desktop.tablet.stylus, line((500, 600), (800, 600)))
    picture = look(desktop, program)
    darkness = 255 - picture[588:612, 650, 0]
    assert np.average(np.arange(588, 612) + 0.5, weights=darkness) == pytest.approx(600, abs=0.2)
    assert thickness(picture, 650, 600) == pytest.approx(2.5 * dpi / 96, abs=0.2)


def test_translucent_ink_is_even_while_it_is_drawn(desktop, program):
    desktop.keys("h")
    way = line((100, 300), (400, 300)) + line((400, 300), (250, 150)) + line((250, 150), (250, 450))
    drag(desktop.tablet.stylus, way, lift=False)
    assert (
        set(look(desktop, program)[300, 120:380, 2])
        == {look(desktop, program)[400, 250, 2]}
        != {255}
    )


def arch(count=60):
    return [(200 + 5 * step, 400 - 100 * np.sin(np.pi * step / count)) for step in range(count)]


def test_one_mouse_presses_while_another_moves(desktop, program):
    mouse, way = desktop.tablet.mouse, arch()
    mouse.move(*way[0])
    desktop.run("xdotool", "mousedown", "1")
    for place in way[1:]:
        mouse.move(*place)
    desktop.run("xdotool", "mouseup", "1")
    (stroke,) = strokes(desktop, program)
    assert len(stroke) == 60 and np.ptp(stroke[:, 1]) == pytest.approx(100, abs=0.1)


def test_unplugging_the_mouse_that_moves_leaves_the_stroke_to_the_others(desktop, program):
    mouse = desktop.tablet.mouse
    mouse.move(100, 200)
    desktop.run("xdotool", "mousedown", "1")
    mouse.move(200, 200)
    program.sync()
    desktop.tablet.unplug(mouse)
    desktop.run("xdotool", "mousemove_relative", "100", "0", "mouseup", "1")
    (stroke,) = strokes(desktop, program)
    assert np.ptp(stroke[:, 0]) == pytest.approx(200, abs=1)


def test_unplugging_the_mouse_that_presses_ends_the_stroke(desktop, program):
    drag(desktop.tablet.mouse, line((100, 200), (200, 200)), lift=False)
    program.sync()
    desktop.tablet.unplug(desktop.tablet.mouse)
    desktop.run("xdotool", "mousemove_relative", "100", "0")
    (stroke,) = strokes(desktop, program)
    assert np.ptp(stroke[:, 0]) == pytest.approx(100, abs=1)


def grab_volume_key(desktop):
    """Takes the key as a desktop's mixer does, and returns its code."""
    XK.load_keysym_group("xf86")
    code = desktop.display.keysym_to_keycode(XK.string_to_keysym("XF86_AudioRaiseVolume"))
    root = desktop.display.screen().root
    root.grab_key(code, X.AnyModifier, False, X.GrabModeAsync, X.GrabModeAsync)
    desktop.display.sync()
    return str(code)


def test_a_key_that_the_desktop_grabs_does_not_end_the_stroke(desktop, program):
    volume, pen = grab_volume_key(desktop), desktop.tablet.stylus
    drag(pen, line((100, 200), (200, 200)), lift=False)
    desktop.keys(volume)
    pen.move(300, 200, 0.5)
    pen.up(300, 200)
    (stroke,) = strokes(desktop, program)
    assert np.ptp(stroke[:, 0]) == pytest.approx(200, abs=0.1)


def test_space_released_during_a_grab_stops_panning(desktop, program):
    volume = grab_volume_key(desktop)
    desktop.run("xdotool", "keydown", "space", "keydown", volume, "keyup", "space", "keyup", volume)
    drag(desktop.tablet.stylus, line((100, 200), (200, 200)))
    assert is_inked(look(desktop, program), 150, 200)


@pytest.mark.parametrize(("button", "inked"), [(3, []), (2, [400])], ids=["lower", "upper"])
def test_a_tablet_pcs_lower_barrel_button_erases_and_the_upper_pans(
    desktop, program, button, inked
):
    """The Wacom driver swaps them there, and sends the button in place of the tip's."""
    pen = desktop.tablet.stylus
    drag(pen, line((300, 200), (300, 400)))
    pen.down(250, 300, 0.5, button)
    pen.move(350, 300, 0.5)
    pen.up(350, 300, button)
    picture = look(desktop, program)
    assert [x for x in (260, 300, 400) if is_inked(picture, x, 300)] == inked
