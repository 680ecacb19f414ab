"""`sign --field`: values read back with qpdf, and show alike in Poppler, MuPDF and PDFium."""

from functools import partial

import numpy as np
import pytest
from command_line import fail, succeed
from documents import (
    VIEWERS,
    forced,
    letter_l,
    objects_of,
    pdf,
    sign,
    stream,
    tool,
    view,
)
from forms import (
    BOX,
    COMB,
    COMBO,
    EDIT,
    MULTILINE,
    NO_SCROLL,
    RADIO,
    READ_ONLY,
    SEVERAL,
    box_of,
    dark,
    dictionaries,
    form,
    is_inside,
    only,
    shown,
    text_of,
    values_of,
    widget,
)

TALL = (20, 30, 120, 90)
COUNTRIES = "/Opt [[(de) (Germany)] [(fr) (France)] (Spain)]"


def button(name, state, box, entries=""):
    """A widget whose looks are objects 4 and 5 of `buttons`."""
    looks = f"/AP << /N << /{state} 4 0 R /Off 5 0 R >> >>"
    return widget(name, f"{looks} {entries}", box, "Btn")


def buttons(*objects):
    look = "/Subtype /Form /BBox [0 0 10 10]"
    return form(stream(b"0 0 10 10 re f", look), stream(b"", look), *objects)


@pytest.mark.parametrize("settings", ["", "/NeedAppearances true"])
@pytest.mark.parametrize(
    "value", ["Ada (Lovelace) \\", "Zoë Żak", "Ωμέγα Жук", "山田太郎", "שלום", "السلام عليكم"]
)
def test_text_in_any_script(fill, value, settings):
    output = fill(form(widget("name", "/V (Old value here)"), settings=settings), name=value)
    assert values_of(output) == {"name": value}
    assert text_of(output) == value
    box = shown(output)
    assert is_inside(box, BOX)
    assert box[0] == pytest.approx(23.5, abs=1.5)
    assert (box[1] + box[3]) / 2 == pytest.approx(40, abs=2)


@pytest.mark.parametrize(("alignment", "middle"), [(0, 30.5), (1, 100), (2, 169.5)])
def test_alignment(fill, alignment, middle):
    box = shown(fill(form(widget("a"), settings=f"/Q {alignment}"), a="HH"))
    assert (box[0] + box[2]) / 2 == pytest.approx(middle, abs=1)


def test_size_and_colour_are_the_fields(fill):
    output = fill(form(widget("a", "/DA (0 0 0.5 rg/Helv 16 Tf)")), a="H")
    box = shown(output)
    assert box[3] - box[1] == pytest.approx(16 * 0.73, abs=1)
    for viewer in VIEWERS:
        assert view(viewer, output).min(axis=(0, 1)) == pytest.approx([0, 0, 128], abs=3)


def test_an_automatic_size_follows_the_box_and_the_text(fill):
    data = form(widget("a", "/DA (/Helv 0 Tf 0 g)"))
    short, long = (shown(fill(data, a="H" * count)) for count in (2, 40))
    assert short[3] - short[1] > 10
    assert is_inside(long, BOX)
    assert long[2] - long[0] > 150


def test_lines_wrap_and_break(fill):
    value = "12 High Street, Little Whinging\nSurrey"
    output = fill(form(widget("a", box=TALL, flags=MULTILINE)), a=value)
    assert values_of(output) == {"a": value.replace("\n", "\r")}
    assert text_of(output) == value.replace("\n", " ")
    box = shown(output)
    assert is_inside(box, TALL)
    assert box[3] - box[1] == pytest.approx(2 * 11.5 + 9.5, abs=1.5)


def test_a_line_break_in_one_line_is_a_space(fill):
    assert values_of(fill(form(widget("a")), a="12 High St\r\nLondon")) == {
        "a": "12 High St London"
    }


def test_a_comb_has_a_cell_for_each_character(fill):
    output = fill(form(widget("a", "/MaxLen 4", flags=COMB)), a="808")
    for viewer in VIEWERS:
        cells = np.split(dark(viewer, output)[:, 40:360], 4, axis=1)
        assert not cells[3].any()
        assert [box_of(cell)[::2].mean() for cell in cells[:3]] == pytest.approx([20] * 3, abs=1)


