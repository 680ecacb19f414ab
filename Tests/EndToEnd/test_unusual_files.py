"""Files that are cut off, packed in another way, or named in another encoding."""

import gzip
import io
import os
import zipfile

import pytest
from command_line import SAMPLE, fail, run, succeed, table

STROKES = "".join(f'<stroke width="1">{n} 0 {n} 9 {n * n % 97} 18</stroke>\n' for n in range(400))
NOTEBOOK = f'<xournal><page height="99"><layer>{STROKES}</layer></page></xournal>'.encode()
LATIN = os.fsdecode(b"caf\xe9")


class Pipe(io.BytesIO):
    """A zip file that is streamed has the size of each member after its data."""

    def seek(self, *_):
        raise OSError


def zipped(method=zipfile.ZIP_DEFLATED, stream=io.BytesIO, name="content.xml"):
    output = stream()
    with zipfile.ZipFile(output, "w", method) as archive:
        archive.writestr("mimetype", "application/xournal++")
        archive.writestr(name, NOTEBOOK)
    return output.getvalue()


PACKINGS = {
    "plain": NOTEBOOK,
    "gzip": gzip.compress(NOTEBOOK),
    "zip": zipped(),
    "stored zip": zipped(zipfile.ZIP_STORED),
    "streamed zip": zipped(stream=Pipe),
}
TO_CSV = ("convert", "-", "-o", "-", "--format", "csv")


@pytest.mark.parametrize("packing", PACKINGS)
def test_a_notebook_opens_whole_and_when_cut_off(packing):
    data = PACKINGS[packing]
    whole = succeed(*TO_CSV, input=data)
    assert len(table(whole)[1]) == 1200
    result = run(*TO_CSV, input=data[: len(data) * 9 // 10])
    rows = len(table(result.stdout)[1])
    assert result.returncode == 0 and b"cut short" in result.stderr
    assert 1000 < rows < 1200 and rows % 3 == 0 and whole.startswith(result.stdout)


def test_other_packed_files_are_refused_for_what_they_are(tmp_path):
    rnote = gzip.compress(b'{"version":"0.11.0","data":{"engine_snapshot":{"document":{}}}}')
    assert "an Rnote document" in fail(1, *TO_CSV, input=rnote)
    (tmp_path / "a.xopp").write_bytes(zipped(name="other.xml"))
    assert "has no content.xml" in fail(1, "convert", "a.xopp", "-o", "a.csv", cwd=tmp_path)


def test_a_name_that_is_not_utf8_is_read_written_and_shown(tmp_path):
    folder = tmp_path / LATIN
    folder.mkdir()
    (folder / f"{LATIN}.csv").write_bytes(SAMPLE.read_bytes())
    succeed("convert", f"{LATIN}.csv", "-o", f"{LATIN}.png", cwd=folder)
    assert sorted(os.listdir(bytes(folder))) == [b"caf\xe9.csv", b"caf\xe9.png"]
    assert r"caf\xE9.svg: no such file" in fail(1, "convert", f"{LATIN}.svg", "-o", "a.png")


def test_a_home_that_is_not_utf8_holds_signatures(tmp_path):
    home = {"env": {"HOME": str(tmp_path / LATIN)}}
    succeed("signatures", "add", "mine", SAMPLE, **home)
    assert succeed("signatures", "list", **home) == b"mine\n"
    assert os.listdir(bytes(tmp_path)) == [b"caf\xe9"]


def test_such_a_file_can_be_dropped_and_is_remembered(xvfb):
    path = xvfb.home / f"{LATIN}.nibline"
    succeed("convert", SAMPLE, "-o", path)
    program = xvfb.launch()
    assert program.drop([path])
    program.wait_for_title("caf")
    program.close()
    assert program.wait() == 0
    assert "/caf\U0010fee9.nibline" in (xvfb.home / ".config/nibline/settings").read_text()
