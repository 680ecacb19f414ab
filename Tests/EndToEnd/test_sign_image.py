"""`sign` on PNG and JPEG images."""

import io
import struct
import zlib
from functools import partial

import numpy as np
import pytest
from command_line import fail
from documents import assert_upright_l, difference, forced, letter_l, sign, tool, warnings_of
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
ORIENTATION = 0x0112


@pytest.fixture(scope="module")
def ink(tmp_path_factory):
    return letter_l(tmp_path_factory.mktemp("ink"))


def photo(mode="RGB"):
    """Light noise, which no second compression would leave unchanged."""
    noise = np.random.default_rng(1).integers(200, 256, (131, 203, 3), dtype=np.uint8)
    return Image.fromarray(noise).convert(mode)


def shown(path, mode="RGB"):
    return np.asarray(ImageOps.exif_transpose(Image.open(path)).convert(mode)).astype(int)


def assert_inked(source, output):
    assert_upright_l(difference(shown(source), shown(output), 90), 30, 40, 60, tolerance=1.5)


def assert_same_away_from_the_ink(source, output, mode="RGB"):
    changed = difference(shown(source, mode), shown(output, mode), threshold=0)
    changed[40 - 17 : 70 + 17, 30 - 17 : 90 + 17] = False
    assert not changed.any()


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "LA", "P", "1"])
def test_a_png_changes_only_under_the_ink(ink, tmp_path, mode):
    source, output = tmp_path / "in.png", tmp_path / "out.png"
    photo(mode).save(source)
    sign(source, ink, output)
    assert_inked(source, output)
    assert_same_away_from_the_ink(source, output, "RGBA")
    assert tuple(shown(output)[55, 32]) == (255, 0, 0)


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("RGB", {"subsampling": 0}),
        ("RGB", {"subsampling": 1}),
        ("RGB", {"subsampling": 2, "progressive": True}),
        ("L", {}),
        ("CMYK", {}),
    ],
)
def test_a_jpeg_is_not_compressed_again_away_from_the_ink(ink, tmp_path, mode, options):
    source, output = tmp_path / "in.jpg", tmp_path / "out.jpeg"
    photo(mode).save(source, quality=85, **options)
    sign(source, ink, output)
    assert_inked(source, output)
    assert_same_away_from_the_ink(source, output)
    assert shown(output)[55, 32] == pytest.approx([255, 0, 0], abs=45)
    assert Image.open(output).mode == ("RGB" if mode == "L" else mode)


@pytest.mark.parametrize("name", ["in.png", "in.jpg"])
def test_a_grey_image_stays_grey_under_black_ink(tmp_path, name):
    source, output = tmp_path / name, tmp_path / "out"
    photo("L").save(source)
    sign(source, letter_l(tmp_path, "black"), output)
    assert_inked(source, output)
    assert Image.open(output).mode == "L"


def test_coloured_ink_stays_coloured_on_an_image_with_a_grey_profile(ink, tmp_path):
    source, output = tmp_path / "in.jpg", tmp_path / "out.jpg"
    photo("L").save(source, icc_profile=PROFILE.replace(b"RGB ", b"GRAY", 1))
    sign(source, ink, output)
    assert "icc_profile" not in Image.open(output).info
    assert tuple(shown(output)[55, 32]) == pytest.approx((255, 0, 0), abs=40)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("names", [("in.jpg", "o.jpg"), ("in.jpg", "o.png"), ("in.png", "o.png")])
def test_ink_is_upright_in_every_exif_orientation(ink, tmp_path, orientation, names):
    source, output = (tmp_path / name for name in names)
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    exif.endian = "<>"[orientation % 2]
    photo().save(source, exif=exif, quality=90)
    sign(source, ink, output)
    assert_inked(source, output)
    assert_same_away_from_the_ink(source, output)


@pytest.mark.parametrize("before", ["png", "jpg"])
@pytest.mark.parametrize("after", ["png", "jpg"])
def test_profile_and_resolution_stay_and_give_lengths_their_size(ink, tmp_path, before, after):
    source, output = tmp_path / f"in.{before}", tmp_path / f"out.{after}"
    photo().save(source, icc_profile=PROFILE, dpi=(254, 254), quality=90)
    sign(source, ink, output, at="3mm,4mm", width="0.6cm")
    assert_inked(source, output)
    assert Image.open(output).info["icc_profile"] == PROFILE
    assert Image.open(output).info["dpi"] == pytest.approx((254, 254))


def test_without_a_resolution_an_inch_is_96_pixels(ink, tmp_path):
    source, output = tmp_path / "in.png", tmp_path / "out.png"
    photo().save(source)
    assert "96 pixels" in sign(source, ink, output, width="0.625in", check=warnings_of)[0]
    assert_inked(source, output)