@pytest.mark.parametrize(
    ("rotation", "turn", "is_wide"), [(90, 90, True), (0, 90, False), (90, 0, False)]
)
def test_turned_pages_and_fields(fill, rotation, turn, is_wide):
    data = form(widget("a", f"/MK << /R {turn} >>", (50, 50, 150, 150)), page=f"/Rotate {rotation}")
    box = shown(fill(data, a="Lovelace"))
    assert (box[2] - box[0] > box[3] - box[1]) == is_wide
    # Text starts at the left, at the bottom if it is turned to the left, and else at the top.
    start = {(90, 90): box[0] - 150, (0, 90): 150 - box[3], (90, 0): box[1] - 50}[rotation, turn]
    assert start == pytest.approx(4, abs=1.5)


def test_boxes_that_share_a_name_all_show_the_value(fill):
    data = form(
        "<< /T (person) /FT /Tx /Kids [5 0 R] >>",
        "<< /T (name) /Parent 4 0 R /Kids [6 0 R 7 0 R] >>",
        widget("", "/Parent 5 0 R"),
        widget("", "/Parent 5 0 R", (20, 130, 180, 150)),
    )
    output = fill(data, **{"person.name": "Ada"})
    assert values_of(output) == {"person.name": "Ada"}
    assert text_of(output) == "Ada Ada"


def test_a_check_box_uses_its_own_state_and_look(fill):
    box = (20, 30, 30, 40)
    ticked = fill(buttons(button("a", "Ja#E4", box, "/AS /Off")), a="true")
    assert b"/AS /Ja#e4" in ticked.read_bytes()
    assert shown(ticked) == pytest.approx(box, abs=0.5)
    cleared = fill(ticked.read_bytes(), a="false")
    assert values_of(cleared) == {"a": "/Off"}
    assert not any(dark(viewer, cleared).any() for viewer in VIEWERS)


def test_a_tick_in_a_font_that_the_file_lacks_is_drawn_afresh(fill):
    look = "/Subtype /Form /BBox [0 0 20 20]"
    looks = [stream(b"BT /Absent 9 Tf (4) Tj ET", look), stream(b"1 1 0 rg 0 0 20 20 re f", look)]
    output = fill(form(*looks, button("a", "On", (20, 30, 40, 50), "/AS /Off")), a="true")
    assert values_of(output) == {"a": "/On"}
    assert shown(output) == pytest.approx((22.5, 33, 37.5, 47), abs=1)
    assert all(list(view(viewer, output)[62, 42]) == [255, 255, 0] for viewer in VIEWERS)


def test_a_check_box_without_a_look_gets_one(fill):
    output = fill(form(widget("a", box=(20, 30, 40, 50), kind="Btn")), a="true")
    assert values_of(output) == {"a": "/Yes"}
    assert is_inside(shown(output), (20, 30, 40, 50))


@pytest.mark.parametrize(
    ("entries", "value"),
    [(f"/Ff {RADIO}", "B"), (f"/Ff {RADIO} /Opt [(tea) (caf\\351)]", "Café"), ("", "B")],
)
def test_one_button_of_a_group_is_on(fill, entries, value):
    data = buttons(
        f"<< /T (a) /FT /Btn /V /A /Kids [7 0 R 8 0 R] {entries} >>",
        button("", "A", (20, 30, 30, 40), "/Parent 6 0 R /AS /A"),
        button("", "B", (60, 30, 70, 40), "/Parent 6 0 R /AS /Off"),
    )
    output = fill(data, a=value)
    assert values_of(output) == {"a": "/B"}
    assert shown(output) == pytest.approx((60, 30, 70, 40), abs=0.5)


@pytest.mark.parametrize(
    ("flags", "value", "stored", "text"),
    [
        (COMBO, "France", "fr", "France"),
        (COMBO, "de", "de", "Germany"),
        (COMBO | EDIT, "Wales", "Wales", "Wales"),
        (0, "spain", "Spain", "Germany France Spain"),
        (SEVERAL, "Spain\nGermany", ["de", "Spain"], "Germany France Spain"),
    ],
)
def test_choices(fill, flags, value, stored, text):
    output = fill(form(widget("a", COUNTRIES, TALL, "Ch", flags)), a=value)
    assert values_of(output) == {"a": stored}
    assert text_of(output) == text
    assert is_inside(shown(output), TALL)


def test_a_field_keeps_its_background_and_border(fill):
    output = fill(form(widget("a", "/MK << /BG [1 1 0] /BC [0] >> /BS << /W 2 >>")), a="x")
    assert shown(output) == pytest.approx(BOX, abs=0.5)
    for viewer in VIEWERS:
        assert list(view(viewer, output)[80, 300]) == [255, 255, 0]


