"""`--snap-shapes` and `convert --paper`, on synthetic strokes."""

import csv
import io
import subprocess

import numpy as np
import pytest
from command_line import fail, succeed
from PIL import Image


def trace(*strokes):
    """CSV bytes of strokes through the given corners, two seconds apart."""
    rows, time = ["stroke,t,x,y"], 0
    for number, corners in enumerate(strokes):
        for start, end in zip(corners, corners[1:], strict=False):
            for x, y in np.linspace(start, end, 12):
                time += 8
                rows.append(f"{number},{time},{x},{y}")
        time += 2000
    return "\n".join(rows).encode()


def snapped(data):
    output = succeed("smooth", "-", "-o", "-", "--snap-shapes", input=data)
    return list(csv.DictReader(io.StringIO(output.decode())))


BOX = [(0, 0), (203, 6), (199, 104), (-3, 98), (1, 4)]
ZIGZAG = [(0, 200), (30, 260), (60, 200), (90, 260)]
ARROW = [(300, 0), (450, 100), (410, 100), (450, 100), (435, 65)]


def test_smooth_names_shapes_and_leaves_the_rest_as_it_was():
    data = trace(BOX, ZIGZAG, ARROW)
    rows = snapped(data)
    assert list(rows[0]) == ["stroke", "x", "y", "width", "shape"]
    kinds = {row["stroke"]: row["shape"] for row in rows}
    assert kinds == {"0": "rectangle", "1": "", "2": "arrow"}
    box = [row for row in rows if row["shape"] == "rectangle"]
    assert len({row["x"] for row in box}) == len({row["y"] for row in box}) == 2
    plain = succeed("smooth", "-", "-o", "-", input=data).decode().splitlines()
    kept = [",".join(list(row.values())[:4]) for row in rows if row["stroke"] == "1"]
    assert kept == [line for line in plain if line.startswith("1,")]


@pytest.mark.parametrize("kind", ["csv", "inkml", "json", "nibline"])
def test_ink_formats_get_a_shape_as_a_stroke(kind, tmp_path):
    path = tmp_path / f"box.{kind}"
    succeed("convert", "-", "-o", path, "--snap-shapes", input=trace(BOX))
    lines = succeed("smooth", path, "-o", "-").decode().splitlines()[1:]
    points = np.array([line.split(",")[1:3] for line in lines], float)
    to_sides = np.minimum(points - points.min(0), points.max(0) - points).min(1)
    assert to_sides.max() < 0.5
    assert np.ptp(points, axis=0) == pytest.approx([202, 98], abs=3)


def pages(data, folder, *options):
    """Each page at a pixel to the point, as where its ink is."""
    pdf = succeed("convert", "-", "-o", "-", "--format", "pdf", *options, input=data)
    subprocess.run(["pdftoppm", "-r", "72", "-gray", "-", folder / "page"], input=pdf, check=True)
    return [np.asarray(Image.open(path)) < 200 for path in sorted(folder.glob("page*"))]


def line_heights(page):
    edges = np.flatnonzero(np.diff(page.any(1)))
    return list(edges[1::2] - edges[::2])


@pytest.mark.parametrize(("paper", "size"), [("a4", (842, 596)), ("Letter", (792, 612))])
def test_notes_are_broken_between_lines(paper, size, tmp_path):
    lines = [[(x, 57 * row + x % 40 * 2) for x in range(0, 600, 20)] for row in range(45)]
    sheets = pages(trace(*lines), tmp_path, "--paper", paper)
    assert [sheet.shape for sheet in sheets] == [size] * 3
    heights = [height for sheet in sheets for height in line_heights(sheet)]
    assert len(heights) == 45
    assert 29 <= min(heights) <= max(heights) <= 34
    assert all(sheet[35:-35, 35:-35].sum() == sheet.sum() for sheet in sheets)


def test_a_wide_drawing_shrinks_to_the_page(tmp_path):
    (sheet,) = pages(trace([(0, 0), (3000, 500)]), tmp_path, "--paper", "a4", "--pen-width", 12)
    columns = np.flatnonzero(sheet.any(0))
    assert [columns[0], columns[-1]] == pytest.approx([36, 559], abs=2)


def test_a_stroke_taller_than_a_page_goes_on_over_the_next(tmp_path):
    sheets = pages(trace([(0, 0), (0, 2400)]), tmp_path, "--paper", "a4")
    assert len(sheets) == 3
    assert sum(sum(line_heights(sheet)) for sheet in sheets) == pytest.approx(1800, abs=8)


def test_paper_is_refused_where_it_cannot_work(tmp_path):
    data = trace([(0, 0), (0, 9_000_000)])
    start = ["convert", "-", "--paper"]
    assert "a4 or letter" in fail(2, *start, "a3", "-o", tmp_path / "a.pdf")
    assert "needs a PDF" in fail(2, *start, "a4", "-o", tmp_path / "a.png")
    assert "5000 pages" in fail(1, *start, "a4", "-o", tmp_path / "a.pdf", input=data)
