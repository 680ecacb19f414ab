"""The smoothers on real recordings. These are extras: the recordings are not shipped."""

import shlex
from itertools import pairwise
from pathlib import Path

import pytest
import wobble
from command_line import PROGRAM

TRACES = Path(__file__).resolve().parents[3] / "shared/traces"
pytestmark = pytest.mark.skipif(not TRACES.exists(), reason="needs the shared traces")


def command(algorithm):
    return f"{shlex.quote(str(PROGRAM))} smooth {{in}} -o {{out}} --algorithm {algorithm}"


def test_fair_calms_a_mouse_and_keeps_corners():
    figures = wobble.score(command("fair"), TRACES / "mouse", TRACES / "shapes")
    limits = {"wobble": 0.24, "distance": 0.5, "far": 1.8, "corner": 0.25}
    assert all(figures[name] <= limit for name, limit in limits.items()), figures


@pytest.mark.parametrize("smoother", ["natural", "fair"])
def test_steadiness_only_ever_calms(smoother):
    traces = sorted(TRACES.glob("*/*.csv"))
    assert traces
    for trace in traces:
        commands = [command(f"{smoother}:steadiness={step / 4}") for step in range(5)]
        roughness = [wobble.roughness(wobble.run(each, trace)[1]) for each in commands]
        assert all(b <= 1.05 * a for a, b in pairwise(roughness)), (trace.name, roughness)
