"""The desktop's own dialogs and colour scheme: the real portal, zenity and kdialog, or none."""

import os
import shutil
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from command_line import succeed
from rig import wait_until
from rig.hands import click, is_inked, look, save_as, written
from Xlib import X
from Xlib.error import BadWindow

DOT = (200, 200)


def launch(desktop, *programs, **env):
    """A window with a dot in it, and only these programs on its path."""
    folder = desktop.home / "bin"
    folder.mkdir(exist_ok=True)
    for name in programs:
        (folder / name).symlink_to(shutil.which(name))
    env = {"NIBLINE_OWN_DIALOGS": "", "PATH": str(folder), **env}
    program = desktop.launch("--view", "draw", env=env)
    click(desktop, DOT)
    return program


def active_window(desktop):
    name = desktop.display.get_atom("_NET_ACTIVE_WINDOW")
    (number,) = desktop.display.screen().root.get_full_property(name, X.AnyPropertyType).value
    return desktop.display.create_resource_object("window", number) if number else None


def dialog_of(desktop, program):
    """Waits until a window that belongs to the program's has the focus."""

    def find():
        with suppress(BadWindow):
            window = active_window(desktop)
            return window if window and window.get_wm_transient_for() == program.window else None

    return wait_until(find, "a dialog of the window")


def wait_for_focus(desktop, program):
    wait_until(lambda: active_window(desktop) == program.window, "the dialog to close")


def is_dimmed(desktop, program):
    return look(desktop, program)[790, 5].max() < 250


def confirm_until(desktop, program, title, *keys):
    """GTK's dialog ignores Enter while it is still reading the folder."""

    def confirm():
        if active_window(desktop) != program.window:
            desktop.keys(*keys, "Return")
        return title in program.title

    wait_until(confirm, f"{title!r} in the title")


@pytest.fixture
def gnome(desktop):
    """The real portal with GTK's dialogs, which reach no printer."""
    desktop.environment |= {
        "XDG_CURRENT_DESKTOP": "GNOME",
        "GSETTINGS_BACKEND": "keyfile",
        "GTK_PRINT_BACKENDS": "file",
        "NO_AT_BRIDGE": "1",
    }
    desktop.start_bus(portal=True)
    return desktop


def test_saving_and_opening_through_the_real_portal(gnome):
    # Older portals take no folder for opening, and would show recent files.
    gnome.run("gsettings", "set", "org.gtk.Settings.FileChooser", "startup-mode", "cwd")
    program = launch(gnome)
    gnome.keys("ctrl+s")
    dialog_of(gnome, program)
    gnome.keys("ctrl+a")
    gnome.type("50% #1")
    confirm_until(gnome, program, "50% #1.nibline")
    assert succeed("convert", gnome.home / "50% #1.nibline", "-o", "-", "--format", "csv")

    shutil.copy(gnome.home / "50% #1.nibline", gnome.home / "other.nibline")
    wait_for_focus(gnome, program)
    gnome.keys("ctrl+o")
    dialog_of(gnome, program)
    # The last file in the home folder.
    confirm_until(gnome, program, "other.nibline", "End")
    assert program.errors == ""


def test_escape_in_either_window_closes_the_portals_dialog(gnome):
    program = launch(gnome)
    for is_in_ours in False, True:
        gnome.keys("ctrl+s")
        dialog = dialog_of(gnome, program)
        if is_in_ours:
            program.window.set_input_focus(X.RevertToParent, X.CurrentTime)
            gnome.display.sync()
        gnome.keys("Escape")
        clients = gnome.display.get_atom("_NET_CLIENT_LIST")
        root = gnome.display.screen().root
        wait_until(lambda: dialog.id not in root.get_full_property(clients, 0).value)  # noqa: B023
        wait_for_focus(gnome, program)
        wait_until(lambda: not is_dimmed(gnome, program), "the drawing")
    assert is_inked(look(gnome, program), *DOT)


def test_gnomes_dark_style_is_followed(gnome):
    def choose(scheme):
        gnome.run("gsettings", "set", "org.gnome.desktop.interface", "color-scheme", scheme)

    choose("prefer-dark")
    program = launch(gnome)
    wait_until(lambda: look(gnome, program)[3, 3].max() < 64, "dark controls")
    choose("default")
    wait_until(lambda: look(gnome, program)[3, 3].min() > 200, "light controls")
    choose("prefer-dark")
    wait_until(lambda: look(gnome, program)[3, 3].max() < 64, "dark controls again")


