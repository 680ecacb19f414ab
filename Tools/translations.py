"""Keeps the template and the catalogues in po/ in step with the sources.

`update` rewrites them. Both it and `check` then list what is wrong, and fail if anything is.
"""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import polib
from wording import Message, sources

PLACE = re.compile(r"\{\w*\}")
# With no keyword of xgettext's own, it leaves the names of the program and its icon alone.
DESKTOP_KEYS = ["-k", "-kName", "-kGenericName", "-kComment", "-kKeywords"]
Key = tuple[str | None, str, str]


def key(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def desktop_messages(root: Path) -> Iterator[Message]:
    """Those of the desktop entries, the AppStream file, the MIME type and the polkit action."""
    env = os.environ | {"GETTEXTDATADIRS": "Packaging"}
    for path in sorted(root.glob("Resources/*")):
        if path.suffix not in (".desktop", ".xml", ".policy"):
            continue
        name = str(path.relative_to(root))
        keys = DESKTOP_KEYS if path.suffix == ".desktop" else []
        found = subprocess.check_output(
            ["xgettext", "-o-", *keys, name], cwd=root, env=env, text=True
        )
        yield from (Message(name, entry.msgid, []) for entry in polib.pofile(found))


def make_template(messages: list[Message]) -> polib.POFile:
    template = polib.POFile(wrapwidth=0)
    template.header = "Nibline's wording. `make translations` writes this file."
    template.metadata = {
        "Project-Id-Version": "nibline",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    for message in messages:
        entry = entries.get((message.context, message.english))
        if entry is None:
            entry = polib.POEntry(msgid=message.english, msgctxt=message.context)
            entry.comment = "\n".join(
                f"{{{number}}} is {value}" for number, value in enumerate(message.arguments, 1)
            )
            entries[message.context, message.english] = entry
            template.append(entry)
        if message.plural:
            entry.msgid_plural, entry.msgstr_plural = message.plural, {0: "", 1: ""}
        if (message.file, "") not in entry.occurrences:
            entry.occurrences.append((message.file, ""))
    return template


def update(template: polib.POFile, folder: Path) -> None:
    path = folder / "nibline.pot"
    template.save(str(path))
    for catalogue in folder.glob("*.po"):
        merge = ["msgmerge", "--quiet", "--no-fuzzy-matching", catalogue, path]
        tidy = ["msgattrib", "--no-obsolete", "--no-wrap", "-o", str(catalogue)]
        subprocess.run(tidy, input=subprocess.check_output(list(map(str, merge))), check=True)


def staleness(path: Path, template: polib.POFile) -> Iterator[str]:
    """Only the messages count, so that moving code about leaves nothing stale."""
    stored = {key(entry) for entry in polib.pofile(str(path)) if not entry.obsolete}
    for _, english, _ in sorted(stored ^ set(map(key, template)), key=str):
        yield f"po/{path.name}: is out of date about “{english}”; run make translations"


def catalogue_faults(path: Path, template: polib.POFile) -> Iterator[str]:
    compiled = subprocess.run(
        ["msgfmt", "--check", "-o", "/dev/null", path], capture_output=True, text=True
    )
    if compiled.returncode != 0:
        yield compiled.stderr.strip()
        return
    yield from staleness(path, template)
    for entry in polib.pofile(str(path)):
        place = f"po/{path.name}:{entry.linenum}"
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        if entry.obsolete:
            continue
        if entry.fuzzy or not all(forms):
            yield f"{place}: “{entry.msgid}” is not translated"
        elif any(set(PLACE.findall(form)) != set(PLACE.findall(entry.msgid)) for form in forms):
            yield f"{place}: the placeholders differ from those of “{entry.msgid}”"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check"])
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parent.parent)
    options = parser.parse_args()
    root: Path = options.root
    found = list(sources(root))
    messages = [message for source in found for message in source.messages]
    template = make_template([*desktop_messages(root), *messages])
    if options.action == "update":
        update(template, root / "po")
    faults = [fault for source in found for fault in source.faults]
    faults += staleness(root / "po/nibline.pot", template)
    for catalogue in sorted(root.glob("po/*.po")):
        faults += catalogue_faults(catalogue, template)
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
