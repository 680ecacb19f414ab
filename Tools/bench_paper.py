"""Synthetic paperwork for `bench.py`: a page of print, a scan of it, and a long contract."""

from __future__ import annotations

import subprocess
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

SENTENCE = "The tenant shall keep the rooms clean, and pay the rent on the first day of each month."


def write_contract(path: Path, pages: int) -> None:
    """Each page has 36 lines of print and a line to sign on."""
    lines = [f"{number}. {SENTENCE}" for number in range(1, 37)]
    lines += ["", "", f"Signature: {'_' * 36}    Date: {'_' * 16}"]
    content = "BT /F 10 Tf 16 TL 60 750 Td " + " ".join(f"({line})'" for line in lines) + " ET"
    kids = " ".join(f"{4 + index} 0 R" for index in range(pages))
    font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"
    shared = f"/MediaBox [0 0 612 792] /Resources {font}"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {pages} {shared} >>",
        f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        *["<< /Type /Page /Parent 2 0 R /Contents 3 0 R >>"] * pages,
    ]
    body, table = "%PDF-1.7\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, text in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{text}\nendobj\n"
    trailer = (
        f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n"
    )
    path.write_text(body + table + trailer)


def write_scan(folder: Path) -> None:
    """scan.pdf and scan.jpg: the same crooked, noisy picture at 200 pixels to the inch."""
    write_contract(folder / "page.pdf", 1)
    command = ["pdftoppm", "-gray", "-r", "200", "-singlefile", "page.pdf", "page"]
    subprocess.run(command, cwd=folder, check=True)
    page = Image.open(folder / "page.pgm").rotate(0.5, Image.Resampling.BICUBIC, fillcolor=255)
    pixels = np.asarray(page.filter(ImageFilter.GaussianBlur(0.6)), float)
    noisy = pixels + np.random.default_rng(1).normal(0, 5, pixels.shape)
    scan = Image.fromarray(noisy.clip(0, 255).astype(np.uint8))
    for name in "scan.pdf", "scan.jpg":
        scan.save(folder / name, resolution=200, quality=70)
