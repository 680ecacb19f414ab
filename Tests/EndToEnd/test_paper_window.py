"""From photos to a filled and signed PDF, in the real window."""

import time

from command_line import PROGRAM, SAMPLE
from documents import tool
from photos import application, photographed, scanned
from rig import wait_until
from rig.hands import look, written
from test_places_window import lit_place

DETAILS = ["Ada Lovelace", "12 Elm Road, 10969 Berlin", "ada@example.org", "030 1234567"]


def is_lit(picture):
    """Whether it has the blue of a ring round a blank, or of a primary button."""
    return (picture[..., 2].astype(int) - picture[..., 0] > 80).sum() > 1000


def test_two_photos_become_one_filled_and_signed_pdf(desktop):
    desktop.run(PROGRAM, "signatures", "add", "Full", SAMPLE)
    photographed(application(), turn=90).save(desktop.home / "a.jpg", quality=88)
    photographed(application("de")).save(desktop.home / "b.jpg", quality=88)
    program = desktop.launch("a.jpg", "b.jpg")
    wait_until(lambda: (look(desktop, program)[150:600] < 80).all(axis=2).mean() > 0.05, "photos")
    desktop.keys("Return")
    program.wait_for_title("a.jpg")
    desktop.keys("Tab")
    wait_until(lambda: is_lit(look(desktop, program)[400:520]), "the first blank")
    desktop.type("\t".join(DETAILS))
    desktop.keys("F6")
    program.sync()
    wait_until(lambda: lit_place(look(desktop, program)), "the place")
    desktop.keys("Return", "d", "ctrl+s")
    program.sync()
    desktop.keys("Return")
    signed = written(desktop.home / "a-signed.pdf")
    text = tool("pdftotext", signed, "-").stdout.decode()
    assert all(words in text for words in ["Applicant", "Antragstellers", *DETAILS])
    assert time.strftime("%Y") in text
    assert signed.stat().st_size < 600_000


def test_a_scan_opens_in_sign_and_gets_the_details_with_one_key(desktop):
    lines = map(" = ".join, zip(["name", "address", "email", "phone"], DETAILS, strict=True))
    details = desktop.home / ".local/share/nibline/details"
    details.parent.mkdir(parents=True, exist_ok=True)
    details.write_text("\n".join(["Nibline details 1", *lines]))
    (desktop.home / "scan.pdf").write_bytes(scanned(application()))
    program = desktop.launch("scan.pdf")
    wait_until(lambda: is_lit(look(desktop, program)[600:, :300]), "the offer")
    desktop.keys("F8", "ctrl+s")
    program.sync()
    desktop.keys("Return")
    text = tool("pdftotext", written(desktop.home / "scan-signed.pdf"), "-").stdout.decode()
    assert all(detail in text for detail in DETAILS)
