"""Small PDFs to sign, and ways to find the ink on them afterwards."""

import json

import numpy as np
import pytest
from command_line import run, succeed
from pdf_readers import VIEWERS, difference, tool, view
from pdf_readers import mupdf as mupdf
from pdf_readers import poppler as poppler
from pdf_readers import pypdfium2 as pypdfium2

# An L, twice as wide as tall: no turn or mirror image of it looks the same.
CORNERS = [(0, y) for y in range(0, 50, 2)] + [(x, 50) for x in range(0, 110, 2)]
L_TRACE = "stroke,t,x,y,pressure\n" + "".join(
    f"1,{8 * index},{x},{y},0.5\n" for index, (x, y) in enumerate(CORNERS)
)
SQUARE = b"0 1 0 rg 150 20 30 30 re f"


def letter_l(folder, color="red"):
    """The L as a drawing: 108 by 50 along its centre line, with a pen 8 wide."""
    path = folder / f"{color}.nibline"
    pen = ["--algorithm", "simple", "--pen-width", 8, "--color", color]
    succeed("convert", "-", "-o", path, *pen, input=L_TRACE.encode())
    return path


def sign(source, signature, output, *options, page=1, at="30,40", width=60, check=succeed):
    place = ["--page", page, f"--at={at}", "--width", width]
    return check("sign", source, "--signature", signature, *place, "-o", output, *options)


def warnings_of(*arguments):
    result = run(*arguments)
    assert result.returncode == 0, result.stderr
    lines = result.stderr.decode().splitlines()
    assert all(line.startswith("nibline: warning: ") for line in lines)
    return lines


def forced(*arguments):
    """The warnings of a command. It must be refused without --force if there are any."""
    plain = run(*arguments)
    warnings = warnings_of(*arguments, "--force")
    assert plain.returncode == (1 if warnings else 0), plain.stderr
    return warnings


def stream(data, entries=""):
    return b"<< /Length %d %s >>\nstream\n%s\nendstream" % (len(data), entries.encode(), data)


def assemble(objects, version="1.7", spare=0):
    """A PDF of objects numbered from 1, the catalog first, and `spare` free numbers after them."""
    body, rows = b"%%PDF-%s\n" % version.encode(), b"0000000000 65535 f \n"
    for number, value in enumerate(objects, 1):
        rows += b"%010d 00000 n \n" % len(body)
        value = value if isinstance(value, bytes) else value.encode()
        body += b"%d 0 obj\n%s\nendobj\n" % (number, value)
    rows += b"0000000000 00001 f \n" * spare
    size = len(objects) + 1 + spare
    trailer = b"trailer\n<< /Size %d /Root 1 0 R /ID [<01> <02>] >>\n" % size
    return body + b"xref\n0 %d\n%s%sstartxref\n%d\n%%%%EOF\n" % (size, rows, trailer, len(body))


def pdf(*pages, tree="/MediaBox [0 0 200 300]", content=SQUARE, catalog="", extra=(), **options):
    """Pages with the given entries that share the content, object 3. `extra` starts at 4."""
    pages = pages or [""]
    kids = " ".join(f"{4 + len(extra) + index} 0 R" for index in range(len(pages)))
    pages = [page if "/Contents" in page else f"/Contents 3 0 R {page}" for page in pages]
    return assemble(
        [
            f"<< /Type /Catalog /Pages 2 0 R {catalog} >>",
            f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} {tree} >>",
            stream(content),
            *extra,
            *(f"<< /Type /Page /Parent 2 0 R {page} >>" for page in pages),
        ],
        **options,
    )


def objects_of(path, password=""):
    """The pages, fields, outlines, attachments and objects, as qpdf reads them."""
    report = tool("qpdf", f"--password={password}", "--json", path).stdout
    return json.loads(report.decode(errors="replace"))


def check_status(path, password=""):
    return tool("qpdf", f"--password={password}", "--check", path).returncode


def assert_upright_l(mask, x, y, width, scale=1.0, tolerance=1.0):
    """`mask` holds an upright L at that place, and nothing else."""
    rows, columns = np.nonzero(mask)
    assert rows.size
    left, top, right, bottom = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
    found = np.array([left, top, right - left]) / scale
    assert found == pytest.approx([x, y, width], abs=tolerance)
    assert (bottom - top) / (right - left) == pytest.approx(0.5, abs=0.06)
    upper, lower = np.array_split(mask[top:bottom, left:right], 2)
    quarters = [part.any() for half in (upper, lower) for part in np.array_split(half, 2, axis=1)]
    assert quarters == [True, False, True, True]


def assert_signed(source, output, page=1, place=(30, 40, 60), password=""):
    """Every viewer shows the L at `place`, and the rest of the page as it was."""
    for viewer in VIEWERS:
        before, after = (view(viewer, path, page, password) for path in (source, output))
        assert_upright_l(difference(before, after), *place, scale=2)
