"""`sign` for scripts: files of values, dates, places that are found, and many copies in one run."""

import os
from functools import partial

import pytest
from command_line import fail, run, succeed
from documents import assert_signed, letter_l, pdf, tool
from forms import MULTILINE, form, is_inside, shown, text_of, values_of, widget

FORM = form(
    widget("name", "/MaxLen 12"),
    widget("street", "/V (kept)", (20, 60, 180, 100), flags=MULTILINE),
    widget("agree", box=(20, 110, 30, 120), kind="Btn"),
)
MARCH_9 = {"PATH": os.defpath, "SOURCE_DATE_EPOCH": "1773057600"}
LINES = b"""BT /F 10 Tf 10 150 Td (Signature: ________________________) Tj
0 -40 Td (Date: ________________) Tj ET"""
FONT = "/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"
FLAT = pdf(FONT, content=LINES)
PLACE = ["--page=1", "--at=30,40", "--width=60"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "form.pdf").write_bytes(FORM)
    (tmp_path / "flat.pdf").write_bytes(FLAT)
    letter_l(tmp_path).rename("ink.nibline")
    return tmp_path


def lines_of(status, *arguments, **options):
    result = run("sign", *arguments, **options)
    assert result.returncode == status, result.stderr
    return result.stderr.decode().splitlines()


def test_json_and_the_option_that_overrides_it():
    values = b'{"name": "Ada", "street": 1.50, "agree": true}'
    succeed("sign", "form.pdf", "--fields=-", "--field=name=a=b", "-o", "out.pdf", input=values)
    assert values_of("out.pdf") == {"name": "a=b", "street": "1.50", "agree": "/Yes"}


def test_a_copy_for_each_row(folder):
    rows = "".join(f"Guest {number},,no\n" for number in range(2, 11))
    (folder / "rows.csv").write_text('name,street,agree\nZoë,"1 ""A"" St,\nYork",TRUE\n' + rows)
    succeed("sign", "form.pdf", "--fields=rows.csv", "-o", "out/")
    assert sorted(os.listdir("out")) == [f"form-{number:02}.pdf" for number in range(1, 11)]
    first = {"name": "Zoë", "street": '1 "A" St,\rYork', "agree": "/Yes"}
    assert values_of("out/form-01.pdf") == first
    assert values_of("out/form-10.pdf") == {"name": "Guest 10", "street": "", "agree": "/Off"}


def test_a_bad_row_is_named_and_does_not_stop_the_rest(folder):
    (folder / "rows.csv").write_text("name\nAda\n\nAugusta Ada King\nBob\n")
    line = fail(1, "sign", "form.pdf", "--fields=rows.csv", "-o", "out/")
    assert "rows.csv: line 4: form.pdf: field 'name': 'Augusta Ada King' has 16" in line
    assert sorted(os.listdir("out")) == ["form-1.pdf", "form-3.pdf"]


@pytest.mark.parametrize(
    ("status", "name", "text", "words"),
    [
        (1, "v.csv", "nmae,street\na,b\nc,d\n", "field 'nmae': no such field; the nearest: 'name'"),
        (1, "v.csv", "name\n", "no row of values"),
        (1, "v.json", '{"name": "a",\n"street": {}}', "v.json: line 2: expected text"),
        (2, "v.csv", "name\na\nb\n", "-o must be a folder"),
    ],
)
def test_a_bad_file_of_values_is_one_line(folder, status, name, text, words):
    (folder / name).write_text(text)
    target = "out" if status == 2 else "out/"
    assert words in fail(status, "sign", "form.pdf", "--fields", name, "-o", target)
    assert not (folder / "out").exists()


def test_several_documents_of_which_one_fails(folder):
    (folder / "bad.pdf").write_text("Dear Sir")
    documents = ["form.pdf", "bad.pdf", "flat.pdf"]
    line = fail(1, "sign", *documents, "--signature=ink.nibline", *PLACE, "-o", "out/")
    assert "bad.pdf: not a PDF" in line
    assert sorted(os.listdir("out")) == ["flat.pdf", "form.pdf"]
    assert_signed("flat.pdf", "out/flat.pdf")


