#!/usr/bin/env python3
"""Lists the functions that a launch and a few strokes run, for the linker to put side by side.

Scattered through the program, they would bring nearly all of it into memory.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import islice
from pathlib import Path

from ink_probe import Rect, scribble
from virtual_tablet import Pointer, Tablet, run_script
from watched_window import WatchedWindow

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = os.environ.get("NIBLINE", str(ROOT / ".build/release/nibline"))
PAPER = Rect(140, 200, 680, 700)
# Strokes are long and few, so that what each sample needs stands out from what each stroke does.
STROKE_SAMPLES = 1500
# Functions that every sample runs come first, and then those that every few samples do.
TIERS = (2 * STROKE_SAMPLES * 9 // 10, STROKE_SAMPLES // 10)


def draw(window: WatchedWindow, pointer: Pointer) -> None:
    """Gives each sample a turn of its own, as it has at full speed."""
    is_down = False
    for move in islice(scribble(PAPER, STROKE_SAMPLES), STROKE_SAMPLES + 1):
        if not move.down:
            pointer.up(move.x, move.y)
        elif is_down:
            pointer.move(move.x, move.y, 0.7)
        else:
            pointer.move(move.x, move.y)
            pointer.down(move.x, move.y, 0.7)
        is_down = move.down
        pointer.sync()
        window.ping()


def count_calls(program: Path, view: str, home: Path) -> Counter[str]:
    """How often each function ran, in any library, by Callgrind."""
    profile = home / "calls"
    desktop = ["env", f"XDG_STATE_HOME={home}/state", f"DBUS_SESSION_BUS_ADDRESS=unix:path={home}"]
    callgrind = ["valgrind", "--tool=callgrind", "--demangle=no", "--compress-strings=no"]
    command = [*desktop, *callgrind, f"--callgrind-out-file={profile}", str(program)]
    with Tablet(window_manager=False) as tablet:
        window = WatchedWindow(tablet, [*command, "--view", view], home)
        window.run("xdotool", "search", "--name", "Nibline", "windowsize", "1600", "1000")
        draw(window, tablet.stylus)
        draw(window, tablet.mouse)
        window.keys("ctrl+z", "ctrl+shift+z")
        window.settle()
        window.process.terminate()
        window.process.wait()
    calls: Counter[str] = Counter()
    for name, count in re.findall(r"(?m)^cfn=([^'\n]+).*\ncalls=(\d+)", profile.read_text()):
        calls[name] += int(count)
    return calls


def main() -> None:
    order = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        program = home / "nibline"
        # Valgrind cannot read Swift's debugging information.
        subprocess.run(["strip", "--strip-debug", "-o", program, PROGRAM], check=True)
        # The second launch finds what the first one stored.
        first_launch = count_calls(program, "hermite,simple", home)
        calls = count_calls(program, "draw", home)
    listing = ["nm", "--defined-only", "--format=just-symbols", PROGRAM]
    names = (first_launch | calls).keys() & subprocess.check_output(listing, text=True).split()
    ordered = sorted(names, key=lambda name: ([calls[name] < least for least in TIERS], name))
    order.write_text("\n".join(["# Written by `make link-order`.", *ordered, ""]))
    print(f"{order}: {len(ordered)} functions")


if __name__ == "__main__":
    run_script(main)
