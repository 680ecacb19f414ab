"""`convert --animate`."""

import io
import subprocess
from xml.etree import ElementTree

import numpy as np
from command_line import SAMPLE, fail, succeed
from PIL import Image

# Along y=0 a second for the first 20 px and another for the next 80. After a long rest, along y=40.
TRACE = b"""stroke,t,x,y,pressure
0,0,0,0,\n0,1000,20,0,\n0,2000,100,0,
1,60000,0,40,\n1,61000,100,40,
"""


def animated(*arguments, **options):
    return succeed("convert", *arguments, "-o", "-", "--format", "svg", "--animate", **options)


def pixels(svg):
    png = subprocess.run(["rsvg-convert"], input=svg, capture_output=True, check=True).stdout
    return np.asarray(Image.open(io.BytesIO(png)))


def test_a_viewer_without_animation_shows_the_finished_ink():
    still = succeed("convert", SAMPLE, "-o", "-", "--format", "svg")
    assert b"<animate" not in still
    assert np.array_equal(pixels(animated(SAMPLE)), pixels(still))


def test_the_replay_keeps_the_pace_and_says_so():
    svg = ElementTree.fromstring(
        animated("-", "--algorithm", "simple", "--pen-width", 1, input=TRACE)
    )
    first, second = svg.findall(".//{*}animate")
    assert [(a.get("begin"), a.get("dur")) for a in (first, second)] == [("0s", "2s"), ("3s", "1s")]
    moments = ([float(n) for n in first.get(key).split(";")] for key in ("keyTimes", "values"))
    assert np.interp([0, 0.5, 1], *moments).round().tolist() == [100, 80, 0]
    assert "timing" in svg.find("{*}desc").text


def test_only_svg_can_be_animated(tmp_path):
    assert "SVG" in fail(2, "convert", SAMPLE, "-o", tmp_path / "ink.png", "--animate")
