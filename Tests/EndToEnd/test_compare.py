"""`compare` and `algorithms`."""

import json

import numpy as np
import pytest
from command_line import SAMPLE, fail, succeed
from PIL import Image

# Released names stay; more may join them.
NAMES = "simple hermite bezier midpoint catmull-rom centripetal one-euro spring natural fair"
HEADER = b"stroke,t,x,y,pressure\n"
CORNER = HEADER + b"0,0,0,0,\n0,8,20,0,\n0,16,20,20,\n"


def first_words(output):
    return [line.split()[0] for line in output.decode().splitlines() if line]


def test_algorithms_lists_one_a_line_with_parameters():
    output = succeed("algorithms")
    assert [name for name in first_words(output) if name in NAMES.split()] == NAMES.split()
    assert all(line[:1].isalpha() for line in output.splitlines())
    assert b"[epsilon=2: 0 to 20 px] [simplifier=rdp: rdp or lang]" in output


def test_the_table_has_a_row_for_each_smoother():
    names = first_words(succeed("algorithms"))
    assert first_words(succeed("compare", SAMPLE))[:-1] == ["Algorithm", *names]


def test_json_has_worked_figures_in_the_order_asked():
    names = ["simple", "natural:steadiness=0.5", "simple"]
    output = succeed("compare", "-", "--algorithms", ",".join(names), "--json", input=CORNER)
    rows = json.loads(output)["algorithms"]
    assert [row["algorithm"] for row in rows] == names
    assert [rows[0][key] for key in ("distance", "roughness", "kink", "tail")] == [0, 10, 90, 0]


def test_a_tap_has_no_roughness_and_still_gets_a_sheet(tmp_path):
    sheet = tmp_path / "tap.png"
    output = succeed("compare", "-", "--json", "-o", sheet, input=HEADER + b"0,0,5,5,\n")
    assert {row["roughness"] for row in json.loads(output)["algorithms"]} == {None}
    assert sheet.exists()


def test_each_card_of_the_sheet_has_ink(tmp_path):
    sheet = tmp_path / "sheet.png"
    succeed("compare", SAMPLE, "--algorithms", "simple,bezier,spring,natural", "-o", sheet)
    dark = np.asarray(Image.open(sheet).convert("L")) < 100
    verdict, plot = 110, 590
    # In the plot, only the smoothers' curves, dots and names have a colour.
    chroma = np.ptp(np.asarray(Image.open(sheet).convert("RGB"))[-plot:], axis=2)
    assert (chroma > 60).any(axis=0).mean() > 0.5
    for row in np.array_split(dark[verdict:-plot], 2):
        for card in np.array_split(row, 2, axis=1):
            assert card[len(card) // 3 : len(card) // 2].mean() > 0.02


@pytest.mark.parametrize(("name", "start"), [("svg", b"<"), ("pdf", b"%PDF"), ("png", b"\x89PNG")])
def test_a_sheet_on_standard_output_comes_alone(name, start):
    output = succeed("compare", SAMPLE, "-o", "-", "--format", name)
    assert output.startswith(start)
    assert b"Algorithm" not in output


def test_wrong_usage_says_what_is_allowed(tmp_path):
    assert "natural" in fail(2, "compare", SAMPLE, "--algorithms", "simple,best")
    assert "png, svg, pdf" in fail(2, "compare", SAMPLE, "-o", tmp_path / "sheet.csv")
    assert "--json" in fail(2, "compare", SAMPLE, "-o", "-", "--format", "svg", "--json")
    assert "standard input" in fail(1, "compare", "-", input=HEADER)
