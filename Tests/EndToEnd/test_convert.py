"""`convert` and `smooth`."""

import io

import numpy as np
import pytest
from command_line import SAMPLE, fail, run, succeed, table
from PIL import Image

HEADER = "stroke,t,x,y,pressure\n"
LINE = (HEADER + "".join(f"7,{8 * i},{10 * i},20,0.5\n" for i in range(21))).encode()


def picture(source, *options, **keywords):
    data = succeed("convert", source, "-o", "-", "--format", "png", *options, **keywords)
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGBA"))


def center_line(source, *options, **keywords):
    header, rows = table(succeed("smooth", source, "-o", "-", *options, **keywords))
    assert header == ["stroke", "x", "y", "width"]
    return np.array(rows)


@pytest.fixture
def drawing(tmp_path):
    """The sample, saved with a pen that is the default in no respect."""
    path = tmp_path / "drawing.nibline"
    pen = ["--algorithm", "one-euro", "--color", "red", "--pen-width", 4]
    succeed("convert", SAMPLE, "-o", path, *pen)
    return path


@pytest.mark.parametrize(
    ("name", "mark"),
    [("a.png", b"\x89PNG"), ("a.SVG", b"<svg"), ("a.1 b.pdf", b"%PDF"), ("a.csv", b"stroke,t,")],
)
def test_the_extension_chooses_the_format_and_the_file_is_replaced(tmp_path, name, mark):
    path = tmp_path / name
    path.write_text("old")
    assert succeed("convert", SAMPLE, "-o", path) == b""
    assert mark in path.read_bytes()[:100]
    assert list(tmp_path.iterdir()) == [path]


def test_format_names_whichever_end_needs_it(tmp_path):
    expected = succeed("convert", "-", "-o", "-", "--format", "svg", input=LINE)
    for name, kind in [("a.svg", "csv"), ("b.svg", "svg"), ("c.dat", "svg")]:
        succeed("convert", "-", "-o", tmp_path / name, "--format", kind, input=LINE)
        assert (tmp_path / name).read_bytes() == expected
    (tmp_path / "line.dat").write_bytes(LINE)
    succeed("convert", "line.dat", "-o", "d.svg", "--format", "csv", cwd=tmp_path)
    assert (tmp_path / "d.svg").read_bytes() == expected
    assert "Nibline" in fail(1, "smooth", "-", "-o", "-", "--format", "nibline", input=LINE)


def test_raw_samples_survive_a_drawing(drawing):
    trace = succeed("convert", drawing, "-o", "-", "--format", "csv")
    assert table(trace) == table(SAMPLE.read_bytes())


def test_a_picture_is_cropped_and_transparent_with_the_pen_asked_for():
    pixels = picture("-", "--color", "#0000ff", "--pen-width", 10, input=LINE)
    height, width, _ = pixels.shape
    assert 200 <= width < 250 and height < 50
    assert pixels[0, 0, 3] == 0
    assert list(pixels[height // 2, width // 2]) == [0, 0, 255, 255]
    assert pixels[:, width // 2, 3].sum() / 255 == pytest.approx(10, abs=0.2)


def test_scale_and_background():
    plain = picture("-", input=LINE)
    large = picture("-", "--scale", 3, "--background", "yellow", input=LINE)
    assert large.shape[1] == pytest.approx(3 * plain.shape[1], abs=6)
    assert list(large[0, 0]) == [255, 255, 0, 255]


def test_smooth_keeps_stroke_numbers_ends_and_taps():
    rows = center_line("-", "--pen-width", 6, input=LINE + b"3,900,50,60,0.5\n")
    line, tap = rows[rows[:, 0] == 7], rows[rows[:, 0] == 3]
    assert len(line) + len(tap) == len(rows)
    assert line[[0, -1], 1] == pytest.approx([0, 200], abs=0.01)
    assert line[:, 2] == pytest.approx(20, abs=0.01)
    assert line[:, 3].max() == pytest.approx(6, abs=0.01)
    assert {tuple(row) for row in tap} == {(3, 50, 60, 6)}


def test_a_drawing_keeps_its_own_curves(drawing):
    own = center_line(drawing)
    assert np.array_equal(own, center_line(SAMPLE, "--algorithm", "one-euro", "--pen-width", 4))
    wider = center_line(drawing, "--pen-width", 8)
    assert np.array_equal(wider[:, :3], own[:, :3])
    assert wider[:, 3] == pytest.approx(2 * own[:, 3], abs=0.005)


def test_algorithm_replaces_the_smoother_of_a_drawing(drawing):
    expected = center_line(SAMPLE, "--algorithm", "hermite", "--pen-width", 4)
    assert np.array_equal(center_line(drawing, "--algorithm", "hermite"), expected)


def test_set_alone_adjusts_the_smoother_of_a_drawing(drawing):
    adjusted = center_line(drawing, "--set", "beta=0.9", "--set", "beta=0.001")
    expected = center_line(SAMPLE, "--algorithm", "one-euro:beta=0.001", "--pen-width", 4)
    assert np.array_equal(adjusted, expected)
    assert not np.array_equal(adjusted, center_line(drawing))
    assert "one-euro has no parameter" in fail(2, "smooth", drawing, "-o", "-", "--set", "a=1")


def test_color_replaces_that_of_a_drawing(drawing):
    own, changed = picture(drawing), picture(drawing, "--color", "lime")
    assert np.array_equal(own[..., 3], changed[..., 3])
    solid = own[..., 3] == 255
    assert np.unique(own[solid], axis=0).tolist() == [[255, 0, 0, 255]]
    assert np.unique(changed[solid], axis=0).tolist() == [[0, 255, 0, 255]]


def test_a_failure_names_the_place_and_leaves_the_old_output(tmp_path):
    (tmp_path / "bad.csv").write_text(HEADER + "0,0,1,1,\n0,8,two,2,\n")
    (tmp_path / "out.svg").write_text("old")
    assert "bad.csv: line 3" in fail(1, "convert", "bad.csv", "-o", "out.svg", cwd=tmp_path)
    assert "absent.csv" in fail(1, "convert", "absent.csv", "-o", "out.svg", cwd=tmp_path)
    assert "no/out.svg" in fail(1, "convert", SAMPLE, "-o", "no/out.svg", cwd=tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bad.csv", "out.svg"]
    assert (tmp_path / "out.svg").read_text() == "old"


def test_a_warning_changes_neither_status_nor_output(tmp_path):
    path = tmp_path / "notes.xopp"
    path.write_text(
        '<xournal><page width="100" height="100"><layer>'
        '<stroke tool="pen" color="#000000ff" width="2 1 nan">0 0 10 10 20 0</stroke>'
        '<stroke tool="pen" color="#000000ff" width="2">0 50 20 50</stroke>'
        "</layer></page></xournal>"
    )
    result = run("smooth", path, "-o", "-")
    assert result.returncode == 0
    assert result.stderr.startswith(b"nibline: warning: ")
    assert table(result.stdout)[1]
