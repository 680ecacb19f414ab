"""`signatures`, and scans as signatures."""

import io
import os
from functools import partial

import numpy as np
import pytest
from command_line import SAMPLE, fail, run, succeed
from documents import assert_signed, assert_upright_l, letter_l, pdf, sign
from PIL import Image, ImageDraw

BLUE = (30, 50, 160)


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return {"env": {"PATH": os.defpath, "HOME": str(tmp_path / "home")}, "cwd": tmp_path}


def listed(home):
    return succeed("signatures", "list", **home).decode().splitlines()


def test_signatures_are_added_listed_used_exported_and_removed(home, tmp_path):
    names = ["-rf", "Dr. A 3.1", "full", "Подпись", "署名"]
    assert listed(home) == []
    for name in reversed(names):
        ink = letter_l(tmp_path) if name == "full" else SAMPLE
        succeed("signatures", "add", "--", name, ink, **home)
    assert listed(home) == names

    (tmp_path / "in.pdf").write_bytes(pdf())
    (tmp_path / "full").write_text("a file of the same name")
    first = sign("in.pdf", "full", "out.pdf", check=partial(run, **home))
    assert first.returncode == 0 and b"so that you can correct signed copies" in first.stderr
    sign("in.pdf", "full", "out.pdf", check=partial(succeed, **home))
    assert_signed(tmp_path / "in.pdf", tmp_path / "out.pdf")
    exported = succeed("signatures", "export", "署名", "-o", "-", "--format", "svg", **home)
    assert exported == succeed("convert", SAMPLE, "-o", "-", "--format", "svg")

    succeed("signatures", "remove", "Dr. A 3.1", **home)
    assert listed(home) == names[:1] + names[2:]


def test_signatures_are_private_even_in_a_folder_that_was_not(home, tmp_path):
    folder = tmp_path / "home/.local/share/nibline/signatures"
    folder.mkdir(parents=True)
    folder.chmod(0o755)
    succeed("signatures", "add", "full", SAMPLE, umask=0, **home)
    modes = [path.stat().st_mode & 0o777 for path in (folder, folder / "full.nibline")]
    assert modes == [0o700, 0o600]


@pytest.mark.parametrize("name", ["../out", "a/b", "..", ".hidden", " ", "a\nb", "x" * 201])
def test_an_unfit_name_is_refused(home, tmp_path, name):
    assert "name" in fail(1, "signatures", "add", name, SAMPLE, **home)
    assert list(tmp_path.rglob("*")) == [tmp_path / "home"]


def test_an_unknown_name_reaches_nothing(home, tmp_path):
    succeed("signatures", "add", "full", SAMPLE, **home)
    outside = letter_l(tmp_path / "home/.local/share/nibline")
    for name in ("nobody", "../red"):
        assert "no saved signature" in fail(1, "signatures", "remove", name, **home)
        assert "no saved signature" in fail(1, "signatures", "export", name, "-o", "a.png", **home)
    assert outside.exists()
    assert not (tmp_path / "a.png").exists()


def test_without_a_home_nothing_is_saved():
    assert succeed("signatures", "list") == b""
    assert "HOME" in fail(1, "signatures", "add", "full", SAMPLE)


def scan(has_ink=True):
    """A synthetic photo: a blue L on grainy cream paper, in fading light, half in shadow."""
    sheet = Image.new("RGB", (2400, 1600), "white")
    pen = ImageDraw.Draw(sheet)
    pen.polygon([(0, 0), (260, 0), (0, 1500)], (90, 60, 40))  # The table.
    if has_ink:
        pen.rectangle((802, 602, 833, 1001), BLUE)
        pen.rectangle((802, 970, 1601, 1001), BLUE)
        pen.rectangle((2200, 100, 2207, 107), "black")  # Dust.
    rows, columns = np.mgrid[:400, :600]
    light = (1 - columns / 1500) * np.where(columns + rows > 560, 0.65, 1)
    pixels = np.asarray(sheet.reduce(4)) * light[..., None] * (0.95, 0.92, 0.8)
    grain = np.random.default_rng(3).normal(0, 2, pixels.shape)
    return Image.fromarray((pixels + grain).clip(0, 255).astype(np.uint8))


def lifted(home, path):
    succeed("signatures", "add", "scan", path, **home)
    data = succeed("signatures", "export", "scan", "-o", "-", "--format", "png", **home)
    image = Image.open(io.BytesIO(data)).convert("RGBA")
    return np.asarray(image.crop(image.getchannel("A").getbbox())).astype(int)


@pytest.mark.parametrize("name", ["scan.png", "scan.jpg"])
def test_a_scan_loses_its_paper_and_keeps_its_ink(home, tmp_path, name):
    scan().save(tmp_path / name, quality=92, subsampling=0)
    pixels = lifted(home, name)
    alpha = pixels[..., 3]
    assert alpha.shape == pytest.approx((101, 201), abs=3)
    assert_upright_l(alpha > 0, 0, 0, 201, tolerance=3)
    assert np.median(pixels[alpha > 240][:, :3], axis=0) == pytest.approx(BLUE, abs=15)
    edges = pixels[(alpha > 60) & (alpha < 190)]
    assert len(edges) > 300
    assert np.median(edges[:, :3], axis=0) == pytest.approx(BLUE, abs=25)

    (tmp_path / "in.pdf").write_bytes(pdf())
    sign(tmp_path / "in.pdf", tmp_path / name, tmp_path / "out.pdf")
    assert_signed(tmp_path / "in.pdf", tmp_path / "out.pdf")


def test_a_broad_blot_is_ink_and_not_shadow(home, tmp_path):
    image = Image.new("RGB", (200, 100), "white")
    image.paste(BLUE, (40, 20, 160, 80))
    image.save(tmp_path / "blot.png")
    assert (lifted(home, "blot.png") == np.full((60, 120, 4), (*BLUE, 255))).all()


def test_a_cut_out_is_only_cropped(home, tmp_path):
    image = Image.new("RGBA", (60, 40))
    image.paste((255, 255, 0, 128), (10, 5, 30, 15))
    image.save(tmp_path / "cut.png")
    assert (lifted(home, "cut.png") == np.full((10, 20, 4), (255, 255, 0, 128))).all()


def test_a_file_without_ink_is_refused(home, tmp_path):
    scan(has_ink=False).save(tmp_path / "blank.jpg")
    Image.new("L", (1, 1)).save(tmp_path / "speck.png")
    (tmp_path / "letter.txt").write_text("Dear Sir")
    for name in ("blank.jpg", "speck.png", "letter.txt", "missing.csv"):
        assert name in fail(1, "signatures", "add", "full", name, **home)
    assert listed(home) == []
