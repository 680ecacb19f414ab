"""Shapes in the real window."""

import csv
import io
import subprocess

import numpy as np
import pytest
from command_line import succeed
from rig import wait_until
from rig.hands import click, drag, is_inked, line, look, save_as


def shapes_in(path):
    """The kind and the points of each stroke."""
    output = succeed("smooth", path, "-o", "-", "--snap-shapes").decode()
    strokes = {}
    for row in csv.DictReader(io.StringIO(output)):
        points = strokes.setdefault((row["stroke"], row["shape"]), [])
        points.append((float(row["x"]), float(row["y"])))
    return [(kind, np.array(points)) for (_, kind), points in strokes.items()]


def test_three_labelled_boxes_and_two_arrows_take_at_most_20_actions(desktop):
    program = desktop.launch("--view", "draw")
    actions = []

    def do(action, *arguments):
        actions.append(action)
        action(*arguments)
        program.sync()

    mouse = desktop.tablet.mouse
    do(desktop.keys, "o")
    for x in (200, 500, 800):
        do(drag, mouse, line((x, 200), (x + 140, 280)))
    do(desktop.keys, "a")
    for x in (270, 570):
        do(drag, mouse, line((x, 240), (x + 300, 240)))
    do(desktop.keys, "t")
    for x, word in [(270, "Plan"), (570, "Build"), (870, "Ship")]:
        do(click, desktop, (x, 240))
        do(desktop.type, word)
    do(desktop.keys, "Escape")
    do(desktop.keys, "s")
    do(drag, mouse, line((530, 260), (530, 560)))
    assert len(actions) <= 20

    path = save_as(desktop, program, "plan")
    shapes = shapes_in(path)
    assert [kind for kind, _ in shapes] == ["rectangle"] * 3 + ["arrow"] * 2
    left, top = shapes[1][1].min(0)
    assert top - shapes[0][1].min(0)[1] == 300
    assert shapes[3][1][1] == pytest.approx((left + 30, top), abs=0.1)
    assert shapes[4][1][0] == pytest.approx((left + 110, top), abs=0.1)
    pdf = succeed("convert", path, "-o", "-", "--format", "pdf", "--paper", "a4")
    text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True)
    assert sorted(text.stdout.split()) == [b"Build", b"Plan", b"Ship"]


def test_a_pen_that_rests_makes_a_shape(desktop):
    program = desktop.launch("--view", "draw")
    angles = np.linspace(0, 5.6, 50)
    arc = [(500 + 100 * np.cos(angle), 400 + 100 * np.sin(angle)) for angle in angles]
    gap = (500 + 100 * np.cos(5.95), 400 + 100 * np.sin(5.95))
    drag(desktop.tablet.stylus, arc, lift=False)
    wait_until(lambda: is_inked(look(desktop, program), *gap), "the circle to close")
    desktop.tablet.stylus.up(*arc[-1])
    desktop.tablet.stylus.sync()
    desktop.keys("ctrl+z")
    picture = look(desktop, program)
    assert is_inked(picture, 400, 400) and not is_inked(picture, *gap)
