"""Firefox lays its own controls over a form. They must show each value, and hide no ink."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
from command_line import ROOT, run
from documents import letter_l, stream
from forms import COMB, COMBO, EDIT, MULTILINE, RADIO, faulty, form, row, script, widget
from PIL import Image

TEXTS = {
    "plain": "Zoë's office 1x2 a->b",
    "comb": "AB12 CD",
    "hebrew": "שלום עולם",
    "mixed": "שלום 12 Ada السلام عليكم",
    "lines": "Flat 2\n14 High Street",
}
LONG = "The quick brown fox jumps over the lazy dog"
SEAL = widget("s", "/V << /ByteRange [0 1 2 3] >>", row(6), "Sig")
SHADED = widget("a", "/MK << /BG [0.9] >>", (20, 30, 180, 90))
DOT = stream(b"2 2 6 6 re f", "/Subtype /Form /BBox [0 0 10 10]")
TWINS = [
    widget("", "/Parent 5 0 R /AP << /N << /A 4 0 R >> >>", (20, y, 40, y + 20)) for y in (30, 60)
]
EUROS = script(F='AFNumber_Format(2, 2, 0, 0, " \\u20ac", false);')
# The form, the values, and the field to sign in.
CASES = {
    "white": (faulty("background"), TEXTS, "sig_white"),
    "blue": (faulty("background"), {"hebrew": "السلام عليكم", "plain": "山田 😀"}, "sig_blue"),
    "signed": (form(SHADED, SEAL), {}, "a"),
    "latex": (faulty("latex-box"), {"agree": "true"}, None),
    "duplicates": (
        faulty("duplicates"),
        {"plan": "Yes (2)", "same": "Choice", "fee": "Student"},
        None,
    ),
    "twins": (
        form(DOT, f"<< /T (a) /FT /Btn /Ff {RADIO} /Kids [6 0 R 7 0 R] >>", *TWINS, SEAL),
        {"a": "A"},
        None,
    ),
    "comb": (faulty("comb"), {"name": "שלום"}, None),
    "list": (faulty("long-list"), {"days": "Day 12\nDay 15"}, None),
    "flat": (form(widget("a", box=(20, 30, 180, 35))), {"a": "HHHH"}, None),
    "total": (faulty("total"), {"a": "500"}, None),
    "untouched": (faulty("needappearances"), {"name": "Ada"}, None),
    "various": (
        form(
            widget("long"),
            widget("wrapped", box=(20, 60, 120, 110), flags=MULTILINE),
            widget("euros", EUROS, row(3)),
            widget("date", script(F='AFDate_FormatEx("dd/mm/yyyy");'), row(4)),
            widget("other", "/Opt [(Spain)]", row(5), "Ch", COMBO | EDIT),
            widget("digits", "/MaxLen 6", row(6), flags=COMB),
        ),
        {
            "long": LONG,
            "wrapped": LONG,
            "euros": "1234,5",
            "date": "2026-03-04",
            "other": "Wales",
            "digits": "808",
        },
        None,
    ),
}


class Page:
    def __init__(self, stem):
        self.picture = Image.open(stem.with_suffix(".png")).convert("RGB")
        self.controls = json.loads(stem.with_suffix(".json").read_text())

    def values(self, name):
        return [control["value"] for control in self.controls if control["name"] == name]

    def box(self, name):
        return next(control["box"] for control in self.controls if control["name"] == name)

    def pixels(self, box):
        return np.asarray(self.picture.crop(box)).astype(int)

    def read(self, box):
        """What Tesseract makes of the screenshot there, inside any border."""
        left, top, right, bottom = box
        part = self.picture.crop((left + 2, top + 3, right - 2, bottom - 3))
        part = part.resize((3 * part.width, 3 * part.height), Image.LANCZOS)
        data = b"P6 %d %d 255 " % part.size + part.tobytes()
        environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
        command = ["tesseract", "-", "-", "--psm", "6"]
        found = subprocess.run(command, input=data, capture_output=True, env=environment)
        return found.stdout.decode().strip()


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("firefox")
    ink = letter_l(folder)
    for name, (data, values, place) in CASES.items():
        (folder / "form").write_bytes(data)
        options = [f"--field={key}={value}" for key, value in values.items()]
        options += ["--signature", ink, f"--at=field:{place}"] if place else []
        result = run("sign", folder / "form", *options, "-o", folder / f"{name}.pdf")
        assert result.returncode == 0, result.stderr
    command = [sys.executable, ROOT / "Tools/firefox_view.py", *folder.glob("*.pdf"), "-o", folder]
    subprocess.run(command, check=True)
    return {name: Page(folder / name) for name in CASES}


@pytest.mark.parametrize(
    ("name", "box"),
    [
        ("white", (144, 174, 600, 284)),
        ("blue", (144, 314, 600, 424)),
        ("signed", (40, 60, 360, 180)),
    ],
)
def test_ink_shows_on_a_field_with_a_background(pages, name, box):
    red, green, _ = pages[name].pixels(box).transpose(2, 0, 1)
    assert (red - green > 150).sum() > 500


@pytest.mark.parametrize("name", ["white", "blue", "comb"])
def test_each_control_has_its_text(pages, name):
    for field, text in CASES[name][1].items():
        assert pages[name].values(field) == [text]
        assert (pages[name].pixels(pages[name].box(field))[4:-4, 4:-4].max(axis=2) < 120).any()


@pytest.mark.parametrize(
    ("name", "field", "text"),
    [
        ("white", "lines", TEXTS["lines"]),
        ("total", "total", "520"),
        ("untouched", "rate", "7.5%"),
        ("untouched", "total", "$1,234.50"),
        ("various", "long", LONG),
        ("various", "euros", "1.234,50 €"),
        ("various", "date", "04/03/2026"),
    ],
)
def test_the_screenshot_reads_as_the_value(pages, name, field, text):
    assert pages[name].read(pages[name].box(field)) == text


def test_wrapped_text_is_whole(pages):
    page = pages["various"]
    assert page.values("wrapped") == [LONG]
    assert page.read(page.box("wrapped")).split() == LONG.split()
    assert not any(control["overflows"] for control in page.controls)


def test_a_list_shows_its_chosen_rows(pages):
    text = pages["list"].read((20, 20, 280, 140))
    assert "Day 12" in text
    assert "Day 15" in text


def test_letters_fill_a_very_flat_box(pages):
    assert (pages["flat"].pixels((40, 60, 360, 70)).max(axis=2) < 160).any(axis=1).sum() >= 6


def test_choices_that_its_controls_cannot_show(pages):
    assert pages["various"].read((40, 360, 360, 400)) == "Wales"
    assert pages["duplicates"].read((500, 244, 900, 284)) == "Student"


@pytest.mark.parametrize(
    ("name", "field", "states"),
    [
        ("latex", "agree", [True]),
        ("latex", "ticked before", [True]),
        ("duplicates", "plan", [False, True, False]),
        ("duplicates", "same", [True, False, False]),
        ("twins", "a", [True, False]),
    ],
)
def test_buttons(pages, name, field, states):
    page = pages[name]
    assert page.values(field) == states
    boxes = [control["box"] for control in page.controls if control["name"] == field]
    assert [(page.pixels(box)[10:-10, 10:-10].max(axis=2) < 120).any() for box in boxes] == states
