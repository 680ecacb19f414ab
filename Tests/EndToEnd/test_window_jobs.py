"""Work that takes long, in the real window: it shows, it can be cancelled, and it ends with us."""

import os
import resource
import shutil
import signal
from pathlib import Path

import pytest
from PIL import Image
from rig import wait_until
from rig.hands import answer, drag, line, look, written


@pytest.fixture
def stalling(desktop, tmp_path):
    """Launches on a PDF whose first rendering never ends. Gives the program and that child."""
    for name, color in ("slow", "white"), ("next", (0, 200, 0)):
        Image.new("RGB", (600, 800), color).save(desktop.home / f"{name}.pdf")
    script = tmp_path / "pdftoppm"
    script.write_text(
        f'#!/bin/sh\n[ -e "$0.pid" ] && exec {shutil.which("pdftoppm")} "$@"\n'
        'echo $$ > "$0.new"; mv "$0.new" "$0.pid"; exec sleep 600\n'
    )
    script.chmod(0o755)
    program = desktop.launch("slow.pdf", env={"PATH": f"{tmp_path}:{os.defpath}"})
    return program, Path("/proc", written(tmp_path / "pdftoppm.pid").read_text().strip())


def shows_notice(desktop, program, top=700):
    return (look(desktop, program)[top : top + 44, 300:800].max(axis=2) < 70).mean() > 0.15


def test_a_slow_page_says_that_it_is_loading_and_escape_ends_it(desktop, stalling):
    program, child = stalling
    wait_until(lambda: shows_notice(desktop, program), "the notice")
    desktop.keys("Escape")
    wait_until(lambda: not child.exists(), "the child to end")
    wait_until(lambda: not shows_notice(desktop, program), "the notice to go")


def test_a_slow_page_holds_up_no_other_document(desktop, stalling):
    program, child = stalling
    program.drop([desktop.home / "next.pdf"])
    wait_until(lambda: look(desktop, program)[400, 500, 0] < 40, "the next document")
    wait_until(lambda: not child.exists(), "the stale child to end")


def test_no_child_outlives_quit(desktop, stalling):
    program, child = stalling
    program.close()
    assert program.wait() == 0 and not child.exists()


def test_a_long_export_shows_progress_and_escape_leaves_no_file(desktop):
    rows = (f"{i // 40},{i},{i * 7 % 900},{i * i % 300}" for i in range(400_000))
    (desktop.home / "dense.csv").write_text("stroke,t,x,y\n" + "\n".join(rows))
    program = desktop.launch("dense.csv")
    desktop.keys("ctrl+e", "Return")
    answer(desktop, "dense.pdf")
    wait_until(lambda: shows_notice(desktop, program, top=740), "progress")
    desktop.keys("Escape")
    program.close()
    assert program.wait() == 0
    assert [path.name for path in desktop.home.iterdir() if path.is_file()] == ["dense.csv"]


def test_a_signal_with_a_full_state_disk_promises_no_recovery(desktop):
    program = desktop.launch("--view", "draw")
    resource.prlimit(program.process.pid, resource.RLIMIT_FSIZE, (150, 150))
    drag(desktop.tablet.mouse, line((100, 200), (300, 260), 200))
    program.sync()
    program.process.send_signal(signal.SIGTERM)
    assert program.wait() == 1
    assert "is lost" in program.errors and "brings back" not in program.errors
