"""Finding the place and signing it, in the real window."""

import numpy as np
import pytest
from command_line import PROGRAM, ROOT, SAMPLE
from documents import difference, poppler, view
from flat_forms import LANGUAGES, Sheet, underscores
from rig import wait_until
from rig.hands import click, look, written

CONTRACT = ROOT.parent / "shared/forms/seriesseed-47p.pdf"


def lit_place(picture):
    """The middle of the place that Next has gone to, whose outline is solid blue."""
    rows, columns = np.nonzero((np.abs(picture[60:730, :950] - (47, 111, 237)) < 12).all(axis=2))
    return (columns.mean(), 60 + rows.mean()) if len(rows) > 300 else None


def sign_in_four_actions(desktop, source):
    desktop.run(PROGRAM, "signatures", "add", "Full", SAMPLE)
    (desktop.home / "form.pdf").write_bytes(source)
    program = desktop.launch("form.pdf")
    desktop.keys("F6")
    click(desktop, wait_until(lambda: lit_place(look(desktop, program)), "the place"))
    desktop.keys("ctrl+s")
    program.sync()
    desktop.keys("Return")
    return written(desktop.home / "form-signed.pdf")


def middle_of_new_ink(signed, page):
    """In points."""
    before, after = (view(poppler, path, page) for path in (signed.with_name("form.pdf"), signed))
    rows, columns = np.nonzero(difference(before, after))
    return np.array([columns.mean(), rows.mean()]) / 2


def test_a_flat_form_is_signed_on_its_line(desktop):
    sheet = Sheet()
    underscores(sheet, LANGUAGES["de"])
    x, y = middle_of_new_ink(sign_in_four_actions(desktop, sheet.pdf()), 1)
    assert 115 < x < 300 and 435 < y < 458


@pytest.mark.skipif(not CONTRACT.exists(), reason="needs ../shared/forms")
def test_the_long_contract_is_signed_in_four_actions(desktop):
    x, y = middle_of_new_ink(sign_in_four_actions(desktop, CONTRACT.read_bytes()), 45)
    assert 115 < x < 401 and 630 < y < 660
