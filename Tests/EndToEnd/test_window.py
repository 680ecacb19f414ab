"""The mirror window on a real X server."""

import math
import os
import random
from pathlib import Path

import numpy as np
import pytest
from command_line import SAMPLE, fail, succeed
from documents import pdf
from rig import Xvfb, wait_until
from rig.hands import (
    DRAW_TOP,
    MIRROR_LEFT,
    MIRROR_RIGHT,
    TOGGLES,
    answer,
    click,
    decode,
    drag,
    is_inked,
    line,
    look,
    samples_in,
    save_as,
    written,
)


def within(corner, places):
    return [(corner[0] + x, corner[1] + y) for x, y in places]


def test_draw_toggle_save_reopen_and_export(desktop):
    program = desktop.launch()
    drag(desktop.tablet.stylus, within(MIRROR_LEFT, line((50, 100), (300, 100))))
    drag(desktop.tablet.mouse, within(MIRROR_RIGHT, line((50, 200), (300, 200))))
    picture = look(desktop, program)
    for corner in MIRROR_LEFT, MIRROR_RIGHT:
        places = within(corner, [(170, 100), (170, 150), (170, 200)])
        assert [is_inked(picture, *place) for place in places] == [True, False, True]
    assert program.title.startswith("*Untitled")

    for name in "Hermite", "Simple":
        click(desktop, TOGGLES[name])
        alone = look(desktop, program)
        assert is_inked(alone, MIRROR_LEFT[0] + 170, MIRROR_LEFT[1] + 100)
        assert not is_inked(alone, MIRROR_RIGHT[0] + 170, MIRROR_RIGHT[1] + 100)
    click(desktop, TOGGLES["Mirror"])
    assert is_inked(look(desktop, program), MIRROR_RIGHT[0] + 170, MIRROR_RIGHT[1] + 100)

    desktop.keys("ctrl+t")
    wait_until(lambda: is_inked(look(desktop, program), 170, DRAW_TOP + 100), "the ink in Draw")
    taken = look(desktop, program)
    path = save_as(desktop, program, "Plan 3.1 final")
    program.close()
    assert (program.wait(), program.errors) == (0, "")

    program = desktop.launch(path)
    assert np.array_equal(look(desktop, program)[DRAW_TOP:700], taken[DRAW_TOP:700])
    for name in "out.png", "out.svg", "out.pdf":
        desktop.keys("ctrl+e", "Return")
        program.sync()
        answer(desktop, name)
        written(desktop.home / name)
    for kind in "png", "svg":
        exported = (desktop.home / f"out.{kind}").read_bytes()
        assert exported == succeed("convert", path, "-o", "-", "--format", kind)
    assert 250 < decode((desktop.home / "out.png").read_bytes()).shape[1] < 290


def test_hermite_rounds_a_sparse_loop_that_simple_cuts(desktop):
    program = desktop.launch()

    def round_loop(turn):
        return 300 + 200 * math.cos(turn * math.tau), 300 + 200 * math.sin(turn * math.tau)

    drag(desktop.tablet.stylus, within(MIRROR_LEFT, [round_loop(i / 10) for i in range(11)]))
    picture, (x, y) = look(desktop, program), round_loop(0.45)
    assert is_inked(picture, MIRROR_LEFT[0] + x, MIRROR_LEFT[1] + y)
    assert not is_inked(picture, MIRROR_RIGHT[0] + x, MIRROR_RIGHT[1] + y)


