"""Typed text is real text."""

import re
from functools import partial

import pytest
from command_line import fail, succeed
from documents import check_status, pdf, pypdfium2, tool
from forms import shown, text_of
from PIL import Image


@pytest.fixture
def type_on(tmp_path):
    def type_on(data, *texts, check=succeed):
        (tmp_path / "in.pdf").write_bytes(data)
        options = [f"--text={text}" for text in texts]
        said = check("sign", tmp_path / "in.pdf", *options, "-o", tmp_path / "out.pdf")
        return said or tmp_path / "out.pdf"

    return type_on


@pytest.mark.parametrize("text", ["Office: 3x4 -> (a) \\", "Zoë Żak 山田", "Жук"])
def test_every_viewer_finds_it_and_the_font_is_a_subset(type_on, text):
    output = type_on(pdf(content=b""), f"1:30,40:{text}")
    assert check_status(output) == 0
    assert text_of(output) == text
    assert text in tool("mutool", "draw", "-F", "txt", "-o", "-", output).stdout.decode()
    assert pypdfium2().PdfDocument(output)[0].get_textpage().get_text_range() == text
    fonts = tool("pdffonts", output).stdout.decode().splitlines()[2:]
    assert fonts
    assert all(re.search(r"yes +yes +yes", font) for font in fonts)
    assert output.stat().st_size < 20_000


@pytest.mark.parametrize("rotation", [0, 90])
def test_the_point_is_the_top_left_of_the_line(type_on, rotation):
    data = pdf(f"/Rotate {rotation}", content=b"")
    capital, small = (shown(type_on(data, f"1:30,40:{text}")) for text in "Hx")
    assert capital == pytest.approx((31, 42.7, 37.2, 50.7), abs=0.8)
    assert small[3] == pytest.approx(capital[3], abs=0.5)


def test_pages_and_texts_share_one_font(type_on):
    output = type_on(pdf("", "", ""), "all:30,40:Ada", "2:30,80:Byron\nKing")
    assert text_of(output) == "Ada Ada Byron King Ada"
    assert len(tool("pdffonts", output).stdout.splitlines()[2:]) == 1


def test_text_on_an_image(tmp_path):
    Image.new("RGB", (600, 800), "white").save(tmp_path / "in.png")
    succeed("sign", tmp_path / "in.png", "--text=1:30,40:H", "-o", tmp_path / "out.png")
    left, top, _, _ = Image.open(tmp_path / "out.png").point(lambda v: 255 - v).getbbox()
    assert (left, top) == pytest.approx((31, 43), abs=2)


@pytest.mark.parametrize(
    ("status", "text", "words"),
    [
        (1, "2:1,1:a", "page 2: out of range"),
        (1, "1:500,1:a", "off the page"),
        *((2, text, "--text must be like") for text in ["1:1,1:", "1,1:a", "x:1,1:a", "1:1:a"]),
    ],
)
def test_a_bad_text_leaves_no_output(type_on, tmp_path, status, text, words):
    assert words in type_on(pdf(), text, check=partial(fail, status))
    assert not (tmp_path / "out.pdf").exists()
