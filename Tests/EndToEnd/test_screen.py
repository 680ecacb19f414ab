"""Ink over other programs' windows, under each kind of desktop, and marked screenshots."""

import signal
import sys
from pathlib import Path

import numpy as np
import pytest
from command_line import PROGRAM, fail
from PIL import Image
from rig import Tablet, Xvfb, Xwayland, wait_until
from rig.hands import click, decode, drag, line
from Xlib import X, Xutil
from Xlib.display import Display
from Xlib.error import BadWindow

SCREEN = (1280, 800)
TEAL, OCHRE, RED = (0x20, 0x80, 0x80), (0xC0, 0x90, 0x20), (0xD9, 0x2D, 0x20)
STROKE, ON_STROKE, BESIDE = line((300, 400), (600, 400)), (450, 400), (450, 600)


class Neighbour:
    """Another program's window, of one colour, which notes what reaches it."""

    def __init__(self, desktop):
        self.display = Display(desktop.server.display)
        mask = X.ButtonPressMask | X.KeyPressMask
        self.window = self.display.screen().root.create_window(
            0, 0, *SCREEN, 0, X.CopyFromParent, event_mask=mask
        )
        self.window.set_wm_hints(flags=Xutil.InputHint, input=1)
        self.window.map()
        self.paint(TEAL)
        wait_until(lambda: shows(desktop, BESIDE, TEAL), "the other program")
        self.window.set_input_focus(X.RevertToParent, X.CurrentTime)
        wait_until(lambda: self.has_focus, "its focus")
        self.events = []

    @property
    def has_focus(self):
        return self.display.get_input_focus().focus == self.window

    def paint(self, color):
        self.window.change_attributes(background_pixel=int.from_bytes(color))
        self.window.clear_area()
        self.display.sync()

    def count(self, kind):
        self.display.sync()
        while self.display.pending_events():
            self.events.append(self.display.next_event().type)
        return self.events.count(kind)


def shows(desktop, place, color):
    return abs(desktop.screenshot()[place[1], place[0]].astype(int) - color).max() < 12


def overlay(desktop):
    """The window that no manager has, once it is on the screen."""
    for window in desktop.display.screen().root.query_tree().children:
        try:
            state = window.get_attributes()
            is_ours = window.get_wm_class() == ("nibline", "Nibline")
        except BadWindow:
            continue
        if is_ours and state.override_redirect and state.map_state == X.IsViewable:
            return window
    return None


def start(desktop, *flags):
    process = desktop.start(PROGRAM, "screen", *flags)
    wait_until(lambda: overlay(desktop), "the overlay")
    return process


def start_with_toolbar(desktop):
    process = start(desktop)
    wait_until(lambda: desktop.screenshot()[10, 640].min() > 200, "its toolbar")
    return process


def tell(desktop, flag):
    desktop.run(PROGRAM, "screen", flag)


def start_picom(desktop):
    picom = desktop.start("picom", "--config", "/dev/null", "--backend", "xrender", "--no-vsync")
    wait_until(lambda: desktop.selection_owner("_NET_WM_CM_S0"), "picom")
    return picom


def start_kind(start_desktop, kind):
    if kind == "xfwm4":
        desktop = start_desktop(Tablet(SCREEN, window_manager=False))
        desktop.start_bus()
        desktop.start("xfwm4", "--sm-client-disable", "--compositor=on", "--vblank=off")
        wait_until(lambda: desktop.selection_owner("_NET_WM_CM_S0"), "xfwm4")
        return desktop
    desktop = start_desktop(Xwayland(SCREEN) if kind == "Xwayland" else Tablet(SCREEN))
    # This Xwayland has a root window, so picom stands in for the Wayland desktop's compositing.
    if kind != "no compositor":
        start_picom(desktop)
    return desktop


@pytest.mark.parametrize("kind", ["picom", "xfwm4", "Xwayland", "no compositor"])
def test_draw_toggle_click_and_clear(start_desktop, kind):
    desktop = start_kind(start_desktop, kind)
    pen = desktop.server.stylus
    other = Neighbour(desktop)
    process = start_with_toolbar(desktop)
    drag(pen, STROKE)
    wait_until(lambda: shows(desktop, ON_STROKE, RED), "the ink")
    assert shows(desktop, BESIDE, TEAL) and other.count(X.ButtonPress) == 0
    if kind != "no compositor":
        other.paint(OCHRE)
        wait_until(lambda: shows(desktop, BESIDE, OCHRE), "the live window under the ink")

    tell(desktop, "--toggle")
    drag(pen, [ON_STROKE])
    wait_until(lambda: other.count(X.ButtonPress) == 1, "the click")
    wait_until(lambda: other.has_focus, "the keyboard to go back")
    assert shows(desktop, ON_STROKE, TEAL if kind == "no compositor" else RED)

    other.paint(OCHRE)
    tell(desktop, "--toggle")
    wait_until(lambda: shows(desktop, ON_STROKE, RED), "the ink again")
    assert shows(desktop, BESIDE, OCHRE)
    drag(pen, line((300, 500), (600, 500)))
    wait_until(lambda: shows(desktop, (450, 500), RED), "more ink")
    desktop.keys("ctrl+z")
    wait_until(lambda: shows(desktop, (450, 500), OCHRE), "Undo")
    tell(desktop, "--clear")
    wait_until(lambda: shows(desktop, ON_STROKE, OCHRE), "the clearing")
    assert other.count(X.ButtonPress) == 1 and other.count(X.KeyPress) == 0
    tell(desktop, "--quit")
    assert process.wait(30) == 0


