"""What is left when the real program is killed, or its files are taken from under it."""

import signal

import numpy as np
import pytest
from command_line import PROGRAM
from rig import wait_until
from rig.hands import answer, click, drag, is_inked, line, look, samples_in, save_as

NOTICE_ROW = 765


def logs(desktop):
    return list(desktop.home.glob(".local/state/nibline/recovery/*"))


def recovered(desktop):
    desktop.run(PROGRAM, "recover", "-o", "back.nibline")
    return samples_in(desktop.home / "back.nibline")


def wait_for_notice(desktop, program):
    """The columns of the notice's blue key, or else of the whole notice."""
    wait_until(
        lambda: look(desktop, program)[NOTICE_ROW - 8 : NOTICE_ROW + 16, 640].min() < 100,
        "a notice",
    )
    row = look(desktop, program)[NOTICE_ROW - 12].astype(int)
    return (row[:, 2] - row[:, 0] > 120).nonzero()[0]


def test_kill_with_the_pen_down_loses_nothing_once_it_has_rested(desktop):
    program = desktop.launch("--view", "draw")
    drag(desktop.tablet.stylus, line((100, 200), (300, 200)))
    drag(desktop.tablet.stylus, line((100, 300), (300, 300), 30), lift=False)
    program.sync()

    def is_logged():
        """Recovers from a copy, since the window holds its own log."""
        copy = desktop.home / "copy/nibline/recovery"
        copy.mkdir(parents=True, exist_ok=True)
        for log in logs(desktop):
            (copy / log.name).write_bytes(log.read_bytes())
        state = {"XDG_STATE_HOME": str(desktop.home / "copy")}
        command = f"'{PROGRAM}' recover -o - --format csv 2>/dev/null | wc -l"
        return int(desktop.run("sh", "-c", command, env=state)) == 51

    wait_until(is_logged, "the log")
    assert [log.stat().st_mode & 0o777 for log in logs(desktop)] == [0o600]
    program.process.kill()
    program.wait()
    assert [len(stroke) for stroke in recovered(desktop)] == [20, 30]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_the_next_launch_offers_the_work_without_blocking_the_pen(desktop, number):
    program = desktop.launch("--view", "draw")
    drag(desktop.tablet.stylus, line((100, 200), (300, 200)))
    program.sync()
    program.process.send_signal(number)
    assert program.wait() == 1 and "nibline recover" in program.errors

    program = desktop.launch()
    key = wait_for_notice(desktop, program)
    drag(desktop.tablet.stylus, line((100, 400), (300, 400)))
    assert is_inked(look(desktop, program), 200, 400)
    desktop.keys("ctrl+z")
    click(desktop, (key.mean(), NOTICE_ROW))
    wait_until(lambda: is_inked(look(desktop, program), 200, 200), "the recovered ink")
    assert program.title.startswith("*")
    save_as(desktop, program, "kept")
    wait_until(lambda: not logs(desktop), "the logs to go")


def test_a_lost_display_is_one_line_and_keeps_the_ink(desktop):
    program = desktop.launch()
    drag(desktop.tablet.stylus, line((100, 200), (300, 200)), lift=False)
    program.sync()
    program.window.kill_client()
    desktop.display.sync()
    assert program.wait() == 1
    (message,) = program.errors.splitlines()
    assert "lost the connection" in message
    assert [len(stroke) for stroke in recovered(desktop)] == [20]


def test_closing_keeps_the_drawing_for_the_next_launch_and_new_discards_it(desktop):
    program = desktop.launch()
    click(desktop, (200, 200))
    wait_until(lambda: logs(desktop), "the log")
    assert desktop.run(PROGRAM, "recover") == b""
    program.close()
    assert program.wait() == 0
    program = desktop.launch()
    wait_until(lambda: is_inked(look(desktop, program), 200, 200), "the drawing")
    desktop.keys("ctrl+n", "Tab", "Tab", "Return")
    program.close()
    assert program.wait() == 0 and not logs(desktop)


def test_undoing_everything_leaves_no_log_and_a_panel_does_not_stop_closing(desktop):
    program = desktop.launch()
    click(desktop, (200, 200))
    wait_until(lambda: logs(desktop), "the log")
    desktop.keys("ctrl+z", "F1")
    wait_until(lambda: not logs(desktop), "the log to go")
    program.close()
    assert program.wait() == 0


def test_a_crash_leaves_a_note_that_the_next_launch_mentions(desktop):
    program = desktop.launch("--view", "draw")
    program.process.send_signal(signal.SIGSEGV)
    assert program.wait() == -signal.SIGSEGV
    (note,) = desktop.home.glob(".local/state/nibline/**/*crash*.txt")
    assert "SIGSEGV" in note.read_text()
    wait_for_notice(desktop, desktop.launch("--view", "draw"))


def test_a_failed_save_leaves_the_drawing_unsaved(desktop):
    program = desktop.launch("--view", "draw")
    click(desktop, (200, 200))
    desktop.keys("ctrl+s")
    program.sync()
    answer(desktop, "no such folder/plan")
    wait_for_notice(desktop, program)
    assert program.title.startswith("*") and logs(desktop)


def test_reopening_the_same_file_shows_what_was_just_saved(desktop):
    program = desktop.launch("--view", "draw")
    click(desktop, (200, 200))
    path = save_as(desktop, program, "plan")
    click(desktop, (300, 200))
    program.drop([path])
    wait_until(lambda: look(desktop, program)[3, 3].max() < 200, "the question")
    undo = np.s_[10:42, 1000:1150]
    desktop.keys("Return")
    wait_until(lambda: look(desktop, program)[undo].min() > 100, "a fresh history")
    assert all(is_inked(look(desktop, program), x, 200) for x in (200, 300))
    assert len(samples_in(path)) == 2


def test_a_file_that_changed_on_disk_is_not_overwritten_unasked(desktop):
    program = desktop.launch("--view", "draw")
    click(desktop, (200, 200))
    path = save_as(desktop, program, "shared")
    path.write_text("somebody else's work")
    click(desktop, (300, 200))
    desktop.keys("ctrl+s")
    assert look(desktop, program)[3, 3].max() < 200
    assert path.read_text() == "somebody else's work"
    desktop.keys("Tab", "Tab", "Return")
    wait_until(lambda: not program.title.startswith("*"), "the save")
    assert len(samples_in(path)) == 2
