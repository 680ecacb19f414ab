"""`compare` with recordings and smoothers of one's own."""

import csv
import io
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys

import pytest
from command_line import PROGRAM, ROOT, SAMPLE, fail, run, succeed
from rig import wait_until

TRACES = ROOT.parent / "shared/traces"
needs_traces = pytest.mark.skipif(not TRACES.is_dir(), reason="no real recordings")
SAME = "same=cp {in} {out}"
HEADER = "stroke,t,x,y,pressure\n"


def rows(*arguments):
    report = json.loads(succeed("compare", "--json", *arguments))
    return {row.pop("algorithm"): row for row in report["algorithms"]}


@pytest.mark.parametrize(
    "source", [SAMPLE, pytest.param(TRACES / "handwriting", marks=needs_traces)]
)
def test_a_command_that_returns_its_input_scores_as_simple(source):
    found = rows(source, "--through", "mouse", "--external", SAME, "--algorithms", "simple,same")
    assert found["same"] == found["simple"] | {"time": None}
    assert 0.1 < found["simple"]["error"] < 0.4


@needs_traces
def test_real_writing_measures_the_smoother_alone():
    simple = rows(TRACES / "handwriting/words-03.csv", "--algorithms", "simple")["simple"]
    assert (simple["distance"], simple["tail"]) == (0, 0)


@needs_traces
def test_kink_tells_smoothers_apart_on_real_mouse_writing():
    source = min((TRACES / "mouse").glob("*.csv"))
    found = rows(source, "--algorithms", "simple,hermite,bezier,midpoint,catmull-rom")
    assert len({round(row["kink"], 1) for row in found.values()}) == 5
    assert found["simple"]["kink"] > 2 * found["bezier"]["kink"] > 4 * found["hermite"]["kink"]


def test_the_python_example_beats_straight_lines_on_a_cheap_tablet():
    script = shlex.join([sys.executable, str(ROOT / "Examples/moving_average.py")])
    arguments = ["--external", f"mean={script} {{in}} {{out}}", "--algorithms", "simple,mean"]
    output = succeed("compare", SAMPLE, "--through", "cheap-tablet", *arguments).decode()
    assert output.splitlines()[-1].startswith("mean wins: ")
    mean = rows(SAMPLE, "--through", "cheap-tablet", *arguments)["mean"]
    assert mean["tail"] == 2
    assert mean["lag"] < 0.3


def test_a_smoother_scores_alike_inside_and_outside():
    command = f"own={shlex.quote(str(PROGRAM))} smooth {{in}} -o {{out}} --algorithm hermite"
    found = rows(SAMPLE, "--through", "slow", "--external", command, "--algorithms", "hermite,own")
    assert found["own"]["error"] == pytest.approx(found["hermite"]["error"], rel=0.02)


def test_one_failure_leaves_the_others_and_nothing_behind(tmp_path):
    broken = ["--external", """bad=sh -c 'echo "\\"no\\"" >&2; exit 3'""", "--external", SAME]
    environment = {"PATH": os.defpath, "TMPDIR": tmp_path}
    result = run(
        "compare", SAMPLE, "--json", "--algorithms", "bad,simple,same", *broken, env=environment
    )
    assert (result.returncode, result.stderr) == (1, b'nibline: bad: ended with status 3: "no"\n')
    bad, simple, same = json.loads(result.stdout)["algorithms"]
    assert (bad["distance"], bad["failure"]) == (None, 'ended with status 3: "no"')
    assert simple["distance"] == same["distance"] == 0
    assert not list(tmp_path.iterdir())


def test_interrupting_ends_the_command_and_leaves_nothing(tmp_path):
    scratch, note = tmp_path / "scratch", tmp_path / "pid"
    scratch.mkdir()
    slow = f"slow=sh -c 'echo $$ > {note}; exec sleep 600'"
    command = [PROGRAM, "compare", SAMPLE, "--external", slow, "--algorithms", "slow"]
    with subprocess.Popen(command, env={"PATH": os.defpath, "TMPDIR": scratch}) as process:
        wait_until(lambda: note.exists() and note.read_text().strip(), "the command to start")
        process.send_signal(signal.SIGTERM)
    assert not list(scratch.iterdir())
    wait_until(lambda: not os.path.exists(f"/proc/{int(note.read_text())}/cwd"), "its end")


def test_files_and_folders_are_scored_together(tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "corner.csv").write_text(HEADER + "0,0,0,0,\n0,8,20,0,\n0,16,20,20,\n")
    (tmp_path / "more/line.CSV").write_text(HEADER + "0,0,0,0,\n0,8,20,0,\n0,16,40,0,\n")
    (tmp_path / "more/loop").symlink_to(tmp_path)
    (tmp_path / "README.md").write_text("Recorded on Tuesday.")
    assert rows(tmp_path, "--algorithms", "simple")["simple"]["kink"] == 45
    both = rows(tmp_path / "corner.csv", tmp_path / "more", "--algorithms", "simple")
    assert both["simple"]["kink"] == 45


def test_a_bad_file_is_skipped_in_a_folder_but_not_when_named(tmp_path):
    shutil.copy(SAMPLE, tmp_path)
    (tmp_path / "notes.txt").write_text("Recorded on Tuesday.")
    result = run("compare", tmp_path, "--algorithms", "simple")
    assert result.returncode == 0
    assert b"notes.txt" in result.stderr
    assert "notes.txt" in fail(1, "compare", SAMPLE, tmp_path / "notes.txt")


def test_csv_has_the_figures_of_json():
    arguments = [SAMPLE, "--through", "slow", "--algorithms", "simple,string:length=3"]
    table = list(csv.DictReader(io.StringIO(succeed("compare", "--csv", *arguments).decode())))
    for row, (name, figures) in zip(table, rows(*arguments).items(), strict=True):
        assert row.pop("algorithm") == name
        assert {key: float(text) for key, text in row.items()} | {"time": 0} == figures | {
            "time": 0
        }


def test_the_table_marks_the_best_and_only_a_true_path_gives_an_error():
    output = succeed("compare", SAMPLE, "--algorithms", "simple,string")
    header, simple, string = output.splitlines()[:3]
    assert header.split()[-3:] == [b"Lag", b"Best", b"in"]
    assert b"lag" in simple.split()[-1].split(b",")
    assert b"lag" not in string
    assert "error" not in rows(SAMPLE, "--algorithms", "simple")["simple"]


def test_wrong_usage_says_what_is_allowed(tmp_path):
    assert "cheap-tablet" in fail(2, "compare", SAMPLE, "--through", "finger")
    assert "NAME=COMMAND" in fail(2, "compare", SAMPLE, "--external", "cp {in} {out}")
    assert "two" in fail(2, "compare", SAMPLE, "--external", SAME, "--external", SAME)
    assert ", same" in fail(2, "compare", SAMPLE, "--external", SAME, "--algorithms", "sane")
    assert "--csv" in fail(2, "compare", SAMPLE, "--json", "--csv")
    assert "no strokes" in fail(1, "compare", tmp_path)
