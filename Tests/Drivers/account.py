"""An ordinary account, an installed Nibline and a real polkit, all in the guest's memory."""

import os
import pty
import select
import shutil
import subprocess
import termios
from contextlib import ExitStack
from pathlib import Path

from command_line import PROGRAM, ROOT
from rig import wait_until

USER, UID, PASSWORD = "signer", 4321, "a test password"
PREFIX = Path("/usr/local")
HELPER = PREFIX / "libexec/nibline/open-touchpad"
AS_USER = ["setpriv", f"--reuid={UID}", f"--regid={UID}", "--clear-groups"]
SESSION = Path(f"/sys/fs/cgroup/user.slice/user-{UID}.slice/session-1.scope")


def call(*command, **options) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def cover(path: str, text: str) -> None:
    """Puts a file in front of one of the host's, which the guest cannot write."""
    copy = Path("/run") / Path(path).name
    copy.write_text(text)
    call("mount", "--bind", copy, path)


def add_account() -> None:
    hashed = call("/busybox", "mkpasswd", "-m", "sha256", PASSWORD).strip()
    cover("/etc/passwd", Path("/etc/passwd").read_text() + f"{USER}:x:{UID}:{UID}::/:/bin/sh\n")
    cover("/etc/shadow", f"root:*:19000::::::\n{USER}:{hashed}:19000::::::\n")


def install() -> None:
    """Debian 12's polkit reads actions only under /usr, where the package puts them."""
    actions = "/usr/share/polkit-1/actions"
    for folder in PREFIX, "/etc/polkit-1/rules.d":
        call("mount", "-t", "tmpfs", "-o", "mode=755", "none", folder)
    call("Packaging/installed-files", "add", PREFIX, "/", cwd=ROOT)
    shutil.copy(PROGRAM, PREFIX / "bin/nibline")
    shutil.copy(f"{actions}/org.freedesktop.policykit.policy", PREFIX / "share/polkit-1/actions")
    call("mount", "--bind", PREFIX / "share/polkit-1/actions", actions)


def describe_session() -> None:
    """The guest has no logind, so this writes the records by which polkit knows a local login."""
    call("mount", "-t", "cgroup2", "none", "/sys/fs/cgroup")
    SESSION.mkdir(parents=True)
    records = {
        "sessions/1": f"UID={UID}\nUSER={USER}\nACTIVE=1\nSTATE=active\nREMOTE=0\nSEAT=seat0\n",
        "seats/seat0": f"ACTIVE=1\nACTIVE_UID={UID}\n",
        f"users/{UID}": f"NAME={USER}\nSTATE=active\n",
    }
    for name, text in records.items():
        path = Path("/run/systemd") / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    Path("/run/systemd/machines").mkdir()


def start_polkit(cleanup: ExitStack) -> None:
    Path("/run/dbus").mkdir(exist_ok=True)
    bus = ["dbus-daemon", "--system", "--nofork", "--nopidfile", "--nosyslog"]
    cleanup.callback(subprocess.Popen(bus).kill)
    wait_until(Path("/run/dbus/system_bus_socket").exists, "the system bus")
    cleanup.callback(subprocess.Popen(["/usr/lib/polkit-1/polkitd"]).kill)
    call("gdbus", "wait", "--system", "--timeout", "120", "org.freedesktop.PolicyKit1")


def seat(process: int) -> None:
    """Moves a process into the local login."""
    (SESSION / "cgroup.procs").write_text(str(process))


class Agent:
    """polkit's own text agent, which asks for the password on behalf of one process."""

    def __init__(self, process: int, cleanup: ExitStack) -> None:
        self.said = ""
        self._terminal, other_end = pty.openpty()
        ready, notify = os.pipe()
        command = ["pkttyagent", "--process", str(process), "--notify-fd", str(notify)]
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], other_end)
        agent = subprocess.Popen(
            ["setsid", "--ctty", *AS_USER, *command],
            pass_fds=[notify],
            preexec_fn=lambda: seat(os.getpid()),
            **streams,
        )
        cleanup.callback(agent.kill)
        os.close(notify)
        os.read(ready, 1)

    def wait_for(self, words: str) -> str:
        """Returns what it has said since the last time."""

        def has_said() -> bool:
            if select.select([self._terminal], [], [], 0)[0]:
                self.said += os.read(self._terminal, 4096).decode()
            return words in self.said

        wait_until(has_said, f"{words!r} from the agent")
        said, self.said = self.said, ""
        return said

    def answer(self, password: str) -> str:
        """Returns the question."""
        question = self.wait_for("Password:")
        # It throws away what is typed before it turns the echo off.
        wait_until(lambda: not termios.tcgetattr(self._terminal)[3] & termios.ECHO, "no echo")
        os.write(self._terminal, f"{password}\n".encode())
        return question
