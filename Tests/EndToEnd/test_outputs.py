"""What leaves by the command line: nothing unseen, and nothing destroyed without --force."""

import io
import os
import shutil
import stat
import struct

import numpy as np
import pytest
from command_line import ROOT, SAMPLE, fail, run, succeed
from documents import VIEWERS, letter_l, pdf, sign, tool, view, warnings_of
from forms import dark, form, shown, text_of, values_of, widget
from PIL import Image, ImageCms, PngImagePlugin

FONT = "/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"


@pytest.fixture
def staff(tmp_path):
    path = tmp_path / "staff.pdf"
    path.write_bytes(form(widget("id"), widget("name", box=(20, 60, 180, 80))))
    return path


def unpacked(path, password=""):
    """The file, and every object of it with its streams decoded."""
    options = [f"--password={password}", "--decrypt", "--qdf", "--preserve-unreferenced"]
    return path.read_bytes() + tool("qpdf", *options, path, "-").stdout


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("value", ["", "000-00-0000"])
def test_a_cleared_or_replaced_value_is_in_no_revision(staff, tmp_path, value):
    first, second = tmp_path / "a.pdf", tmp_path / "b.pdf"
    succeed("sign", staff, "--field", "id=078-05-1120", "--field", "name=Ada", "-o", first)
    succeed("sign", first, "--field", f"id={value}", "-o", second)
    assert b"078-05" in unpacked(first) and b"078-05" not in unpacked(second)
    assert second.read_bytes().count(b"%%EOF") == 1
    assert text_of(second).split() == [*filter(None, [value]), "Ada"]


def test_one_page_of_an_encrypted_copy_holds_nothing_of_the_other(tmp_path):
    plain, source, copy, page = (tmp_path / f"{name}.pdf" for name in "abcd")
    plain.write_bytes(pdf("", ""))
    tool("qpdf", "--encrypt", "", "owner", "256", "--", plain, source)
    succeed("sign", source, "--text", "1:20,20:First", "--text", "2:20,20:Second", "-o", copy)
    tool("qpdf", "--decrypt", copy, "--pages", ".", "1", "--", page)
    assert text_of(page) == "First"
    assert b"Nibline drawing" not in unpacked(page) and b"NiblineMarks" not in unpacked(copy)


def test_marks_are_kept_at_home_and_that_is_said_once(staff, tmp_path):
    home = {"env": {"PATH": os.defpath, "HOME": str(tmp_path)}}
    first = run("sign", staff, "--field", "id=1", "-o", tmp_path / "a.pdf", **home)
    assert first.returncode == 0 and b"for 90 days, and not in the copies" in first.stderr
    succeed("sign", staff, "--field", "id=2", "-o", tmp_path / "b.pdf", **home)
    folder = tmp_path / ".local/share/nibline/corrections"
    assert (mode(folder), [mode(path) for path in folder.iterdir()]) == (0o700, [0o600, 0o600])


def test_a_final_copy_has_one_revision_and_no_fields_and_looks_the_same(staff, tmp_path):
    ink, filled, final = letter_l(tmp_path), tmp_path / "filled.pdf", tmp_path / "final.pdf"
    sign(staff, ink, filled, "--field", "name=Ada Lovelace")
    sign(staff, ink, final, "--field", "name=Ada Lovelace", "--flatten")
    assert final.read_bytes().count(b"%%EOF") == 1 and b"/Annots" not in unpacked(final)
    assert values_of(final) == {} and text_of(final) == "Ada Lovelace"
    assert shown(final, staff) == pytest.approx(shown(filled, staff), abs=1)


def test_solid_ink_over_print_is_refused_and_a_signature_is_not(tmp_path):
    source, bar = tmp_path / "in.pdf", tmp_path / "bar.nibline"
    source.write_bytes(pdf(FONT, content=b"BT /F 11 Tf 30 245 Td (Salary 90000) Tj ET"))
    trace = b"stroke,t,x,y\n1,0,0,0\n1,8,60,0\n"
    succeed("convert", "-", "-o", bar, "--pen-width", 20, "--algorithm", "simple", input=trace)
    line = sign(source, bar, tmp_path / "out.pdf", width=80, check=lambda *a: fail(1, *a))
    assert "page 1: print lies under solid ink" in line and not (tmp_path / "out.pdf").exists()
    sign(source, SAMPLE, tmp_path / "out.pdf", width=80)
    sign(source, bar, tmp_path / "out.pdf", at="30,100", width=80)


