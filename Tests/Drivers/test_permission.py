"""An account that cannot read the touchpad, a real polkit, and the helper."""

import fcntl
import os
import socket
import stat
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import account
import numpy as np
import pytest
from account import AS_USER, HELPER, PASSWORD, PREFIX, UID, Agent
from command_line import PROGRAM, ROOT
from evdev import ecodes
from kernel_devices import LETTER_KEYS, Pen, Touchpad, keyboard
from pad import LOOPS, finish, is_held, wait_for_grab
from PIL import Image
from rig import wait_until
from rig.hands import look, written
from test_places_window import lit_place, middle_of_new_ink

W9 = ROOT.parent / "shared/forms/irs-w9.pdf"


@pytest.fixture(scope="module", autouse=True)
def system():
    with ExitStack() as cleanup:
        account.add_account()
        account.install()
        account.describe_session()
        account.start_polkit(cleanup)
        yield


@pytest.fixture
def tmp_path():
    """pytest's own is inside a folder that only root can enter."""
    folder = Path(tempfile.mkdtemp())
    os.chown(folder, UID, UID)
    return folder


def launch(desktop, *arguments, is_local=True, path=PREFIX / "bin/nibline"):
    program = desktop.launch(*AS_USER[1:], path, *arguments, program=Path(AS_USER[0]))
    if is_local:
        account.seat(program.process.pid)
    return program


def notice(desktop, program):
    """Waits for an error, and reads it off the screen."""

    def find():
        picture = look(desktop, program)
        rows, columns = np.nonzero((picture == (0x8F, 0x20, 0x18)).all(axis=2))
        if len(rows):
            return [
                picture[rows.min() + 4 : rows.max() - 4, columns.min() + 6 : columns.max() - 40]
            ]

    image = Image.fromarray(255 - wait_until(find, "an error")[0][:, :, 1])
    image.resize((image.width * 3, image.height * 3), Image.BICUBIC).save(
        desktop.home / "notice.png"
    )
    words = desktop.run("tesseract", "notice.png", "-", "--psm", "6", env={"OMP_THREAD_LIMIT": "1"})
    return " ".join(words.decode().split())


def access(path):
    status = os.stat(path)
    return status.st_mode, status.st_uid, status.st_gid, os.listxattr(path)


def descriptors(program):
    return [str(link.resolve()) for link in Path(f"/proc/{program.process.pid}/fd").iterdir()]


def test_each_use_needs_the_password_and_nothing_lasts(desktop, touchpad):
    before = access(touchpad.path)
    assert subprocess.run([*AS_USER, "test", "-r", touchpad.path]).returncode == 1
    program = launch(desktop, "capture", "-o", "ink.csv")
    agent = Agent(program.process.pid, desktop.cleanup)
    desktop.keys("ctrl+shift+f")
    assert "follow your finger on the touchpad" in agent.answer(PASSWORD)
    wait_for_grab(touchpad, program)
    touchpad.stroke(LOOPS)
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    assert "Uid:" + f"\t{UID}" * 4 in status and access(touchpad.path) == before
    assert touchpad.path in descriptors(program)
    desktop.keys("Escape")
    wait_until(lambda: touchpad.path not in descriptors(program), "the device to be closed")

    desktop.keys("ctrl+shift+f")
    agent.answer("a wrong password")
    assert "Permission to read the touchpad was refused" in notice(desktop, program)
    assert not is_held(touchpad, program)

    # Escape also takes the question back.
    desktop.keys("ctrl+shift+f")
    agent.wait_for("Password:")
    desktop.keys("Escape")
    tasks = Path(f"/proc/{program.process.pid}")
    asking = ["pgrep", "--parent", tasks.name]
    wait_until(lambda: subprocess.run(asking).returncode == 1, "pkexec to end")
    assert len(finish(desktop, program)) == 1


@pytest.mark.parametrize(
    ("situation", "words"),
    [
        ({"is_local": False}, "was refused"),
        ({}, "no polkit agent is running"),
        ({"path": PROGRAM}, "must be installed for all users"),
    ],
    ids=["not-at-the-machine", "no-agent", "not-installed"],
)
def test_a_refusal_says_why(desktop, touchpad, situation, words):
    program = launch(desktop, "capture", "-o", "ink.csv", **situation)
    desktop.keys("ctrl+shift+f")
    assert words in notice(desktop, program)


@pytest.mark.skipif(not W9.exists(), reason="needs ../shared/forms")
def test_a_w9_is_signed_and_saved_in_seven_actions_with_the_password(desktop, touchpad):
    form = desktop.home / "form.pdf"
    form.write_bytes(W9.read_bytes())
    program = launch(desktop, form.name)
    agent = Agent(program.process.pid, desktop.cleanup)
    desktop.keys("F6")
    wait_until(lambda: lit_place(look(desktop, program)), "the place")
    desktop.keys("ctrl+shift+f")
    agent.answer(PASSWORD)
    wait_for_grab(touchpad, program)
    touchpad.stroke(LOOPS)
    program.sync()
    desktop.keys("Return")
    wait_for_grab(touchpad, program, False)
    program.wait_for_title("*")
    desktop.keys("ctrl+s")
    program.sync()
    desktop.keys("Return")
    x, y = middle_of_new_ink(written(desktop.home / "form-signed.pdf"), 1)
    assert 115 < x < 380 and 570 < y < 605


def hand_over(path):
    """The helper's status and complaint, and the descriptors that it sent."""
    ours, theirs = socket.socketpair()
    with ours:
        with theirs:
            result = subprocess.run([HELPER, path], stdin=theirs, capture_output=True, text=True)
        return result.returncode, result.stderr, socket.recv_fds(ours, 1, 1)[1]


def test_the_helper_gives_a_touchpad_for_reading_only():
    with Touchpad() as touchpad:
        status, complaint, (descriptor,) = hand_over(touchpad.path)
        assert (status, complaint) == (0, "")
        assert os.fstat(descriptor).st_rdev == os.stat(touchpad.path).st_rdev
        assert fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY
        os.close(descriptor)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (keyboard, "has a keyboard's keys"),
        (lambda: Touchpad(keys=[ecodes.BTN_LEFT, *LETTER_KEYS]), "has a keyboard's keys"),
        (lambda: Touchpad(keys=[ecodes.KEY_NUMERIC_1]), "has a keyboard's keys"),
        (Pen, "not a touchpad"),
    ],
    ids=["keyboard", "both", "keypad", "tablet"],
)
def test_the_helper_refuses_other_devices(make, cause):
    with make() as device:
        assert hand_over(device.path) == (1, f"open-touchpad: {device.path}: {cause}\n", [])


def test_the_helper_refuses_links_and_other_paths(tmp_path):
    with Touchpad() as touchpad, ExitStack() as cleanup:
        link, file, null = (Path(f"/dev/input/event90{number}") for number in range(3))
        for path in link, file, null:
            cleanup.callback(path.unlink)
        link.symlink_to(touchpad.path)
        (tmp_path / "link").symlink_to(touchpad.path)
        file.touch()
        os.mknod(null, stat.S_IFCHR, os.stat("/dev/null").st_rdev)
        detour = touchpad.path.replace("/input/", "/input/../input/")
        others = [file, null, tmp_path / "link", detour, f"{touchpad.path}/", "/dev/input", ""]
        causes = {link: "is a link", "/dev/input/event999": "No such file or directory"}
        for path, cause in (causes | dict.fromkeys(others, "not an input node")).items():
            assert hand_over(path) == (1, f"open-touchpad: {path}: {cause}\n", [])