def test_escape_works_after_another_window_has_taken_the_keyboard(desktop):
    start_picom(desktop)
    other = Neighbour(desktop)
    start_with_toolbar(desktop)
    other.window.set_input_focus(X.RevertToParent, X.CurrentTime)
    other.display.sync()
    tell(desktop, "--clear")

    desktop.keys("Escape")
    tell(desktop, "--clear")
    click(desktop, BESIDE)
    wait_until(lambda: other.count(X.ButtonPress), "the click")
    assert other.count(X.KeyPress) == 0


def test_quit_frees_the_screen_from_a_frozen_overlay(desktop):
    process = start(desktop, "--toggle")
    process.send_signal(signal.SIGSTOP)
    tell(desktop, "--quit")
    assert overlay(desktop) is None
    process.send_signal(signal.SIGCONT)
    assert process.wait(30) == 1


def test_orders_with_none_running_start_none(desktop):
    for flag in "--clear", "--quit":
        tell(desktop, flag)
    assert overlay(desktop) is None
    assert "only one" in fail(2, "screen", "--clear", "--shot")


@pytest.mark.parametrize("kind", ["picom", "no compositor"])
def test_copy_and_draw_get_the_screen_with_its_marks_and_no_toolbar(start_desktop, kind):
    desktop = start_kind(start_desktop, kind)
    Neighbour(desktop)
    start_with_toolbar(desktop)
    drag(desktop.tablet.mouse, STROKE)
    desktop.keys("ctrl+c")
    copied = decode(desktop.clipboard("image/png"))[..., :3]
    assert copied.shape[1::-1] == SCREEN and tuple(copied[400, 450]) == RED
    assert (np.delete(copied, range(390, 410), axis=0) == TEAL).all()

    desktop.keys("ctrl+t")
    wait_until(lambda: overlay(desktop) is None, "the overlay to go")
    wait_until(lambda: desktop.screenshot()[20, 700].min() > 200, "Draw")
    # The marks are still apart from the picture, which the eraser leaves.
    ys, xs = wait_until(lambda: red_places(desktop), "the marks")
    desktop.keys("e")
    click(desktop, (xs.mean(), ys.mean()))
    wait_until(lambda: shows(desktop, (int(xs.mean()), int(ys.mean())), TEAL), "the bare picture")


def red_places(desktop):
    is_red = abs(desktop.screenshot().astype(int) - RED).max(axis=2) < 30
    is_red[:60] = False
    return np.nonzero(is_red) if is_red.any() else None


def test_it_covers_the_pointers_monitor_and_follows_a_change(start_desktop):
    desktop = start_desktop(Xvfb(SCREEN))
    desktop.run("xrandr", "--setmonitor", "left", "640/170x800/210+0+0", "screen")
    desktop.run("xrandr", "--setmonitor", "right", "640/170x600/160+640+0", "none")
    desktop.run("xdotool", "mousemove", "900", "300")
    start(desktop)

    def frame():
        size = (window := overlay(desktop)) and window.get_geometry()
        return size and (size.x, size.y, size.width, size.height)

    assert frame() == (640, 0, 640, 600)
    desktop.run("xrandr", "--delmonitor", "right")
    wait_until(lambda: frame() == (0, 0, 640, 800), "the other monitor")


def test_the_screen_does_not_go_black_when_the_compositor_ends(desktop):
    picom = start_picom(desktop)
    Neighbour(desktop)
    start_with_toolbar(desktop)
    drag(desktop.tablet.mouse, STROKE)
    picom.terminate()
    picom.wait()
    wait_until(lambda: shows(desktop, BESIDE, TEAL) and shows(desktop, ON_STROKE, RED), "a still")


def mark_region(desktop, pointer):
    """Drags out 400 by 300 pixels, and waits for Draw."""
    start(desktop, "--shot")
    drag(pointer, line((100, 200), (500, 500)))
    wait_until(lambda: overlay(desktop) is None, "the region")
    name = desktop.display.get_atom("_NET_ACTIVE_WINDOW")

    def has_draw():
        (number,) = desktop.display.screen().root.get_full_property(name, X.AnyPropertyType).value
        window = number and desktop.display.create_resource_object("window", number)
        return window and window.get_wm_class() == ("nibline", "Nibline")

    wait_until(has_draw, "Draw")


def test_a_region_is_marked_and_copied(desktop):
    Neighbour(desktop)
    mark_region(desktop, desktop.tablet.mouse)
    desktop.keys("n")
    click(desktop, (640, 426))
    desktop.keys("ctrl+c")
    copied = decode(desktop.clipboard("image/png"))[..., :3]
    assert copied.shape[1::-1] == (400, 300)
    assert tuple(copied[0, 0]) == TEAL and tuple(copied[150, 185]) == RED


def test_escape_cancels_a_shot(desktop):
    process = start(desktop, "--shot")
    desktop.keys("Escape")
    assert process.wait(30) == 1 and overlay(desktop) is None


def test_under_xwayland_the_portal_takes_the_shot_and_its_file_goes(wayland):
    wayland.start_bus()
    Image.new("RGB", (2560, 1600), OCHRE).save(shot := wayland.home / "Screenshot.png")
    wayland.start(sys.executable, Path(__file__).with_name("fake_portal.py"), wayland.home)
    wait_until((wayland.home / "ready").exists, "the portal")
    mark_region(wayland, wayland.xwayland.stylus)
    wayland.keys("ctrl+c")
    copied = decode(wayland.clipboard("image/png"))[..., :3]
    assert (copied == OCHRE).all() and not shot.exists()
    assert abs(np.subtract(copied.shape[1::-1], (800, 600))).max() <= 2