@pytest.mark.parametrize("kind", ["jpg", "png"])
def test_a_photo_loses_its_position_and_keeps_how_it_shows(tmp_path, kind):
    source, copy = tmp_path / f"in.{kind}", tmp_path / f"out.{kind}"
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "PhoneMaker", 0x8825: {1: "N", 18: "SECRETDATUM"}})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", "SECRETNOTE")
    Image.new("RGB", (300, 200), "white").save(
        source, exif=exif, icc_profile=profile, dpi=(200, 200), pnginfo=notes, comment=b"SECRET"
    )
    sign(source, letter_l(tmp_path), copy)
    assert b"SECRETDATUM" in source.read_bytes()
    assert b"SECRET" not in copy.read_bytes() and b"PhoneMaker" not in copy.read_bytes()
    image = Image.open(copy)
    assert image.getexif()[0x0112] == 6 and image.info["icc_profile"] == profile
    assert image.info["dpi"] == pytest.approx((200, 200), abs=0.1)


@pytest.mark.parametrize("kind", ["jpg", "png"])
def test_a_marked_photo_becomes_an_upright_pdf(tmp_path, kind):
    source, copy = tmp_path / f"in.{kind}", tmp_path / "out.pdf"
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (300, 200), "white").save(source, exif=exif, dpi=(144, 144))
    sign(source, letter_l(tmp_path, "black"), copy)
    for viewer in VIEWERS:
        rows, columns = np.nonzero(mask := dark(viewer, copy))
        assert mask.shape == pytest.approx((300, 200), abs=1)
        assert [columns.min(), rows.min(), columns.max()] == pytest.approx([30, 40, 89], abs=2)


def display_p3():
    """A matrix profile with the primaries of Display P3, adapted to D50."""

    def xyz(*values):
        return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(v * 65536) for v in values))

    curve = b"curv\0\0\0\0" + struct.pack(">IHH", 1, round(2.2 * 256), 0)
    white = xyz(0.9642, 1, 0.8249)
    tags = {
        b"wtpt": white,
        b"rXYZ": xyz(0.5151, 0.2412, -0.0011),
        b"gXYZ": xyz(0.2920, 0.6922, 0.0419),
        b"bXYZ": xyz(0.1571, 0.0666, 0.7841),
    } | dict.fromkeys([b"rTRC", b"gTRC", b"bTRC"], curve)
    table, data = struct.pack(">I", len(tags)), b""
    for name, tag in tags.items():
        table += name + struct.pack(">II", 132 + 12 * len(tags) + len(data), len(tag))
        data += tag
    head = bytes(4) + b"\x02\x10\0\0mntrRGB XYZ " + bytes(12) + b"acsp" + bytes(28) + white[8:]
    body = head.ljust(124, b"\0") + table + data
    return struct.pack(">I", 4 + len(body)) + body


