"""The pad, and signing a document in the window."""

import subprocess

import numpy as np
import pytest
from command_line import PROGRAM, SAMPLE
from PIL import Image
from rig import wait_until
from rig.hands import answer, click, drag, line, look, samples_in, written

FIRST_SIGNATURE = (1110, 160)
SQUIGGLE = [(300 + 12 * i, 350 + 40 * np.sin(i / 2)) for i in range(40)]


@pytest.fixture
def form(desktop):
    """Two blank pages with a green bar at the top."""
    page = Image.new("RGB", (600, 800), "white")
    page.paste((0, 200, 0), (0, 0, 600, 30))
    page.save(desktop.home / "form.pdf", save_all=True, append_images=[page])
    return desktop.home / "form.pdf"


def green_bar(picture):
    """Its left, top and width, if it shows."""
    rows, columns = np.nonzero(
        (picture[..., 1] > 180) & (picture[..., 0] < 40) & (picture[..., 2] < 40)
    )
    return (columns.min(), rows.min(), np.ptp(columns) + 1) if len(rows) > 5000 else None


def ink_on_page(path, number, *options):
    command = [
        "pdftoppm",
        *options,
        "-r",
        "72",
        "-f",
        str(number),
        "-singlefile",
        path,
        path.with_suffix(""),
    ]
    subprocess.run(command, check=True)
    return np.nonzero(np.array(Image.open(path.with_suffix(".ppm"))).max(axis=2) < 150)


def save_offered(desktop, program, name="form-signed.pdf"):
    desktop.keys("ctrl+s")
    program.sync()
    desktop.keys("Return")
    return written(desktop.home / name)


def test_sign_once_restart_and_sign_a_pdf_in_four_actions(desktop, form):
    program = desktop.launch("--room", "sign")
    desktop.keys("ctrl+shift+n")
    program.sync()
    drag(desktop.tablet.mouse, SQUIGGLE)
    desktop.keys("Return")
    stored = written(desktop.home / ".local/share/nibline/signatures/Signature.nibline")
    assert stored.stat().st_mode & 0o777 == 0o600
    wait_until(lambda: look(desktop, program)[3, 3].min() > 230, "the pad to close")
    program.close()
    assert program.wait() == 0

    original = form.read_bytes()
    program = desktop.launch("--room", "sign", form)
    desktop.keys("b")
    wait_until(lambda: look(desktop, program)[130:190, 1000:1240].min() < 70, "the preview")
    wait_until(lambda: np.array_equal(look(desktop, program), look(desktop, program)))
    left, top, width = wait_until(lambda: green_bar(look(desktop, program)), "the page")
    click(desktop, FIRST_SIGNATURE)
    click(desktop, (500, 450))
    signed = save_offered(desktop, program)

    rows, columns = ink_on_page(signed, 1)
    middle = np.array([columns.min() + columns.max() + 1, rows.min() + rows.max() + 1]) / 2
    assert middle == pytest.approx(np.array([500 - left, 450 - top]) * 600 / width, abs=1)
    assert form.read_bytes() == original and signed.read_bytes().startswith(original)


def test_dead_keys_type_on_the_page_and_a_password_is_asked_for(desktop, form):
    desktop.run("qpdf", "--encrypt", "sesame", "owner", "256", "--", "--replace-input", form)
    program = desktop.launch(form)
    wait_until(lambda: look(desktop, program)[3, 3].max() < 200, "the question")
    answer(desktop, "sesame")
    wait_until(lambda: green_bar(look(desktop, program)), "the page")
    desktop.set_layout("de")
    desktop.keys("t")
    for place, keys in ((200, 300), ["e"]), ((500, 300), ["21", "e"]):
        click(desktop, place)
        program.sync()
        desktop.keys(*keys, "Escape")
    rows, columns = ink_on_page(
        save_offered(desktop, program, "form-marked.pdf"), 1, "-upw", "sesame"
    )
    is_plain = columns < columns.min() + 20
    assert np.ptp(rows[~is_plain]) >= np.ptp(rows[is_plain]) + 2
    assert np.ptp(columns[~is_plain]) < 8


def test_a_new_signature_replaces_no_other_and_escape_after_done_is_safe(desktop):
    desktop.run(PROGRAM, "signatures", "add", "Signature", SAMPLE)
    folder = desktop.home / ".local/share/nibline/signatures"
    before = (folder / "Signature.nibline").read_bytes()
    program = desktop.launch("--room", "sign")
    desktop.keys("ctrl+shift+n", "ctrl+shift+n")
    program.sync()
    drag(desktop.tablet.mouse, SQUIGGLE)
    desktop.keys("Return", "Return", "Escape")
    written(folder / "Signature 2.nibline")
    program.close()
    assert program.wait() == 0 and (folder / "Signature.nibline").read_bytes() == before
    assert not list(desktop.home.glob(".local/state/nibline/recovery/*"))


def test_ink_beside_the_pages_is_not_left_out_unasked(desktop, form):
    program = desktop.launch(form)
    drag(desktop.tablet.mouse, line((8, 300), (8, 400)))

    def is_asking():
        """Only the answer that leaves the ink out is red."""
        middle = look(desktop, program)[300:500, 400:900]
        return (np.abs(middle - (204, 51, 38)) < 25).all(axis=2).sum() > 1000

    for keys in ["Escape"], ["Tab", "Tab", "Return"]:
        assert not (desktop.home / "form-marked.pdf").exists()
        desktop.keys("ctrl+s")
        program.sync()
        desktop.keys("Return")
        wait_until(is_asking, "the question")
        desktop.keys(*keys)
    written(desktop.home / "form-marked.pdf")


def test_capture_writes_every_output_and_saves(desktop):
    names = [f"out.{kind}" for kind in ("png", "svg", "pdf", "nibline", "csv")]
    program = desktop.launch("capture", "--save", "Mine", *(f"--output={name}" for name in names))
    desktop.keys("Return")
    program.sync()
    drag(desktop.tablet.stylus, SQUIGGLE)
    desktop.keys("Return")
    assert (program.wait(), program.errors) == (0, "")
    assert all((desktop.home / name).stat().st_size > 100 for name in names)
    assert [len(stroke) for stroke in samples_in(desktop.home / "out.csv")] == [len(SQUIGGLE)]
    assert (desktop.home / ".local/share/nibline/signatures/Mine.nibline").exists()


def test_a_cancelled_capture_leaves_nothing_behind(desktop):
    program = desktop.launch("capture", "-o", "out.png", "--save", "Mine")
    drag(desktop.tablet.stylus, line((300, 300), (600, 350)))
    desktop.keys("Escape")
    assert program.wait() == 1
    assert not [p for p in desktop.home.rglob("*") if p.is_file() and ".cache" not in p.parts]