def test_a_burst_of_motion_loses_no_sample(desktop):
    program = desktop.launch()
    places = [(100.25 + i % 400, 200.5 + i // 400 * 8 + i % 2) for i in range(5001)]
    drag(desktop.tablet.stylus, places)
    (stroke,) = samples_in(save_as(desktop, program, "burst"))
    assert stroke[:, :2] + MIRROR_LEFT == pytest.approx(np.array(places), abs=0.03)


@pytest.mark.parametrize("env", [{}, {"NIBLINE_NO_SHM": "1"}])
def test_incremental_painting_equals_a_full_redraw(desktop, env):
    program, chance = desktop.launch("--view", "natural,spring", env=env), random.Random(3)
    for step in range(24):
        desktop.keys(chance.choice("pppxe"))
        places = [(chance.uniform(40, 330), chance.uniform(110, 440)) for _ in range(5)]
        drag(desktop.tablet.stylus, places, chance.uniform(0.2, 1), lift=step % 7 != 3)
        if step % 7 == 3:
            desktop.keys("Escape")
            desktop.tablet.stylus.up(*places[-1])
        if step % 5 == 4:
            desktop.keys("ctrl+z")
        if step % 8 == 6:
            program.place(0, 0, 700, 500)
            program.place(0, 0, 1280, 800)
    wait_until(lambda: np.array_equal(look(desktop, program), look(desktop, program)))
    painted = look(desktop, program)[DRAW_TOP:].astype(int)
    assert (painted < 100).sum() > 5000
    desktop.keys("2")
    program.sync()
    desktop.keys("1")
    wait_until(
        lambda: abs(look(desktop, program)[DRAW_TOP:] - painted).max() < 48, "equal pictures"
    )


def test_closing_with_an_unsaved_document_in_sign_asks_first(desktop):
    (desktop.home / "form.pdf").write_bytes(pdf())
    program = desktop.launch("form.pdf", "--room", "sign")
    wait_until(lambda: look(desktop, program)[400, 640].min() > 250, "the page")
    drag(desktop.tablet.stylus, line((600, 400), (700, 400)))
    program.close()
    program.sync()
    desktop.keys("Escape")
    assert is_inked(look(desktop, program), 650, 400)
    program.close()
    program.sync()
    desktop.keys("Return")
    program.sync()
    answer(desktop, "kept")
    assert program.wait() == 0
    assert (desktop.home / "kept.pdf").read_bytes() != pdf()


def test_core_events_draw_too(xvfb):
    program = xvfb.launch("--view", "draw", env={"NIBLINE_CORE_INPUT": "1"})
    xvfb.run("xdotool", "mousemove", "100", "200", "mousedown", "1")
    xvfb.run("xdotool", "mousemove", "300", "200", "mouseup", "1")
    assert is_inked(look(xvfb, program), 200, 200)


def test_the_last_room_and_pen_come_back(desktop):
    program = desktop.launch()
    desktop.keys("ctrl+2", "2")
    program.close()
    assert program.wait() == 0
    program = desktop.launch()
    drag(desktop.tablet.mouse, line((600, 300), (700, 300)))
    red, _, blue = look(desktop, program)[300, 640]
    assert red < 60 and blue > 200


def test_a_dropped_file_opens(desktop):
    program = desktop.launch()
    assert program.drop([SAMPLE])
    program.wait_for_title(SAMPLE.name)
    assert program.window.get_wm_class() == ("nibline", "Nibline")
    wait_until(lambda: (look(desktop, program)[DRAW_TOP:] < 100).sum() > 5000, "its ink")


def test_dark_controls_keep_white_paper(start_desktop):
    desktop = start_desktop(Xvfb((1280, 800)))
    picture = look(desktop, desktop.launch(env={"GTK_THEME": "Adwaita:dark"}))
    assert picture[3, 3].max() < 64 and picture[400, 300].min() == 255


def test_the_desktops_file_dialog_is_used(desktop, tmp_path):
    zenity = tmp_path / "zenity"
    zenity.write_text('#!/bin/sh\nprintf "%s\\n" "$@" > "$0.arguments"\necho "$HOME/chosen 1.2"\n')
    zenity.chmod(0o755)
    program = desktop.launch(env={"PATH": str(tmp_path), "NIBLINE_OWN_DIALOGS": ""})
    click(desktop, (200, 200))
    desktop.keys("ctrl+s")
    program.wait_for_title("chosen 1.2.nibline")
    assert "--save" in (tmp_path / "zenity.arguments").read_text().splitlines()


def test_the_drawing_waits_for_the_desktops_file_dialog_until_it_is_cancelled(desktop, tmp_path):
    zenity = tmp_path / "zenity"
    zenity.write_text('#!/bin/sh\necho $$ > "$0.new"; mv "$0.new" "$0.pid"; exec sleep 600\n')
    zenity.chmod(0o755)
    program = desktop.launch(env={"PATH": f"{tmp_path}:{os.defpath}", "NIBLINE_OWN_DIALOGS": ""})
    click(desktop, (200, 200))
    desktop.keys("ctrl+s")
    child = Path("/proc", written(tmp_path / "zenity.pid").read_text().strip())
    desktop.keys("ctrl+z", "Escape")
    wait_until(lambda: not child.exists(), "the dialog to end")
    assert is_inked(look(desktop, program), 200, 200)


def test_what_stops_the_window_opening_is_one_line(tmp_path):
    assert "display" in fail(1).lower()
    assert "missing.nibline" in fail(1, tmp_path / "missing.nibline")
    assert "compare, draw or sign" in fail(2, "--room", "attic")
    assert "choose from" in fail(2, "--view", "hermite,nope")
    assert "at most 9" in fail(2, "--view", ",".join(["simple"] * 10))