@pytest.mark.parametrize("kind", ["png", "jpg", "tiff"])
def test_a_wide_gamut_picture_keeps_its_colour(tmp_path, kind):
    source = tmp_path / f"in.{kind}"
    image = Image.new("RGB", (200, 100), "white")
    image.paste((234, 51, 35), (40, 40, 160, 56))
    image.save(source, icc_profile=display_p3(), quality=100 if kind == "jpg" else None)
    home = {"env": {"PATH": os.defpath, "HOME": str(tmp_path)}}
    succeed("signatures", "add", "a", source, **home)
    export = ["signatures", "export", "a", "-o", "-", "--format", "png"]
    picture = Image.open(io.BytesIO(succeed(*export, **home)))
    middle = picture.convert("RGBA").getpixel((picture.width // 2, picture.height // 2))
    assert middle[:3] == pytest.approx((255, 0, 0), abs=16)


def test_an_emoji_has_its_colour_on_a_pdf_in_a_field_and_on_an_image(staff, tmp_path):
    def yellow(pixels):
        return ((pixels[..., 0] > 200) & (pixels[..., 1] > 150) & (pixels[..., 2] < 110)).sum()

    for options in ["--text", "1:20,120:😀"], ["--field", "name=😀"]:
        succeed("sign", staff, *options, "-o", tmp_path / "out.pdf")
        assert all(yellow(view(viewer, tmp_path / "out.pdf")) > 100 for viewer in VIEWERS)
        listing = tool("pdfimages", "-list", tmp_path / "out.pdf").stdout.splitlines()
        assert int(listing[2].split()[12]) >= 300, "pixels to the inch"
    Image.new("RGB", (600, 800), "white").save(tmp_path / "in.png")
    succeed("sign", tmp_path / "in.png", "--text", "1:20,20:😀", "-o", tmp_path / "out.png")
    assert yellow(np.asarray(Image.open(tmp_path / "out.png").convert("RGB"))) > 20


def test_no_output_is_more_open_than_its_source(staff, tmp_path):
    home = {"env": {"PATH": os.defpath, "HOME": str(tmp_path)}, "umask": 0o022}
    private = shutil.copy(SAMPLE, tmp_path / "private.csv")
    for path in staff, private:
        path.chmod(0o600)
    (tmp_path / "a.pdf").touch(0o644)
    succeed("sign", staff, "--field", "id=1", "-o", tmp_path / "a.pdf", umask=0o022)
    succeed("convert", private, "-o", tmp_path / "b.svg", **home)
    succeed("signatures", "add", "mine", SAMPLE, **home)
    for name in "c.csv", "d.nibline", "e.png":
        succeed("signatures", "export", "mine", "-o", tmp_path / name, **home)
    names = "a.pdf", "b.svg", "c.csv", "d.nibline", "e.png"
    assert [mode(tmp_path / name) for name in names] == [0o600] * 4 + [0o644]


def test_an_input_is_replaced_only_by_force(tmp_path):
    photo, trace, link = tmp_path / "p.jpg", tmp_path / "raw.csv", tmp_path / "link.csv"
    Image.new("RGB", (300, 200), "white").save(photo)
    shutil.copy(SAMPLE, trace)
    link.symlink_to(trace)
    commands = [
        (photo, ["sign", photo, "--text", "1:20,20:Ada", "-o", photo]),
        (trace, ["smooth", trace, "-o", link]),
    ]
    for path, command in commands:
        before = path.read_bytes()
        assert "would be replaced" in fail(1, *command) and path.read_bytes() == before
        assert len(warnings_of(*command, "--force")) == 1 and path.read_bytes() != before


def test_a_saved_signature_is_replaced_only_by_force(tmp_path):
    home = {"env": {"PATH": os.defpath, "HOME": str(tmp_path)}}
    saved = tmp_path / ".local/share/nibline/signatures/mine.nibline"
    succeed("signatures", "add", "mine", SAMPLE, **home)
    before, command = saved.read_bytes(), ["signatures", "add", "mine", letter_l(tmp_path)]
    for refused in command, ["capture", "--save", "mine"]:
        assert "--force" in fail(1, *refused, **home) and saved.read_bytes() == before
    assert run(*command, "--force", **home).returncode == 0 and saved.read_bytes() != before


@pytest.mark.parametrize("first", [3, 10])
def test_two_batches_never_mix(staff, tmp_path, first):
    folder, table = tmp_path / "out", tmp_path / "rows.csv"

    def batch(names, *options):
        table.write_text("\n".join(["name", *names]))
        return run("sign", staff, "--fields", table, "-o", f"{folder}/", *options)

    def names():
        return sorted(text_of(path) for path in folder.glob("staff-*") if "2024" not in path.name)

    assert batch(["Old"] * first).returncode == 0
    shutil.copy(staff, folder / "staff-2024.pdf")
    refused = batch(["New"] * 2)
    assert refused.returncode == 1 and b"earlier batch" in refused.stderr
    assert names() == ["Old"] * first
    assert batch(["New"] * 2, "--force").returncode == 0 and names() == ["New"] * 2
    assert batch(["Newer", "x" * 20_000]).returncode == 1 and names() == ["New"] * 2
    assert batch(["Last"] * 3).returncode == 0 and names() == ["Last"] * 3
    assert (folder / "staff-2024.pdf").exists()


@pytest.mark.parametrize("kind", ["csv", "json", "inkml"])
def test_a_format_of_strokes_names_what_it_would_leave_out(tmp_path, kind):
    command = ["convert", ROOT / "Tests/FormatsTests/Samples/drawing-2.nibline", "-o"]
    output = tmp_path / f"a.{kind}"
    assert "leaves out the text, the pictures, the document" in fail(1, *command, output)
    assert not output.exists()
    assert len(warnings_of(*command, output, "--force")) == 1 and output.exists()
