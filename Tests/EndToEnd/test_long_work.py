"""Progress on a terminal, and stopping a command that takes long."""

import os
import pty
import re
import select
import signal
import subprocess

import pytest
from command_line import PROGRAM
from rig.waiting import PATIENCE


@pytest.fixture
def terminal():
    ends = pty.openpty()
    yield ends
    for end in ends:
        os.close(end)


def read_until(screen, pattern):
    shown = b""
    while not re.search(pattern, shown):
        assert select.select([screen], [], [], PATIENCE)[0], shown
        shown += os.read(screen, 4096)
    return shown


@pytest.fixture(scope="module")
def scribble(tmp_path_factory):
    """Takes many seconds to write as a PDF, though no test waits for that."""
    path = tmp_path_factory.mktemp("long") / "scribble.csv"
    rows = (f"{n // 40},{n * 8},{n * 37 % 1009},{n * n % 997}\n" for n in range(400_000))
    path.write_text("stroke,t,x,y\n" + "".join(rows))
    return path


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_long_work_shows_progress_and_stops_without_a_trace(scribble, terminal, tmp_path, number):
    screen, stderr = terminal
    command = [PROGRAM, "convert", scribble, "-o", tmp_path / "out.pdf"]
    with subprocess.Popen(
        command, stderr=stderr, env={}, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as process:
        try:
            read_until(screen, rb"\rnibline: \w+ \d+%\x1b\[K")
        finally:
            process.send_signal(number)
        assert process.wait(PATIENCE) == -number
    read_until(screen, rb"\r\x1b\[K$")
    assert not list(tmp_path.iterdir())


def test_progress_is_never_written_to_a_pipe_or_a_file(scribble, terminal, tmp_path):
    """The one on the terminal starts later, and so shows that both have taken long enough."""
    screen, stderr = terminal
    command = [PROGRAM, "convert", scribble, "-o", tmp_path / "out.pdf"]
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE, env={}) as piped,
        subprocess.Popen(command, stderr=stderr, env={}) as shown,
    ):
        try:
            read_until(screen, rb"(?s)(%.*){3}")
        finally:
            piped.kill()
            shown.kill()
        assert piped.stderr.read() == b""