@pytest.fixture
def stand_in(desktop):
    desktop.start_bus()
    portal = desktop.start(sys.executable, Path(__file__).with_name("fake_portal.py"), desktop.home)
    written(desktop.home / "ready")
    return portal


def test_the_portal_is_told_the_name_folder_and_filters(desktop, stand_in):
    program = launch(desktop)
    desktop.keys("ctrl+s")
    asked = written(desktop.home / "SaveFile").read_text()
    assert f"'x11:{program.window.id:x}'" in asked
    assert f"'current_folder': <b'{desktop.home}'>" in asked
    assert "'current_name': <'Drawing.nibline'>" in asked
    assert "[('Supported files', [(0, '*.nibline'), (0, '*.NIBLINE')" in asked
    assert "('All files', [(0, '*')])" in asked


def test_the_next_dialog_takes_over_from_a_portal_that_dies(desktop, stand_in):
    (desktop.home / "bin").mkdir()
    zenity = desktop.home / "bin/zenity"
    zenity.write_text('#!/bin/sh\necho "$HOME/rescued"\n')
    zenity.chmod(0o755)
    program = launch(desktop)
    desktop.keys("ctrl+s")
    written(desktop.home / "SaveFile")
    stand_in.kill()
    program.wait_for_title("rescued.nibline")


def test_quitting_does_not_wait_for_the_portal(desktop, stand_in):
    program = launch(desktop)
    desktop.keys("ctrl+s")
    written(desktop.home / "SaveFile")
    program.process.send_signal(signal.SIGTERM)
    program.wait()
    assert "brings back the unsaved ink" in program.errors


@pytest.mark.parametrize("name", ["kdialog", "zenity"])
def test_a_dialog_program_is_in_front_and_has_the_filters(desktop, name):
    desktop.start_bus()
    program = launch(desktop, name, NO_AT_BRIDGE="1", GSK_RENDERER="cairo")
    desktop.keys("ctrl+s")
    dialog = dialog_of(desktop, program)
    (process,) = dialog.get_full_property(desktop.display.get_atom("_NET_WM_PID"), 0).value
    assert "*.nibline *.NIBLINE" in Path(f"/proc/{process}/cmdline").read_text()
    desktop.keys("ctrl+a")
    desktop.type("chosen")
    confirm_until(desktop, program, "chosen.nibline")


@pytest.mark.parametrize("address", [None, "autolaunch:", "unix:path=gone", "nonsense"])
def test_with_no_bus_none_is_launched_and_nothing_is_said(desktop, address):
    (desktop.home / "bin").mkdir()
    launcher = desktop.home / "bin/dbus-launch"
    launcher.write_text('#!/bin/sh\n: >"$HOME/launched"\n')
    launcher.chmod(0o755)
    program = launch(desktop, **({"DBUS_SESSION_BUS_ADDRESS": address} if address else {}))
    desktop.keys("ctrl+p")
    wait_until(lambda: is_dimmed(desktop, program), "the question about lp")
    assert program.errors == "" and not (desktop.home / "launched").exists()


def test_a_bus_that_never_answers_holds_nothing_up(desktop):
    path = desktop.server.directory / "silent"
    with socket.socket(socket.AF_UNIX) as silent:
        silent.bind(os.fspath(path))
        silent.listen()
        program = launch(desktop, DBUS_SESSION_BUS_ADDRESS=f"unix:path={path}")
        assert is_inked(look(desktop, program), *DOT)
        desktop.keys("ctrl+p")
        wait_until(lambda: is_dimmed(desktop, program), "the question about lp")


def test_the_window_outlives_its_bus(desktop):
    bus = desktop.start_bus()
    program = launch(desktop, NIBLINE_OWN_DIALOGS="1")
    desktop.keys("ctrl+p")
    wait_until(lambda: is_dimmed(desktop, program), "the question about lp")
    bus.kill()
    bus.wait()
    desktop.keys("Escape")
    save_as(desktop, program, "kept")
    assert program.errors == ""
