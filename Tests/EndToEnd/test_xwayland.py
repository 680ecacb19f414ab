"""Every kind of pointer under a real Xwayland, which is how most desktops run the program."""

import numpy as np
import pytest
from command_line import PROGRAM
from rig import wait_until
from rig.hands import drag, ink_box, is_inked, line, look, samples_in, save_as
from virtual_xwayland import LOWER_BARREL, MIDDLE, UPPER_BARREL


@pytest.fixture
def program(wayland):
    return wayland.launch("--view", "draw")


@pytest.fixture
def devices(wayland):
    return wayland.xwayland


def strokes(wayland, program):
    return samples_in(save_as(wayland, program, "ink"))


def inked_columns(wayland, program, *columns):
    picture = look(wayland, program)
    return [x for x in columns if is_inked(picture, x, 300)]


def test_each_device_is_recognised(wayland):
    blocks = [
        block.splitlines() for block in wayland.run(PROGRAM, "devices").decode().split("\n\n")
    ]
    kinds = {name.split(":")[0]: verdict.split(",")[0].strip() for name, verdict, *_ in blocks}
    assert kinds.items() >= {
        ("xwayland-pointer", "mouse"),
        ("xwayland-relative-pointer", "mouse"),
        ("xwayland-touch", "touch"),
        ("xwayland-tablet stylus", "stylus"),
        ("xwayland-tablet eraser", "eraser"),
    }


@pytest.mark.parametrize("name", ["mouse", "absolute_mouse", "stylus", "touch"])
def test_the_whole_curve_is_drawn(wayland, program, devices, name):
    way = np.array([(200 + 5 * n, round(400 - 100 * np.sin(np.pi * n / 60))) for n in range(60)])
    drag(getattr(devices, name), way.tolist())
    (stroke,) = strokes(wayland, program)
    assert stroke[:60, :2] - stroke[0, :2] == pytest.approx(way - way[0], abs=0.1)
    assert ink_box(look(wayland, program)) == pytest.approx((200, 300, 495, 400), abs=3)


@pytest.mark.parametrize("leaves", [True, False], ids=["from afar", "from hovering"])
def test_a_stroke_starts_where_the_pen_lands(wayland, program, devices, leaves):
    drag(devices.stylus, line((100, 200), (200, 200)), 0.3)
    if leaves:
        devices.stylus.leave()
    drag(devices.stylus, line((400.25, 300.5), (500, 300.5)), 0.8)
    first, second = strokes(wayland, program)
    assert (len(first), len(second)) == (20, 20)
    assert second[0, :2] - first[0, :2] == pytest.approx((300.25, 100.5), abs=0.05)
    assert first[:, 2] == pytest.approx(0.3, abs=0.01)
    assert second[:, 2] == pytest.approx(0.8, abs=0.01)


def test_the_eraser_erases_only_where_it_lands(wayland, program, devices):
    for x in 200, 400, 600:
        drag(devices.mouse, line((x, 200), (x, 400)))
    for x in 200, 600:
        drag(devices.eraser, line((x - 20, 300), (x + 20, 300)))
        devices.eraser.leave()
    assert inked_columns(wayland, program, 200, 400, 600) == [400]


@pytest.mark.parametrize(
    ("button", "inked"), [(LOWER_BARREL, [400]), (UPPER_BARREL, [])], ids=["lower", "upper"]
)
def test_the_lower_barrel_button_pans_and_the_upper_erases(
    wayland, program, devices, button, inked
):
    pen = devices.stylus
    drag(pen, line((300, 200), (300, 400)))
    pen.move(250, 300)
    pen.barrel(button, True)
    drag(pen, line((250, 300), (350, 300)))
    pen.barrel(button, False)
    assert inked_columns(wayland, program, 260, 300, 400) == inked
    drag(pen, line((600, 200), (600, 400)))
    assert inked_columns(wayland, program, 600) == [600]


def test_a_palm_leaves_no_ink(wayland, program, devices):
    drag(devices.stylus, line((100, 200), (200, 200)), lift=False)
    drag(devices.touch, line((600, 400), (700, 500)))
    devices.stylus.move(300, 200, 0.5)
    devices.stylus.up(300, 200)
    assert ink_box(look(wayland, program)) == pytest.approx((100, 200, 300, 200), abs=3)


@pytest.mark.parametrize("name", ["mouse", "absolute_mouse"])
def test_the_wheel_scrolls_and_the_middle_button_pans(wayland, program, devices, name):
    mouse = getattr(devices, name)
    drag(mouse, line((300, 500), (400, 500)))
    for _ in range(3):
        mouse.turn_wheel(1)
    mouse.down(600, 600, button=MIDDLE)
    mouse.up(650, 600, button=MIDDLE)
    top = 500 - 3 * 56
    assert ink_box(look(wayland, program)) == pytest.approx((350, top, 450, top), abs=3)


def test_a_pinch_zooms_about_the_cursor_and_pans(wayland, program, devices):
    def wait_for_ink(*box):
        wait_until(lambda: ink_box(look(wayland, program)) == pytest.approx(box, abs=5), str(box))

    drag(devices.mouse, line((400, 300), (500, 400)))
    devices.touchpad.pinch(2)
    wait_for_ink(300, 200, 500, 400)
    devices.touchpad.pinch(0.75)
    wait_for_ink(350, 250, 500, 400)
    devices.touchpad.pinch(1, right=100, down=-50)
    wait_for_ink(450, 200, 600, 350)


def test_two_fingers_on_the_screen_zoom_and_leave_no_ink(wayland, program, devices):
    drag(devices.mouse, line((400, 300), (500, 300)))
    devices.touch.down(400, 300)
    devices.touch.down(500, 300, finger=2)
    for x, y in line((500, 300), (600, 300)):
        devices.touch.move(x, y, finger=2)
    devices.touch.up(600, 300, finger=2)
    devices.touch.up(400, 300)
    wait_until(
        lambda: ink_box(look(wayland, program)) == pytest.approx((400, 300, 600, 300), abs=6)
    )
    assert len(strokes(wayland, program)) == 1
