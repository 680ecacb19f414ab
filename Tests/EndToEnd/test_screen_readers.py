"""The window through AT-SPI, with the real registry on a private bus."""

from pathlib import Path

import numpy as np
import pytest
from documents import difference, pdf, poppler, view
from forms import form, values_of, widget
from rig import wait_until
from rig.hands import look, written
from rig.reader import Reader

FORM = form(
    widget("name", "/TU (Full name)"),
    widget("town", "/TU (Town)", (20, 60, 180, 80)),
    widget("agree", "/TU (I agree)", (20, 100, 30, 110), "Btn"),
    widget("signed", "/TU (Applicant)", (20, 200, 180, 240), "Sig"),
)


@pytest.fixture
def quiet_reader(desktop):
    desktop.environment["GSETTINGS_BACKEND"] = "memory"
    desktop.start_bus()
    return Reader(desktop)


@pytest.fixture
def reader(quiet_reader):
    quiet_reader.enable()
    return quiet_reader


def has_bridge(program):
    return "libatk" in Path(f"/proc/{program.process.pid}/maps").read_text()


def test_fill_sign_and_save_without_seeing(desktop, reader):
    (desktop.home / "form.pdf").write_bytes(FORM)
    program = desktop.launch("form.pdf")
    paper = reader.find("drawing area", "Paper", "focused")
    reader.wait_for_event(paper, "StateChanged", "focused", 1)

    desktop.keys("Tab")
    name = reader.find("entry", "Full name", "focused")
    reader.wait_for_event(name, "StateChanged", "focused", 1)
    desktop.type("A")
    reader.wait_for_event(name, "TextChanged", "insert", 0, "A")
    name.call("EditableText.InsertText", "isi", 1, "da", 2)
    reader.find("entry", "Town").call("EditableText.SetTextContents", "s", "Zürich")
    reader.find("check box", "I agree").press()
    reader.find("check box", "I agree", "checked")
    assert name.text == "Ada"
    assert name.call("Text.GetAttributeRun", "ib", 1, True) == ({}, 0, 3)

    reader.find("toggle button", "Signatures").press()
    reader.find("button", "Type one…").press()
    reader.find("entry", "Type your name", "focused")
    desktop.type("Ada Lovelace")
    desktop.keys("Return")
    reader.find("toggle button", "Place Signature", "checked")
    desktop.keys("F6")
    reader.find("button", "Sign here: Applicant", "focused")
    desktop.keys("Return")
    placed = reader.find("notification", "The signature is placed.")
    reader.wait_for_event(placed, "StateChanged", "showing", 1)

    reader.find("button", "Save").press()
    assert reader.find("entry", "Name", "focused").text == "form-signed.pdf"
    desktop.keys("Return")
    signed = written(desktop.home / "form-signed.pdf")
    assert values_of(signed).items() >= {"name": "Ada", "town": "Zürich", "agree": "/Yes"}.items()
    changed = difference(view(poppler, desktop.home / "form.pdf", 1), view(poppler, signed, 1))
    assert changed[400:480, 40:360].sum() > 300
    assert program.errors == ""


def test_a_drop_down_publishes_its_choice(desktop, reader):
    colours = "/TU (Colour) /Ff 131072 /Opt [(Red) (Green)] /V (Red)"
    (desktop.home / "form.pdf").write_bytes(form(widget("c", colours, (20, 60, 180, 80), "Ch")))
    desktop.launch("form.pdf")
    box = reader.find("combo box", "Colour")
    assert box.call("Accessible.GetAttributes")["valuetext"] == "Red"
    desktop.keys("Tab", "Down")
    wait_until(lambda: box.call("Accessible.GetAttributes")["valuetext"] == "Green", "the choice")


def test_a_password_is_never_told(desktop, reader):
    (desktop.home / "open.pdf").write_bytes(pdf())
    desktop.run("qpdf", "--encrypt", "qz", "qz", "256", "--", "open.pdf", "locked.pdf")
    reader.listen_to_keys()
    desktop.launch("locked.pdf")
    field = reader.find("password text", "Password needed", "focused")
    desktop.type("qz")
    wait_until(lambda: field.text == "••", "the dots")
    desktop.keys("Return")
    wait_until(lambda: reader.keys == ["*", "*", "Return"], "the keys")
    reader.find("button", "Take to Sign")
    assert {event[4] for event in reader.events if event[1] == "TextChanged"} == {"•"}


def test_a_slider_and_a_buttons_place(desktop, reader):
    program = desktop.launch("--view", "draw")
    program.place(100, 80, 900, 600)
    button = reader.find("button", "Pen settings…")
    on_screen, in_window = (button.call("Component.GetExtents", "u", kind) for kind in (0, 1))
    assert np.subtract(on_screen, in_window).tolist() == [100, 80, 0, 0]
    button.press()
    slider = reader.find("slider", "Width")
    before = slider.get("Value", "CurrentValue")
    assert slider.call("Component.GrabFocus")
    desktop.keys("Right")
    reader.wait_for_event(slider, "PropertyChange", "accessible-value")
    assert slider.get("Value", "CurrentValue") > before
    assert slider.call("Accessible.GetAttributes")["valuetext"].endswith(" px")


def test_the_bridge_is_loaded_only_once_it_is_asked_for(desktop, quiet_reader):
    program = desktop.launch()
    wait_until(lambda: quiet_reader.is_on_session_bus(program), "the program on the bus")
    program.sync()
    assert not has_bridge(program)
    quiet_reader.enable()
    quiet_reader.find("tool bar", "Toolbar")
    assert has_bridge(program)
    application = quiet_reader.nodes[0]
    quiet_reader.enable(False)
    wait_until(lambda: application.get("Accessible", "ChildCount") == 0, "the window to leave")
    assert program.errors == ""


def test_with_no_bus_nothing_is_loaded_or_said(desktop):
    program = desktop.launch()
    desktop.keys("Tab")
    program.sync()
    assert not has_bridge(program)
    assert program.errors == ""


def test_text_size_and_contrast_are_followed(desktop):
    program = desktop.launch("--view", "draw")

    def toolbar_edge():
        column = look(desktop, program)[:, 1].max(axis=1)
        return int(column.argmin()) + 1, int(column.min())

    daemon = desktop.start_settings_daemon({"Gtk/FontName": "Sans 16.5"})
    wait_until(lambda: toolbar_edge()[0] == 78, "a toolbar half as high again")
    daemon.publish({"Net/ThemeName": "HighContrast"})
    wait_until(lambda: toolbar_edge() == (52, 0), "a black edge")
