"""SVG images, and notebooks with more than strokes in them."""

import base64
import gzip
import io
import shutil
import zipfile

import numpy as np
import pytest
from command_line import ROOT, SAMPLE, fail, run, succeed
from documents import pdf, tool
from PIL import Image
from rig import wait_until
from rig.hands import drag, line, look

NOTEBOOK = ROOT / "Tests/FormatsTests/Samples/annotated-1.1.3.xopp"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
PRINT = b"0 0 1 rg 20 20 60 40 re f"
BEHIND = '<background type="pdf" domain="{}" filename="{}" pageno="{}"/>'


def shown(path):
    data = succeed("convert", path, "-o", "-", "--format", "png", "--background", "white")
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGB")).astype(int)


def box_of(pixels, color):
    rows, columns = np.nonzero(np.abs(pixels - color).max(axis=2) < 60)
    return [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1] if rows.size else None


def encoded(color, kind="png"):
    data = io.BytesIO()
    Image.new("RGB", (8, 8), color).save(data, kind)
    return data.getvalue()


def inset(data, tag="image"):
    text = base64.encodebytes(data).decode()
    return f'<{tag} left="90" top="30" right="150" bottom="60">{text}</{tag}>'


def notebook(*pages):
    body = "".join(f'<page width="200" height="300">{page}</page>' for page in pages)
    return f"<xournal>{body}</xournal>".encode()


@pytest.mark.parametrize(
    "save",
    [
        lambda svg: svg.encode(),
        lambda svg: gzip.compress(svg.encode()),
        lambda svg: svg.replace('width="60" height="40" ', "").encode(),
        lambda svg: f'<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY a "b">]>{svg}'.encode(),
    ],
)
def test_any_svg_opens_as_a_picture(tmp_path, save):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40" viewBox="0 0 60 40">'
        '<rect x="10" y="5" width="20" height="10" fill="red"/></svg>'
    )
    (tmp_path / "a.svg").write_bytes(save(svg))
    assert box_of(shown(tmp_path / "a.svg"), RED) == [10, 5, 30, 15]


def test_an_svg_that_is_too_long_is_drawn_smaller(tmp_path):
    (tmp_path / "a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="81920" height="100">'
        '<rect width="40960" height="100" fill="red"/></svg>'
    )
    assert box_of(shown(tmp_path / "a.svg"), RED) == [0, 0, 4096, 10]


def test_an_editable_svg_is_a_picture_and_a_drawing(tmp_path):
    for name in ("a.svg", "a.nibline.svg"):
        succeed("convert", SAMPLE, "-o", tmp_path / name)
    pictures = [tool("rsvg-convert", tmp_path / name).stdout for name in ("a.svg", "a.nibline.svg")]
    assert pictures[0] == pictures[1] != b""
    trace = succeed("convert", tmp_path / "a.nibline.svg", "-o", "-", "--format", "csv").decode()
    rows = [row.split(",") for row in trace.splitlines()[1:]]
    assert len(rows) > 50 and {(row[1], row[4]) for row in rows} == {("0", "")}


def test_the_window_opens_an_export_and_saves_back_to_an_editable_one(desktop):
    for name in ("a.svg", "a.nibline.svg"):
        succeed("convert", SAMPLE, "-o", desktop.home / name, "--color", "red")
        program = desktop.launch(desktop.home / name)
        program.wait_for_title(name)
        wait_until(lambda program=program: box_of(look(desktop, program)[..., :3], RED))
    before = (desktop.home / name).read_bytes()
    drag(desktop.tablet.mouse, line((500, 500), (600, 560)))
    program.wait_for_title("*")
    desktop.keys("ctrl+s")
    wait_until(lambda: (desktop.home / name).read_bytes() != before)
    assert (desktop.home / name).read_bytes().count(b"<path") == before.count(b"<path") + 1


def test_a_notebook_gives_its_ink_text_picture_and_pdf(tmp_path):
    """Xournal++ wrote it, in another folder."""
    shutil.copy(NOTEBOOK, tmp_path / "a.xopp")
    (tmp_path / "behind.pdf").write_bytes(pdf("", "", content=PRINT))
    succeed("convert", tmp_path / "a.xopp", "-o", tmp_path / "a.pdf")
    assert b"Hello" in tool("pdftotext", "-l", "1", tmp_path / "a.pdf", "-").stdout
    pages = [tool("pdftoppm", "-r", "72", "-f", n, "-l", n, tmp_path / "a.pdf") for n in "12"]
    first, second = (np.asarray(Image.open(io.BytesIO(page.stdout))).astype(int) for page in pages)
    assert box_of(first, BLUE) == box_of(second, BLUE) == [20, 240, 80, 280]
    assert box_of(first, GREEN) == pytest.approx([90, 30, 150, 60], abs=1)
    assert box_of(second, RED) == pytest.approx([18, 98, 122, 102], abs=1)