@pytest.mark.parametrize(
    ("status", "arguments", "words"),
    [
        (2, ["form.pdf", "flat.pdf", "--field=a=b", "-o", "out"], "-o must be a folder"),
        (2, ["form.pdf", "./form.pdf", "--field=a=b", "-o", "out/"], "would both be written"),
        (2, ["-", "--field=a=b", "-o", "out/"], "standard input has no name"),
        (1, ["form.pdf", "--field=name=b", "-o", "./"], "would be replaced"),
        (2, ["form.pdf", "-o", "out"], "missing --signature"),
        (2, ["form.pdf", "--at=auto", "-o", "out"], "missing --signature"),
        (2, ["form.pdf", "--signature=ink.nibline", "-o", "out"], "missing --at"),
        (
            2,
            ["form.pdf", "--signature=x", "--at=1,1", "-o", "out"],
            "missing --page PAGES, --width",
        ),
        (2, ["form.pdf", "--field=name", "-o", "out"], "NAME=VALUE"),
        (2, ["form.pdf", "--field=a=1", "--field=a=2", "-o", "out"], "more than once"),
        (2, ["form.pdf", "--date= ", "-o", "out"], "--date"),
        (1, ["form.pdf", "--signature=ink.nibline", "--at=auto", "-o", "out"], "no place to sign"),
        (1, ["form.pdf", "--date=%F", "-o", "out"], "no place for the date"),
    ],
)
def test_a_run_that_makes_no_sense_writes_nothing(folder, status, arguments, words):
    assert words in fail(status, "sign", *arguments)
    assert not (folder / "out").exists()
    assert (folder / "form.pdf").read_bytes() == FORM


@pytest.mark.parametrize("at", ["auto", "label:Signature"])
def test_a_place_is_found_and_named(at):
    (note,) = lines_of(0, "flat.pdf", "--signature=ink.nibline", f"--at={at}", "-o", "out.pdf")
    assert "page 1: signing at 'Signature" in note
    assert is_inside(shown("out.pdf", "flat.pdf"), (58, 105, 193, 158))


@pytest.mark.parametrize(
    "signing",
    [
        [],
        ["--signature=ink.nibline", "--at=auto"],
        ["--signature=ink.nibline", "--page=1", "--at=70,125", "--width=50"],
    ],
)
def test_the_date_goes_on_its_line(signing):
    lines_of(0, "flat.pdf", *signing, "-o", "plain.pdf", "--text=1:1,1:x")
    lines_of(
        0, "flat.pdf", *signing, "--date=%-d %B %Y", "-o", "out.pdf", "--text=1:1,1:x", env=MARCH_9
    )
    assert "9 March 2026" in tool("pdftotext", "-raw", "out.pdf", "-").stdout.decode()
    assert is_inside(shown("out.pdf", "plain.pdf"), (36, 175, 126, 193))


def test_the_date_goes_in_its_field_in_the_form_that_it_asks_for(folder):
    script = '/AA << /F << /S /JavaScript /JS (AFDate_FormatEx\\("dd.mm.yyyy"\\);) >> >>'
    fields = [widget("Signature", kind="Sig"), widget("Date", script, (20, 60, 120, 80))]
    (folder / "form.pdf").write_bytes(form(*fields))
    signing = ["--signature=ink.nibline", "--at=field:Signature"]
    lines_of(0, "form.pdf", *signing, "--date=auto", "-o", "out.pdf", env=MARCH_9)
    assert values_of("out.pdf")["Date"] == "09.03.2026"


def test_dates_follow_the_locale(folder):
    assert tool("localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8").returncode == 0
    german = MARCH_9 | {"LOCPATH": str(folder), "LC_TIME": "de_DE.UTF-8"}
    dated = partial(succeed, "sign", "flat.pdf", "-o", "out.pdf")
    for pattern, environment, text in [
        ("%B", german, "März"),
        ("auto", german, "09.03.2026"),
        ("auto", MARCH_9, "2026-03-09"),
    ]:
        dated(f"--date={pattern}", env=environment)
        assert text in text_of("out.pdf").replace("_", "").replace(" ", "")
