"""The window in the user's language, through glibc's gettext, and the check on the catalogues."""

import os
import shutil
import subprocess
import sys

import pytest
from command_line import PROGRAM, ROOT, SAMPLE, run
from rig.hands import drag, line


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    folder, name = tmp_path_factory.mktemp("locales"), "de_AT.UTF-8"
    subprocess.run(["localedef", "-i", "de_AT", "-f", "UTF-8", folder / name], check=True)
    return {"PATH": os.defpath, "LOCPATH": str(folder), "LANG": name}


@pytest.fixture
def prefix(tmp_path):
    """The program and its catalogues, in a place that it was not built for."""
    prefix = tmp_path / "a prefix"
    (prefix / "bin").mkdir(parents=True)
    shutil.copy(PROGRAM, prefix / "bin/nibline")
    subprocess.run(["Packaging/translate", prefix / "share"], cwd=ROOT, check=True)
    return prefix


def test_the_window_is_german_and_the_command_line_and_files_are_not(desktop, prefix, german):
    program = prefix / "bin/nibline"
    (desktop.home / "empty.csv").touch()
    for words in [
        ["--help"],
        ["algorithms"],
        ["convert", SAMPLE, "-o", "-", "--format", "svg"],
        ["convert", "empty.csv", "-o", "out.svg"],
        ["empty.csv"],
        ["missing.csv"],
    ]:
        english, other = (
            run(*words, program=program, cwd=desktop.home, env=env) for env in ({}, german)
        )
        assert (other.stdout, other.stderr) == (english.stdout, english.stderr)
    assert b"no such file" in other.stderr

    window = desktop.launch("--view", "draw", program=program, env=german)
    window.wait_for_title("Unbenannt – Nibline")
    drag(desktop.tablet.stylus, line((200, 300), (500, 400)))
    desktop.keys("ctrl+c")
    svg = desktop.clipboard("image/svg+xml")
    assert b"." in svg and b"," not in svg
    desktop.keys("ctrl+s", "Return")
    window.wait_for_title("Zeichnung.nibline")
    window.close()
    assert (window.wait(), window.errors) == (0, "")


def test_a_file_with_warnings_opens_in_german_too(xvfb, prefix, german):
    (xvfb.home / "untimed.csv").write_text("x,y\n1,2\n30,40\n")
    window = xvfb.launch("untimed.csv", program=prefix / "bin/nibline", env=german)
    window.wait_for_title("untimed.csv")


def test_the_build_tree_has_its_catalogues(desktop, german):
    if PROGRAM.parent.name != "release":
        pytest.skip("not the program that make builds")
    desktop.launch(env=german).wait_for_title("Unbenannt")


@pytest.mark.parametrize("listed, title", [("xx:fr:de", "Sans titre"), ("en_GB:de", "Untitled")])
def test_the_first_language_that_it_has_wins(xvfb, prefix, german, listed, title):
    window = xvfb.launch(program=prefix / "bin/nibline", env=german | {"LANGUAGE": listed})
    assert window.title == f"{title} – Nibline"


def test_the_desktop_files_are_translated(prefix):
    assert "\nGenericName[de]=Zeichenblock\n" in (prefix / "share/nibline.desktop").read_text()
    metainfo = (prefix / "share/org.example.nibline.metainfo.xml").read_text()
    assert '<summary xml:lang="fr">' in metainfo


class Project:
    """One source file, and a catalogue that translates all of it."""

    def __init__(self, root):
        self.root, self.catalogue = root, root / "po/de.po"
        self.source = root / "Sources/App/Editor/Tally.swift"
        self.source.parent.mkdir(parents=True)
        self.catalogue.parent.mkdir()
        self.source.write_text(
            '// tr("A comment")\ntr("Saved \\(name(of: x))")\ntr("Delete", context: "key")\n'
            'tr("\\(n) page", plural: "\\(n) pages", count: n)\n'
        )
        header = (ROOT / "po/de.po").read_text().split("\n\n")[0]
        self.catalogue.write_text(
            f'{header}\n\nmsgid "Saved {{1}}"\nmsgstr "{{1}} gespeichert"\n\n'
            'msgctxt "key"\nmsgid "Delete"\nmsgstr "Entf"\n\n'
            'msgid "{1} page"\nmsgid_plural "{1} pages"\n'
            'msgstr[0] "{1} Seite"\nmsgstr[1] "{1} Seiten"\n'
        )
        assert self.faults("update") == ""

    def faults(self, action="check"):
        command = [sys.executable, ROOT / "Tools/translations.py", action, "--root", self.root]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == (1 if result.stderr else 0)
        return result.stderr


@pytest.mark.parametrize(
    "code, fault",
    [
        ('Wording(verbatim: "Hello")', "Tally.swift:5: “Hello” goes round"),
        ('Wording(verbatim: isOn ? "On" : name)', "“On” goes round"),
        ('let cause = "the file is odd"', "goes round"),
        ('tr("Saved \\(isOld ? "again" : name)")', "“again” goes round"),
        ("tr(isOn ? on : off)", "one string literal"),
        ('n == 1 ? tr("1 page") : many', "use plural:"),
        ('tr("Saved \\(x.decimal(places: 1))")', "localized(places:)"),
        ('tr("\\(n) page", plural: "\\(m) pages", count: n)', "the same arguments"),
        ('tr("Something new")', "nibline.pot: is out of date about “Something new”"),
    ],
)
def test_the_check_refuses_wording_that_the_catalogues_lack(tmp_path, code, fault):
    project = Project(tmp_path)
    project.source.write_text(project.source.read_text() + code)
    assert fault in project.faults()


@pytest.mark.parametrize(
    "old, new, fault",
    [
        ('"Entf"', '""', "“Delete” is not translated"),
        ('msgctxt "key"', '#, fuzzy\nmsgctxt "key"', "“Delete” is not translated"),
        ("{1} gespeichert", "{2} gespeichert", "the placeholders differ"),
        ("{1} Seiten", "Seiten", "the placeholders differ"),
        ('"Entf"', '"Entf', "de.po:"),
    ],
)
def test_the_check_refuses_a_faulty_catalogue(tmp_path, old, new, fault):
    project = Project(tmp_path)
    project.catalogue.write_text(project.catalogue.read_text().replace(old, new))
    assert fault in project.faults()