def test_other_values_still_show_once_the_viewer_no_longer_draws_them(fill):
    other = widget("b", "/V (Babbage) /AP << /N 6 0 R >>", (20, 130, 180, 150))
    empty = stream(b"", "/Subtype /Form /BBox [0 0 160 20]")
    output = fill(form(widget("a"), other, empty, settings="/NeedAppearances true"), a="Ada")
    assert text_of(output) == "Ada Babbage"
    assert shown(output)[3] > 140


def test_static_xfa_goes_only_when_it_would_hide_values(fill, tmp_path):
    data = form(widget("a"), stream(b"<xdp:xdp/>"), settings="/XFA 5 0 R")
    assert "/XFA" not in only(fill(data, a="Ada"), "/AcroForm")["/AcroForm"]
    assert "/XFA" in only(fill(data, "--text=1:20,200:Ada"), "/AcroForm")["/AcroForm"]


@pytest.mark.parametrize(
    ("value", "words"),
    [("W" * 300, "too long for its box"), ("\U0010fffd", "no installed font has")],
)
def test_what_cannot_be_shown_is_stored_only_by_force(fill, tmp_path, value, words):
    (warning,) = fill(form(widget("a")), a=value, check=forced)
    assert "field 'a'" in warning
    assert words in warning
    assert values_of(tmp_path / "out.pdf") == {"a": value}


def test_an_encrypted_form(fill, tmp_path):
    plain, locked = tmp_path / "plain.pdf", tmp_path / "locked.pdf"
    plain.write_bytes(form(widget("a")))
    tool("qpdf", "--encrypt", "", "owner", "256", "--", plain, locked)
    fill(locked.read_bytes(), a="Zoë", check=succeed)
    assert values_of(tmp_path / "out.pdf") == {"a": "Zoë"}
    assert is_inside(shown(tmp_path / "out.pdf"), BOX)
    assert objects_of(tmp_path / "out.pdf")["encrypt"]["encrypted"]


LOCK = "/V << /ByteRange [0 1 2 3] >> /Lock << /Action /Include /Fields [(a)] >>"


@pytest.mark.parametrize(
    ("data", "value", "words"),
    [
        (form(widget("zip"), widget("p.a[0]")), "1", "no such field; the nearest: 'p.a[0]', 'zip'"),
        (pdf(), "1", "has no fields"),
        (form(widget("a"), catalog="/NeedsRendering true"), "1", "dynamic XFA form"),
        (form(widget("a", flags=READ_ONLY)), "1", "is read-only"),
        (form(widget("a"), widget("seal", LOCK, kind="Sig")), "1", "is read-only"),
        (form(widget("a", "/MaxLen 3")), "1234", "'1234' has 4 characters, and the most is 3"),
        (form(widget("a", flags=NO_SCROLL)), "W" * 300, "too long for its box"),
        (form(widget("a")), "W" * 10_001, "limit of 10000"),
        (form(widget("a", kind="Btn")), "maybe", "'maybe' is not true or false"),
        (form(widget("a", kind="Sig")), "Ada", "takes a signature"),
        (form(widget("a", COUNTRIES, kind="Ch")), "Italy", "they are 'Germany', 'France', 'Spain'"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_value_that_does_not_fit_leaves_no_output(fill, tmp_path, data, value, words):
    line = fill(data, a=value, check=partial(fail, 1))
    assert "in.pdf: field 'a': " in line
    assert words in line
    assert not (tmp_path / "out.pdf").exists()


def test_text_over_an_empty_field_becomes_its_value(fill):
    output = fill(form(widget("a")), "--text=1:22,33:Ada")
    assert values_of(output) == {"a": "Ada"}
    assert text_of(output) == "Ada"
    assert not [value for value in dictionaries(output) if value.get("/Subtype") == "/Stamp"]


def test_text_that_a_field_cannot_take_is_a_locked_stamp_that_says_it(fill):
    output = fill(form(widget("a", "/MaxLen 2")), "--text=1:22,33:Ada")
    assert values_of(output) == {"a": None}
    stamp = only(output, "/Name")
    assert (stamp["/F"], stamp["/Contents"]) == (132, "u:Ada")


@pytest.mark.parametrize("settings", ["", "/NeedAppearances true"])
def test_ink_shows_over_a_field_that_has_a_background_and_no_look(tmp_path, settings):
    source, output = tmp_path / "in.pdf", tmp_path / "out.pdf"
    field = widget("a", "/MK << /BG [0 0 0 0.05] >>", (10, 10, 190, 120))
    source.write_bytes(form(field, settings=settings))
    sign(source, letter_l(tmp_path, "black"), output)
    assert shown(output) == pytest.approx((30, 40, 90, 70), abs=1)
