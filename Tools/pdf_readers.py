"""Pages as Poppler, MuPDF and PDFium show them, at two pixels to the point."""

from __future__ import annotations

import io
import logging
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
Viewer = Callable[[Path, int, str], bytes]
Pixels = NDArray[np.int_]
Mask = NDArray[np.bool_]


def tool(*command: object, input: bytes | None = None) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(list(map(str, command)), input=input, capture_output=True, timeout=120)


def poppler(path: Path, page: int, password: str) -> bytes:
    options = ["-cropbox", "-r", 144, "-f", page, "-l", page, "-upw", password, "-opw", password]
    return tool("pdftoppm", *options, path).stdout


def mupdf(path: Path, page: int, password: str) -> bytes:
    options = ["-r", 144, "-F", "ppm", "-p", password, "-o", "-"]
    return tool("mutool", "draw", *options, path, page).stdout


@cache
def pypdfium2() -> Any:
    subprocess.run(["make", "--silent", ".build/pdfium/pypdfium2"], cwd=ROOT, check=True)
    sys.path.append(str(ROOT / ".build/pdfium"))
    # It would advise a build with XFA for each such form.
    logging.getLogger("pypdfium2").setLevel(logging.ERROR)
    return import_module("pypdfium2")


def pdfium(path: Path, page: int, password: str) -> bytes:
    """As Chrome shows it, with the form at work, but without the tint on its fields."""
    document = pypdfium2().PdfDocument(path, password=password or None)
    document.init_forms()
    if document.formenv:
        pypdfium2().raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
    picture = io.BytesIO()
    document[page - 1].render(scale=2).to_pil().convert("RGB").save(picture, "ppm")
    document.close()
    return picture.getvalue()


VIEWERS: list[Viewer] = [poppler, mupdf, pdfium]


def view(viewer: Viewer, path: Path, page: int = 1, password: str = "") -> Pixels:
    return np.asarray(Image.open(io.BytesIO(viewer(path, page, password)))).astype(int)


def difference(before: Pixels, after: Pixels, threshold: int = 40) -> Mask:
    assert before.shape == after.shape
    changed: Mask = np.abs(after - before).max(axis=2) > threshold
    return changed
