"""The window among real settings daemons and window managers."""

import itertools
import signal

import pytest
from rig import Tablet, wait_until
from rig.hands import look
from rig.messages import send_message
from Xlib import Xatom


def wait_for_scale(desktop, program, scale):
    """Goes by the height of the toolbar, which ends where the white paper begins."""

    def toolbar_height():
        return int((look(desktop, program)[:, 1].min(axis=1) == 255).argmax())

    wait_until(lambda: abs(toolbar_height() - 52 * scale) <= 2, f"scale {scale}")


@pytest.fixture
def program(desktop):
    program = desktop.launch("--view", "draw")
    wait_for_scale(desktop, program, 1)
    return program


def test_xfces_scale_is_followed(desktop, program):
    def choose(name, value):
        desktop.run("xfconf-query", "-c", "xsettings", "-p", name, "-n", "-t", "int", "-s", value)

    desktop.start_bus()
    desktop.start("xfsettingsd", "--sm-client-disable", "--disable-wm-check")
    choose("/Gdk/WindowScalingFactor", "2")
    wait_for_scale(desktop, program, 2)
    wait_for_scale(desktop, desktop.launch("--view", "draw"), 2)
    choose("/Xft/DPI", "120")
    wait_for_scale(desktop, program, 2.5)
    choose("/Gdk/WindowScalingFactor", "1")
    wait_for_scale(desktop, program, 1.25)


def test_gnomes_scale_and_large_text_are_followed(desktop, program):
    def choose(name, value):
        desktop.run("gsettings", "set", "org.gnome.desktop.interface", name, value)

    desktop.environment["GSETTINGS_BACKEND"] = "keyfile"
    desktop.start_bus()
    choose("text-scaling-factor", "1.25")
    desktop.start("/usr/libexec/gsd-xsettings")
    wait_for_scale(desktop, program, 1.25)
    choose("text-scaling-factor", "1.5")
    wait_for_scale(desktop, program, 1.5)


def test_kdes_scale_is_followed_through_xsettingsd(desktop, program):
    """Plasma writes a whole factor, and the rest as a density, and has the daemon read them."""
    path = desktop.home / "xsettingsd.conf"

    def choose(factor, density):
        path.write_text(f"Gdk/WindowScalingFactor {factor}\nGdk/UnscaledDPI {density * 1024}\n")

    choose(1, 144)
    daemon = desktop.start("xsettingsd", "--config", path)
    wait_for_scale(desktop, program, 1.5)
    choose(2, 120)
    daemon.send_signal(signal.SIGHUP)
    wait_for_scale(desktop, program, 2.5)
    daemon.terminate()
    wait_for_scale(desktop, program, 1)


def test_a_resize_is_acknowledged_once_it_is_painted(start_desktop):
    desktop = start_desktop(Tablet((1280, 800), window_manager=False))
    program = desktop.launch("--view", "draw")
    display, window = desktop.display, program.window
    request = display.get_atom("_NET_WM_SYNC_REQUEST")
    assert request in window.get_wm_protocols()

    def resize(value, width):
        before = program.sync_counter
        send_message(display, window, "WM_PROTOCOLS", request, 0, value & 0xFFFFFFFF, value >> 32)
        program.sync()
        assert program.sync_counter == before
        window.configure(width=width, height=600)
        wait_until(lambda: program.sync_counter != before, "the counter")
        assert program.sync_counter == value
        assert desktop.screenshot()[400, width - 30].min() == 255

    resize(7, 700)
    resize(5 << 32 | 0x80000001, 1200)


def test_xfwm_resizes_in_step_with_the_window(start_desktop):
    desktop = start_desktop(Tablet((1280, 800), window_manager=False))
    desktop.start_bus()
    desktop.start("xfwm4", "--sm-client-disable")
    root = desktop.display.screen().root
    supported = desktop.display.get_atom("_NET_SUPPORTED")
    wait_until(lambda: root.get_full_property(supported, Xatom.ATOM), "xfwm4")
    program = desktop.launch("capture", "-o", "out.png")
    x, y, width, height = program.frame
    before = program.sync_counter
    corner, mouse = (x + width - 5, y + height - 5), desktop.tablet.mouse
    desktop.run("xdotool", "keydown", "alt")
    mouse.down(*corner, button=3)
    steps = itertools.cycle(range(20, 200, 5))

    def drag_on():
        mouse.move(corner[0] + next(steps), corner[1])
        mouse.sync()
        return program.sync_counter >= before + 5 and program.frame[2] != width

    wait_until(drag_on, "answers to five steps")


@pytest.mark.parametrize("flags", [["--fullscreen"], []])
def test_capture_can_fill_the_screen(desktop, flags):
    program = desktop.launch("capture", "-o", "out.png", *flags)
    atom = desktop.display.get_atom
    state = program.window.get_full_property(atom("_NET_WM_STATE"), Xatom.ATOM).value
    assert (atom("_NET_WM_STATE_FULLSCREEN") in state) == bool(flags)