def test_transparency_stays_and_text_goes(ink, tmp_path):
    source, output = tmp_path / "in.png", tmp_path / "out.png"
    text = PngImagePlugin.PngInfo()
    text.add_text("Title", "Lease")
    Image.new("RGBA", (120, 90), (1, 2, 3, 0)).save(source, pnginfo=text)
    sign(source, ink, output)
    pixels = shown(output, "RGBA")
    assert_upright_l(pixels[..., 3] > 100, 30, 40, 60)
    assert {tuple(color) for color in pixels[pixels[..., 3] > 0][:, :3]} == {(255, 0, 0)}
    assert tuple(pixels[0, 0]) == (1, 2, 3, 0)
    assert Image.open(output).text == {}
    assert "laid on white" in sign(source, ink, tmp_path / "o.jpg", check=warnings_of)[0]
    assert tuple(shown(tmp_path / "o.jpg")[0, 0]) == (255, 255, 255)


def test_an_interlaced_16_bit_png_keeps_every_bit(ink, tmp_path):
    source, output = tmp_path / "in.png", tmp_path / "out.png"
    noise = np.random.default_rng(2).integers(50_000, 65_536, (90, 120, 3), dtype=np.uint16)
    (tmp_path / "raw").write_bytes(noise.tobytes())
    raw = ["-size", "120x90", "-depth", 16]
    tool("convert", *raw, f"rgb:{tmp_path}/raw", "-interlace", "PNG", f"png48:{source}")
    sign(source, ink, output)
    samples = np.frombuffer(tool("convert", output, *raw, "rgb:-").stdout, np.uint16)
    assert_upright_l((samples.reshape(noise.shape) != noise).any(axis=2), 30, 40, 60, tolerance=2)


def test_losses_are_reported(ink, tmp_path):
    cmyk, animated, cut = tmp_path / "cmyk.jpg", tmp_path / "animated.png", tmp_path / "cut.jpg"
    photo("CMYK").save(cmyk)
    photo().save(animated, save_all=True, append_images=[photo().rotate(180)])
    cut.write_bytes(encoded("JPEG")[:-900])
    sign(cmyk, ink, tmp_path / "out.png")
    assert "animated" in sign(animated, ink, tmp_path / "out.png", check=forced)[0]
    assert "damaged" in sign(cut, ink, tmp_path / "out.png", check=warnings_of)[0]


def encoded(kind):
    data = io.BytesIO()
    photo().save(data, kind)
    return data.getvalue()


@pytest.mark.parametrize("step", [0, 8192])
def test_a_jpeg_with_an_absurd_quantisation_step_is_signed(ink, tmp_path, step):
    source, output = tmp_path / "in.jpg", tmp_path / "out.jpg"
    table = b"\xff\xdb" + struct.pack(">HB64H", 131, 0x10, *[2] * 63, step)
    data = io.BytesIO()
    Image.new("RGB", (120, 90), "white").save(data, "JPEG", qtables=[[2] * 64] * 2)
    source.write_bytes(data.getvalue().replace(b"\xff\xc0", table + b"\xff\xc0", 1))
    sign(source, ink, output)
    assert_inked(source, output)


def claiming_size(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + encoded("PNG")[24:29]
    return (
        encoded("PNG")[:12] + header + struct.pack(">I", zlib.crc32(header)) + encoded("PNG")[33:]
    )


@pytest.mark.parametrize(
    ("data", "name", "words"),
    [
        (encoded("PNG")[:900], "out.png", "ends too soon"),
        (encoded("JPEG")[:60], "out.jpg", "not a readable image"),
        (claiming_size(30_000, 30_000), "out.png", "30000 by 30000 pixels is too large"),
        (claiming_size(2**31 - 1, 2**31 - 1), "out.png", "too large"),
        (encoded("PNG"), "out.svg", "only as PNG, JPEG or PDF"),
    ],
    ids=range(5),
)
def test_a_bad_image_leaves_no_output(ink, tmp_path, data, name, words):
    (tmp_path / "in").write_bytes(data)
    assert words in sign(tmp_path / "in", ink, tmp_path / name, check=partial(fail, 1))
    assert not (tmp_path / name).exists()


def test_an_orientation_after_a_pngs_pixels_is_not_shown_and_goes(ink, tmp_path):
    source, output = tmp_path / "in.png", tmp_path / "out.png"
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    body = b"eXIf" + exif.tobytes()[6:]
    chunk = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    photo().save(source)
    plain = source.read_bytes()
    source.write_bytes(plain[:-12] + chunk + plain[-12:])
    sign(source, ink, output)
    assert b"eXIf" not in output.read_bytes()
    before, after = (np.asarray(Image.open(path)).astype(int) for path in (source, output))
    assert_upright_l(difference(before, after, 90), 30, 40, 60, tolerance=1.5)


@pytest.mark.parametrize(("unit", "density"), [(2, 76.2), (3, 30)])
def test_a_jpeg_may_give_its_resolution_only_in_exif(ink, tmp_path, unit, density):
    source, output = tmp_path / "in.jpg", tmp_path / "out.jpg"
    exif = Image.Exif()
    exif.update({0x011A: density, 0x011B: density, 0x0128: unit})
    photo().save(source, exif=exif)
    sign(source, ink, output, at="10mm,10mm", width="50mm")
    assert_upright_l(difference(shown(source), shown(output), 90), 30, 30, 150, tolerance=1.5)
