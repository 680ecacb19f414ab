"""Filling in, highlighting and printing a form in the real window."""

import sys
from pathlib import Path

import numpy as np
import pytest
from documents import pdf
from forms import form, text_of, values_of, widget
from rig import wait_until
from rig.hands import drag, line, look, written

RED_NAME = widget("name", "/DA (/Helv 14 Tf 1 0 0 rg)")


def count(picture, colour):
    return (np.abs(picture.astype(int) - colour).max(axis=2) < 12).sum()


@pytest.fixture
def filled(desktop):
    """A window whose form holds a name. It has a bus of its own, with no portal on it."""
    (desktop.home / "form.pdf").write_bytes(
        form(RED_NAME, widget("agree", "", (20, 60, 30, 70), "Btn"))
    )
    desktop.start_bus()
    spooler = desktop.home / "lp"
    spooler.write_text('#!/bin/sh\ncat >part && mv part "spooled-$2.pdf"\n')
    spooler.chmod(0o755)
    program = desktop.launch(
        "form.pdf", env={"PATH": f"{desktop.home}:{desktop.environment['PATH']}"}
    )
    desktop.keys("Tab")
    desktop.type("Ada")
    wait_until(lambda: count(look(desktop, program), (255, 0, 0)) > 300, "the value")
    return program


def test_fill_in_and_save_by_keyboard(desktop, filled):
    desktop.keys("Tab", "space", "ctrl+s")
    filled.sync()
    desktop.keys("Return")
    assert values_of(written(desktop.home / "form-signed.pdf")) == {"name": "Ada", "agree": "/Yes"}


def test_printing_through_the_portal(desktop, filled):
    desktop.start(sys.executable, Path(__file__).with_name("fake_portal.py"), desktop.home)
    written(desktop.home / "ready")
    desktop.keys("ctrl+p")
    assert text_of(written(desktop.home / "printed-form.pdf")) == "Ada"
    assert (desktop.home / "parent").read_text().startswith("x11:")


def test_a_failure_of_the_portal_to_print_is_shown(desktop, filled):
    (desktop.home / "jammed").touch()
    desktop.start(sys.executable, Path(__file__).with_name("fake_portal.py"), desktop.home)
    written(desktop.home / "ready")
    desktop.keys("ctrl+p")

    def red_at_the_foot():
        foot = look(desktop, filled)[-120:].astype(int)
        return ((foot[..., 0] - foot[..., 1]) > 80).sum() > 2000

    wait_until(red_at_the_foot, "the error")


def test_printing_with_lp(desktop, filled):
    desktop.keys("ctrl+p")
    wait_until(lambda: look(desktop, filled)[3, 3].max() < 200, "the question")
    desktop.keys("Return")
    assert text_of(written(desktop.home / "spooled-form.pdf")) == "Ada"


def test_black_print_stays_black_under_the_highlighter(desktop):
    (desktop.home / "bar.pdf").write_bytes(pdf(content=b"0 0 100 300 re f"))
    program = desktop.launch("bar.pdf")
    wait_until(lambda: look(desktop, program)[400, 200].max() == 0, "the page")
    desktop.keys("h")
    program.sync()
    drag(desktop.tablet.mouse, line((150, 400), (800, 400)))
    wait_until(lambda: look(desktop, program)[400, 700, 2] < 200, "the highlight")
    assert look(desktop, program)[400, 200].max() == 0
