"""`nibline recover`, on logs that are put together here from the layout in docs/formats.md."""

import hashlib
import os
import struct
import zlib

import pytest
from command_line import fail, run, succeed
from documents import SQUARE, difference, pdf, poppler, view


def record(*parts):
    body = b"".join(parts)
    lengths = struct.pack("<II", len(body), len(body) ^ 0xFFFFFFFF)
    return lengths + body + struct.pack("<I", zlib.crc32(body))


def text(value):
    data = str(value).encode()
    size = [len(data)] if len(data) < 128 else [len(data) & 0x7F | 0x80, len(data) >> 7]
    return bytes(size) + data


class Crash:
    """The log of a window that died with an L on a document of one page."""

    def __init__(self, folder):
        self.document = folder / "lease.pdf"
        self.document.write_bytes(pdf())
        self.output = folder / "out.pdf"
        self.env = {"PATH": os.defpath, "XDG_STATE_HOME": str(folder)}
        self.log = folder / "nibline/recovery/a.log"
        self.log.parent.mkdir(parents=True)
        trace = b"stroke,t,x,y\n0,0,30,40\n0,100,30,90\n0,200,140,90\n"
        ink = succeed("convert", "-", "-o", "-", "--format", "nibline", input=trace)
        ink = ink.removeprefix(b"Nibline drawing 3\n")
        ink = ink[struct.unpack_from("<I", ink)[0] + 12 :]
        page = b"\x01\x00" + struct.pack("<4d", 0, 0, 200, 300)
        fingerprint = text(hashlib.sha256(pdf()).hexdigest())
        origin = record(b"\x40", text(self.document), text(""))
        sheet = record(b"\x00", text("plain"), b"\x03", text(self.document), page, fingerprint)
        self.log.write_bytes(b"Nibline recovery 3\n" + origin + sheet + ink)

    def warnings(self, *arguments):
        result = run("recover", *arguments, env=self.env)
        assert result.returncode == 0, result.stderr
        return result.stderr.decode()

    def assert_marked(self):
        assert self.output.read_bytes().startswith(self.document.read_bytes())
        assert difference(view(poppler, self.document), view(poppler, self.output)).any()


@pytest.fixture
def crash(tmp_path):
    return Crash(tmp_path)


def test_marks_come_back_on_their_document(crash):
    succeed("recover", "-o", crash.output, env=crash.env)
    crash.assert_marked()
    assert crash.log.exists()


def test_a_document_that_has_changed_is_marked_only_when_told(crash):
    crash.document.write_bytes(pdf(content=SQUARE.replace(b"0 1 0", b"0 0 1")))
    message = fail(1, "recover", "-o", crash.output, env=crash.env)
    assert "lease.pdf: has changed" in message and "--force" in message
    assert not crash.output.exists()
    assert "has changed" in crash.warnings("-o", crash.output, "--accept-changed")
    crash.assert_marked()


def test_without_the_document_the_marks_can_still_be_kept(crash, tmp_path):
    crash.document.unlink()
    assert "is gone" in fail(1, "recover", "-o", crash.output, env=crash.env)
    succeed("recover", "-o", tmp_path / "marks.png", "--ink-only", env=crash.env)
    succeed("recover", "-o", tmp_path / "draft.nibline", env=crash.env)
    assert not crash.log.exists()


def test_a_log_that_was_only_partly_read_stays_until_it_is_discarded(crash, tmp_path):
    crash.log.write_bytes(crash.log.read_bytes() + record(b"\x41?")[:-1] + b"!")
    assert "the log is kept" in crash.warnings("-o", tmp_path / "part.nibline")
    assert crash.log.exists()
    succeed("recover", "--discard", env=crash.env)
    assert not crash.log.exists()


def test_a_log_that_gives_nothing_is_a_failure_and_stays(crash, tmp_path):
    damaged = bytearray(crash.log.read_bytes())
    damaged[-60] ^= 1
    crash.log.write_bytes(damaged)
    message = fail(1, "recover", "-o", tmp_path / "none.nibline", env=crash.env)
    assert "nothing was recovered" in message
    assert crash.log.exists() and not (tmp_path / "none.nibline").exists()