@pytest.mark.parametrize("where", ["beside", "zip"])
def test_attachments_are_found(tmp_path, where):
    path = tmp_path / "a.xopp"
    behind = BEHIND.format("attach", "bg.pdf", 1)
    if where == "beside":
        path.write_bytes(notebook(behind + inset(encoded(GREEN, "jpeg"))))
        (tmp_path / "a.xopp.bg.pdf").write_bytes(pdf("", content=PRINT))
    else:
        with zipfile.ZipFile(path, "w") as archive:
            image = inset(b"").replace("></", '><attachment path="i/1.png"/></')
            archive.writestr("content.xml", notebook(behind + image))
            archive.writestr("bg.pdf", pdf("", content=PRINT))
            archive.writestr("i/1.png", encoded(GREEN))
    pixels = shown(path)
    scale = pixels.shape[1] / 200
    assert np.divide(box_of(pixels, BLUE), scale) == pytest.approx([20, 240, 80, 280], abs=2)
    assert np.divide(box_of(pixels, GREEN), scale) == pytest.approx([90, 30, 150, 60], abs=2)


def test_a_page_that_was_deleted_from_the_notebook_stays_away(tmp_path):
    (tmp_path / "b.pdf").write_bytes(pdf("", "/Rotate 180", content=PRINT))
    (tmp_path / "a.xopp").write_bytes(notebook(BEHIND.format("absolute", "b.pdf", 2)))
    assert box_of(shown(tmp_path / "a.xopp"), BLUE) == pytest.approx([160, 27, 240, 80], abs=2)


def test_a_formula_and_a_picture_behind_the_pages(tmp_path):
    (tmp_path / "b.png").write_bytes(encoded(GREEN))
    pages = (
        '<background type="pixmap" domain="absolute" filename="C:\\old\\b.png"/>'
        + inset(pdf("", content=b"0 0 1 rg 0 0 100 300 re f"), "teximage"),
        '<background type="pixmap" domain="clone" filename="0"/>',
    )
    (tmp_path / "a.xopp").write_bytes(notebook(*pages))
    pixels = shown(tmp_path / "a.xopp")
    assert box_of(pixels, GREEN) == pytest.approx([0, 0, 267, 816], abs=1)
    assert box_of(pixels, BLUE) == pytest.approx([120, 40, 160, 80], abs=1)
    assert tuple(pixels[60, 180]) == GREEN


def test_a_picture_goes_on_covering_the_ink_under_it(tmp_path):
    stroke = '<stroke color="#ff0000ff" width="4">100 45 140 45</stroke>'
    (tmp_path / "a.xopp").write_bytes(notebook(stroke + inset(encoded(GREEN))))
    assert box_of(shown(tmp_path / "a.xopp"), RED) is None


def test_what_is_missing_or_damaged_is_named(tmp_path):
    page = BEHIND.format("absolute", "gone.pdf", 1) + inset(b"?") + "<stroke>0 0 9 9</stroke>"
    (tmp_path / "a.xopp").write_bytes(notebook(page))
    result = run("convert", "a.xopp", "-o", "a.png", cwd=tmp_path)
    assert result.returncode == 0
    assert b"gone.pdf: it cannot be found" in result.stderr
    assert b"skipped a picture in it: not a kind of picture" in result.stderr


def test_an_encrypted_pdf_behind_a_notebook_needs_its_password(tmp_path):
    (tmp_path / "open.pdf").write_bytes(pdf("", content=PRINT))
    tool("qpdf", "--encrypt", "pw", "pw", "256", "--", tmp_path / "open.pdf", tmp_path / "b.pdf")
    (tmp_path / "a.xopp").write_bytes(notebook(BEHIND.format("absolute", "b.pdf", 1)))
    (tmp_path / "pw").write_text("pw")
    assert "--password-file" in fail(1, "convert", "a.xopp", "-o", "a.png", cwd=tmp_path)
    succeed("convert", "a.xopp", "-o", "a.png", "--password-file", "pw", cwd=tmp_path)
