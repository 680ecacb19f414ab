"""Runs the program with no display and no home, as a script on a server would."""

import csv
import io
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("NIBLINE", ROOT / ".build/release/nibline")).resolve()
SAMPLE = ROOT / "Resources/flourish.csv"


def run(*arguments, program=PROGRAM, **options):
    defaults = {"env": {"PATH": os.defpath}, "stdout": subprocess.PIPE, "input": b""}
    command = [program, *map(str, arguments)]
    return subprocess.run(command, stderr=subprocess.PIPE, timeout=120, **defaults | options)


def succeed(*arguments, **options):
    """The standard output of a command that has nothing to complain of."""
    result = run(*arguments, **options)
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout


def fail(status, *arguments, **options):
    """The one line with which a command fails."""
    result = run(*arguments, **options)
    assert result.returncode == status, result.stderr
    assert not result.stdout
    (line,) = result.stderr.decode().splitlines()
    assert line.startswith("nibline: ")
    return line


def table(data):
    """The header of CSV bytes, and the rows as numbers, with None for an empty cell."""
    header, *rows = csv.reader(io.StringIO(data.decode()))
    return header, [[float(cell) if cell else None for cell in row] for row in rows]
