"""`sign --fields` with files as spreadsheets save them."""

import io
import zipfile
from functools import partial

import pytest
from command_line import fail, run, succeed
from forms import faulty, form, row, values_of, widget

refusal = partial(fail, 1)
STAFF = form(
    widget("name", "/TU (Family name) /V (Babbage)"),
    widget("amount", "/TU (Sum) /V (5)", row(1)),
    widget("tax", "/TU (Sum)", row(2)),
    widget("agree", box=row(3), kind="Btn"),
)
EXCEL = b"name,amount\r\nO\x92Brien,\x8010\x9620\r\n"


@pytest.fixture
def table(tmp_path):
    def table(data, name="values.csv"):
        (tmp_path / name).write_bytes(data)
        return f"--fields={tmp_path / name}"

    return table


@pytest.mark.parametrize(
    ("data", "encoding", "name", "amount"),
    [
        (EXCEL, "windows-1252", "O’Brien", "€10–20"),
        ("name,amount\nŻak,1\n".encode("cp1250"), "windows-1250", "Żak", "1"),
        ("name,amount\n山田,1\n".encode("shift_jis"), "shift_jis", "山田", "1"),
    ],
)
def test_an_encoding_is_named_and_never_guessed(fill, table, data, encoding, name, amount):
    line = fill(STAFF, table(data), check=refusal)
    assert "values.csv: line 2" in line
    assert "save it as UTF-8" in line
    assert "--encoding" in line
    values = values_of(fill(STAFF, table(data), "--encoding", encoding))
    assert (values["name"], values["amount"]) == (name, amount)


def test_one_stray_byte(fill, table):
    assert "line 3" in fill(STAFF, table("name\nZoë\nZo".encode() + b"\xeb\n"), check=refusal)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_mark_counts_for_more_than_the_flag(fill, table, encoding):
    output = fill(STAFF, table("name\nZoë\n".encode(encoding)), "--encoding=windows-1252")
    assert values_of(output)["name"] == "Zoë"


def test_an_unknown_encoding(fill, table):
    assert "iconv -l" in fill(STAFF, table(EXCEL), "--encoding=ansi-ish", check=partial(fail, 2))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b'name,amount\n"Ada,1\nBob,2\n', "line 2: a quote is never closed"),
        (b'name,amount\n"Ada,1\n"Bob",2\n', "line 2: a quote is not closed"),
        (b"name,amount\nAda,1\nBob", "line 3: the row ends after 1 of the 2 columns"),
        (b"name,amount\nAda,1\nname,amount\nBob,2\n", "line 3: the header is repeated"),
        (b"name,Sum\nAda,1\n", "'Sum' could mean 2 fields"),
    ],
)
def test_a_broken_table_is_refused_by_line(fill, table, data, words):
    assert words in fill(STAFF, table(data), check=refusal)


def test_an_empty_cell_clears_and_a_missing_column_leaves(fill, table):
    values = values_of(fill(STAFF, table(b"name,tax\n,1\n")))
    assert (values["name"], values["amount"], values["tax"]) == ("", "5", "1")


@pytest.mark.parametrize("truth", ["WAHR", "VRAI", "Y"])
def test_labels_and_words_for_true(fill, table, truth):
    values = values_of(fill(STAFF, table(f"Family name;agree\nKing;{truth}\n".encode())))
    assert (values["name"], values["agree"]) == ("King", "/Yes")


def test_printed_labels_and_a_json_list(table, tmp_path):
    (tmp_path / "in.pdf").write_bytes(faulty("labels"))
    rows = table(b'[{"Town": "York"}, {"Town": "Bath", "f1": "King"}]', "values.json")
    succeed("sign", tmp_path / "in.pdf", rows, "-o", f"{tmp_path}/out/")
    assert [values_of(tmp_path / f"out/in-{n}.pdf")["f2"] for n in (1, 2)] == ["York", "Bath"]


@pytest.mark.parametrize(
    ("member", "content", "words"),
    [
        ("xl/workbook.xml", "", "an Excel workbook (.xlsx)"),
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet", "spreadsheet (.ods)"),
    ],
)
def test_a_workbook_is_named(fill, table, member, content, words):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(member, content)
    assert f"{words}; save its sheet as CSV" in fill(STAFF, table(data.getvalue()), check=refusal)


@pytest.mark.parametrize(
    ("last", "status", "counts"),
    [(b"x\n", 0, "12 of 12 copies written"), (b"maybe\n", 1, "11 of 12 copies written, 1 refused")],
)
def test_a_batch_ends_with_its_counts(table, tmp_path, last, status, counts):
    (tmp_path / "in.pdf").write_bytes(STAFF)
    rows = table(b"agree\n" + b"x\n" * 11 + last)
    result = run("sign", tmp_path / "in.pdf", rows, "-o", f"{tmp_path}/out/")
    assert result.returncode == status
    assert result.stderr.decode().splitlines()[-1] == f"nibline: {counts}"
