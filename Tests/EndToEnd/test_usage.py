"""Parsing, errors, help, the man page and completion."""

import os
import re
import subprocess

import pytest
from command_line import SAMPLE, fail, run, succeed


def topics(*words):
    """Every command, as the words that name it, found through the help alone."""
    listing = re.search(r"Commands:\n(.*?)\n\n", succeed(*words, "--help").decode(), re.S)
    names = re.findall(r"^  (\S+)", listing[1], re.M) if listing else []
    return [words] + [topic for name in names for topic in topics(*words, name)]


def complete(*words, cwd=None):
    script = succeed("--bash-completion").decode()
    script += 'COMP_WORDS=(nibline "$@"); COMP_CWORD=$#; _nibline; printf "%s\\n" "${COMPREPLY[@]}"'
    output = subprocess.check_output(["bash", "-c", script, "-", *words], cwd=cwd, text=True)
    return sorted(filter(None, output.splitlines()))


def test_version():
    assert re.fullmatch(rb"nibline \d+\.\d+\.\d+\n", succeed("--version"))


def test_help_man_page_and_completion_agree():
    page = subprocess.run(
        ["groff", "-man", "-ww", "-Tascii", "-P-cbou"],
        input=succeed("--man-page"),
        capture_output=True,
        check=True,
    )
    assert page.stderr == b""
    found = topics()
    assert {("convert",), ("smooth",)} <= set(found)
    for words in found:
        text = succeed(*words, "--help").decode()
        title = " ".join(["nibline", *words])
        assert text.startswith(f"Usage: {title}")
        assert max(map(len, text.splitlines())) <= 80
        assert title in page.stdout.decode()
        options = re.findall(r"^  (?:-\w, )?(--[\w-]+)", text, re.M)
        assert complete(*words, "--") == sorted(options)
        assert all(option in page.stdout.decode() for option in options)


def test_every_way_to_ask_for_help():
    text = succeed("convert", "--help")
    assert succeed("help", "convert") == succeed("convert", "in.csv", "-h") == text


def test_completion_of_commands_values_and_files(tmp_path):
    (tmp_path / "my trace.csv").touch()
    assert complete("conv", cwd=tmp_path) == ["convert"]
    assert complete("smooth", "--algorithm", "herm") == ["hermite"]
    assert complete("smooth", "--algorithm", "=", "herm") == ["hermite"]
    assert complete("convert", "my", cwd=tmp_path) == ["my trace.csv"]
    assert complete("convert", "-o", "", cwd=tmp_path) == ["my trace.csv"]
    assert complete("convert", "--scale", "", cwd=tmp_path) == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("convrt IN -o a.png", "did you mean 'convert'?"),
        ("frobnicate", "unknown command"),
        ("--nonsense", "unknown option '--nonsense'"),
        ("convert", "missing IN, -o OUT"),
        ("convert IN", "missing -o OUT"),
        ("convert IN -o", "-o needs a value"),
        ("convert IN -o --scale 2", "-o needs a value"),
        ("convert IN --output=", "--output needs a value"),
        ("convert IN IN -o a.png", "unexpected argument"),
        ("convert IN -o a.png -o b.png", "more than once"),
        ("convert IN -o a.png --colour red", "did you mean '--color'?"),
        ("convert IN -o a.png --help=yes", "takes no value"),
        ("convert IN -o a.bmp", "a.bmp: the extension"),
        ("convert IN -o -", "needs --format"),
        ("convert IN -o - --format bmp", "cannot write the format 'bmp'"),
        ("convert - -o a.png --format bmp", "cannot read the format 'bmp'"),
        ("convert IN -o a.png --scale -2", "not '-2'"),
        ("convert IN -o a.png --scale nan", "not 'nan'"),
        ("convert IN -o a.png --pen-width 0", "--pen-width must be"),
        ("convert IN -o a.png --color blurple", "--color must be"),
        ("convert IN -o a.png --background #12", "--background must be"),
        ("smooth IN -o a.png", "choose from csv"),
        ("smooth IN -o a.csv --algorithm best", "hermite"),
        ("smooth IN -o a.csv --set speed=1", "no parameter 'speed'"),
        ("smooth IN -o a.csv --algorithm one-euro --set beta=-1", "beta must be"),
    ],
)
def test_wrong_usage(tmp_path, line, message):
    words = [SAMPLE if word == "IN" else word for word in line.split()]
    assert message in fail(2, *words, cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_spellings_of_the_same_command(tmp_path):
    expected = succeed("smooth", SAMPLE, "-o", "-", "--algorithm", "simple")
    for name in ["-odd.csv", "-5"]:
        (tmp_path / name).write_bytes(SAMPLE.read_bytes())
    for line in [
        "--algorithm=simple --output=- -- -odd.csv",
        "-o- ./-odd.csv --algorithm simple",
        "-5 --output - --algorithm simple",
    ]:
        assert succeed("smooth", *line.split(), cwd=tmp_path) == expected


def test_an_error_is_one_line_whatever_the_file_name(tmp_path):
    line = fail(1, "smooth", "a\nb\x1b[2J\u2028é.csv", "-o", "-", cwd=tmp_path)
    assert r"a\nb\u{1B}[2J\u{2028}é.csv: " in line


@pytest.mark.parametrize("words", [["--help"], ["smooth", SAMPLE, "-o", "-"]])
def test_output_that_cannot_be_written(words):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed_pipe, open("/dev/full", "wb") as full_disk:
        result = run(*words, stdout=closed_pipe)
        assert (result.returncode, result.stderr) == (1, b"")
        assert "standard output" in fail(1, *words, stdout=full_disk)
