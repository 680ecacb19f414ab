#!/usr/bin/python3
"""Fill every field of each PDF in some folders, and check the copies. See docs/forms.md."""

from __future__ import annotations

import argparse
import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from form_widgets import MULTILINE, Box, Form, Widget
from pdf_readers import ROOT, VIEWERS, Pixels, Viewer, difference, pypdfium2, tool, view

# For the fields whose script starts with each, a value that it takes.
FORMATTED = {
    "AFDate_": "2026-03-14 15:45",
    "AFTime_": "15:45",
    "AFSpecial_Format(0": "12345",
    "AFSpecial_Format(1": "12345-6789",
    "AFSpecial_Format(2": "(555) 123-4567",
    "AFSpecial_Format(3": "123-45-6789",
    "AFNumber_": "7",
    "AFPercent_": "0.07",
}
RIVAL = re.compile(r"field '((?:(?!; ).)*?)': cannot be ticked together")
# In pixels: how far a reader may draw a border outside its box.
SLACK = 3
# What a file with no fields gets, and in pixels the corner of page 1 that holds it.
NOTE, NOTE_AREA = "--text=1:4,4:Zoë", (slice(0, 48), slice(0, 64))


@dataclass
class Report:
    filled: int = 0
    faults: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)


def area(box: Box, picture: Pixels, margin: int = 0) -> tuple[slice, slice]:
    height, width = picture.shape[:2]
    left, top = (max(math.floor(edge) - margin, 0) for edge in (box[0] * width, box[1] * height))
    right, bottom = (math.ceil(edge) + margin for edge in (box[2] * width, box[3] * height))
    return slice(top, bottom), slice(left, right)


def text_for(boxes: list[Widget], number: int, is_counted: bool) -> str:
    """Different for each field where there is room, so that a value in the wrong one is found."""
    scripts = "".join("".join(boxes[0].scripts.get(key, "") for key in ("/F", "/K")).split())
    for call, value in FORMATTED.items():
        if call in scripts:
            return value
    is_narrow = min(box.box[2] - box.box[0] for box in boxes) < 0.06
    text = str(number) if is_counted or is_narrow else f"Zoë{number}"
    if not is_counted and all(box.flags & MULTILINE for box in boxes):
        text += "\nB" if min(box.box[3] - box.box[1] for box in boxes) > 0.03 else ""
    return text[-min(box.max_length or len(text) for box in boxes) :].strip()


class Trial:
    """One form, and the copies that are made of it."""

    def __init__(self, source: Path, options: argparse.Namespace, scratch: Path) -> None:
        self.source = source
        self.options = options
        self.scratch = scratch
        self.report = Report()
        self.choices: dict[str, list[str]] = {}
        # The indices of each field's widgets, by the name that Nibline gives it.
        self.fields: dict[str, list[int]] = {}
        (scratch / "password").write_text(options.password)

    def nibline(self, command: str, *arguments: object) -> subprocess.CompletedProcess[str]:
        words = [self.options.program, command, self.source, *arguments]
        words += ["--password-file", self.scratch / "password"] if self.options.password else []
        # With no home, it keeps no marks for correcting.
        result = subprocess.run(
            list(map(str, words)), capture_output=True, text=True, env={"PATH": os.defpath}
        )
        if result.returncode not in (0, 1):
            self.report.faults.append(f"{command} ended with status {result.returncode}")
        return result

    def refused(self, result: subprocess.CompletedProcess[str]) -> None:
        cause = result.stderr.strip().replace(f"{self.source}: ", "").removeprefix("nibline: ")
        self.report.refusals.append(cause.removesuffix("; --force goes on all the same"))

    def fill(
        self, values: dict[str, str], copy: Path, *flags: str
    ) -> subprocess.CompletedProcess[str]:
        copy.unlink(missing_ok=True)
        table = self.scratch / "values.json"
        table.write_text(json.dumps(values))
        return self.nibline("sign", f"--fields={table}" if values else NOTE, "-o", copy, *flags)

    def run(self) -> None:
        listed = self.nibline("places", "--json")
        if listed.returncode:
            return self.refused(listed)
        self.form = Form(self.source, self.options.password)
        self.find_fields([place for place in json.loads(listed.stdout) if place["name"]])
        values = self.values()
        rivals = self.check_copy(values, range(1, len(self.form.pages) + 1))
        if self.options.keep and (self.scratch / "copy.pdf").exists():
            shutil.copy(self.scratch / "copy.pdf", self.options.keep / self.source.name)
        # Check boxes that exclude each other take a copy each.
        while rivals:
            pages = {self.form.widgets[index].page for n in rivals for index in self.fields[n]}
            rivals = self.check_copy({name: values[name] for name in rivals}, sorted(pages))

    def find_fields(self, places: list[dict[str, object]]) -> None:
        offered = {str(place["name"]): place for place in places}
        widgets = self.form.widgets
        is_signed = any(widget.type == "/Sig" and widget.value for widget in widgets)
        kinds: dict[str, list[str]] = {}
        for index, widget in enumerate(widgets):
            if not widget.is_fillable or self.form.is_dynamic:
                continue
            # Fields of different kinds that share a name are numbered.
            if widget.type not in kinds.setdefault(widget.name, []):
                kinds[widget.name].append(widget.type)
            rank = kinds[widget.name].index(widget.type)
            name = f"{widget.name}#{rank + 1}" if rank else widget.name
            if name in offered:
                self.fields.setdefault(name, []).append(index)
                choices = offered[name]["choices"]
                self.choices[name] = choices if isinstance(choices, list) else []
            elif not is_signed:
                self.report.faults.append(f"'{name}' is not offered")

    def values(self) -> dict[str, str]:
        is_counted = any(widget.is_total for widget in self.form.widgets)
        values = {}
        for number, (name, indices) in enumerate(self.fields.items(), 1):
            boxes = [self.form.widgets[index] for index in indices]
            choices = [
                choice
                for row, choice in enumerate(self.choices[name])
                if choice.strip() and row not in boxes[0].blank_rows
            ]
            if boxes[0].type == "/Tx":
                values[name] = text_for(boxes, number % 97 if is_counted else number, is_counted)
            elif choices:
                values[name] = choices[-1]
            elif boxes[0].type == "/Btn":
                values[name] = "true"
        return values

    def check_copy(self, values: dict[str, str], pages: range | list[int]) -> list[str]:
        """Returns the check boxes that it had to leave out."""
        copy, blank = self.scratch / "copy.pdf", self.scratch / "blank.pdf"
        result = self.fill(values, copy)
        rivals = RIVAL.findall(result.stderr)
        if rivals:
            values = {name: value for name, value in values.items() if name not in rivals}
            result = self.fill(values, copy)
        if result.returncode:
            self.refused(result)
            if copy.exists():
                self.report.faults.append("it was refused, but there is a copy")
            # The rest can still be checked, without the values that not even force puts in.
            while (result := self.fill(values, copy, "--force")).returncode:
                self.refused(result)
                rest = {n: v for n, v in values.items() if f"field '{n}': " not in result.stderr}
                if len(rest) in (0, len(values)):
                    return []
                values = rest
        if values and self.fill(dict.fromkeys(values, ""), blank, "--force").returncode:
            self.report.faults.append("its fields cannot be cleared")
            return []
        self.report.filled += len(values)
        after = Form(copy, self.options.password)
        faults = list(self.check_objects(values, after, copy))
        for page in pages if not faults else []:
            for viewer in VIEWERS:
                found = self.check_page(values, after, viewer, page, copy, blank)
                faults += [f"{viewer.__name__}, page {page}: {fault}" for fault in found]
        self.report.faults += faults
        return rivals

    def check_objects(self, values: dict[str, str], after: Form, copy: Path) -> Iterator[str]:
        def damage(path: Path) -> int:
            status = tool("qpdf", f"--password={self.options.password}", "--check", path).returncode
            return {0: 0, 3: 1}.get(status, 2)

        if damage(copy) > damage(self.source):
            yield "qpdf finds damage that the original does not have"
        before = self.form
        if len(after.pages) != len(before.pages) or len(after.widgets) != len(before.widgets):
            yield "it has other pages or fields"
            return
        for name, value in values.items():
            boxes = [after.widgets[index] for index in self.fields[name]]
            if not self.holds(boxes, value, self.choices[name]):
                yield f"'{name}' holds {boxes[0].value!r}, and not {value!r}"
        for old, new in zip(before.widgets, after.widgets, strict=True):
            if (old.name, old.type, old.flags, old.box) != (new.name, new.type, new.flags, new.box):
                yield f"'{old.name}' has become another field"
            elif old.value != new.value and old.type != "/Sig" and not self.may_change(old, values):
                yield f"'{old.name}' changed from {old.value!r} to {new.value!r}"
        yield from self.check_totals(after)

    def check_totals(self, after: Form) -> Iterator[str]:
        """Sums of text fields. Every input has changed, so each must be right."""
        texts = {w.name: w.value for w in after.widgets if w.type == "/Tx" and w.is_fillable}
        for total in filter(lambda widget: widget.is_total, after.widgets):
            operation, *parts = re.findall(r'"([^"]*)"', total.scripts["/C"]) or [""]
            if operation == "SUM" and parts and all(texts.get(part) for part in parts):
                expected = sum(float(texts[part]) for part in parts)
                if not math.isclose(float(total.value or 0), expected):
                    yield f"the total '{total.name}' is {total.value!r}, and not {expected}"

    @staticmethod
    def holds(boxes: list[Widget], value: str, choices: list[str]) -> bool:
        if boxes[0].type == "/Btn":
            on = [box for box in boxes if box.is_on]
            is_one_option = len(on) == 1 or len(choices) <= len(boxes) - len(on) + 1
            return bool(on) and is_one_option and all(box.value == box.state for box in on)
        if boxes[0].type == "/Ch":
            row = choices.index(value)
            needs_row = boxes[0].stored.count(boxes[0].stored[row]) > 1
            return all(
                box.value == box.stored[row] and box.rows in ([[row]] if needs_row else [[], [row]])
                for box in boxes
            )
        if ":" in value:
            # A date or a time is stored in the field's own form.
            return all(re.search("26|14|45|3|Mar", str(box.value)) for box in boxes)
        return all(box.value == value.replace("\n", "\r") for box in boxes)

    def may_change(self, widget: Widget, values: dict[str, str]) -> bool:
        is_rival = widget.is_on and widget.name.endswith("]") and widget.name in self.fields
        return bool(values) and (widget.name in values or widget.is_total or is_rival)

    def check_page(
        self, values: dict[str, str], after: Form, viewer: Viewer, page: int, *copies: Path
    ) -> Iterator[str]:
        def picture(path: Path) -> Pixels | None:
            try:
                return view(viewer, path, page, self.options.password)
            except (OSError, pypdfium2().PdfiumError):
                return None

        original, filled = picture(self.source), picture(copies[0])
        if original is None:
            return
        if filled is None or filled.shape != original.shape:
            yield "it no longer shows, or has another size"
            return
        changed = difference(original, filled)
        boxes = [(n, after.widgets[i]) for n in values for i in self.fields[n]]
        boxes = [(name, box) for name, box in boxes if box.page == page]
        blank = picture(copies[1]) if boxes else None
        if blank is not None:
            ink = difference(blank, filled)
            expected = [box for _, box in boxes if box.type != "/Btn" or box.is_on]
            for name, box in boxes:
                if box in expected and not ink[area(box.box, filled)].any():
                    yield f"'{name}' shows no value"
            for box in expected + [w for w in after.widgets if w.page == page and w.is_total]:
                ink[area(box.box, filled, SLACK)] = False
            for name, box in boxes:
                if ink[area(box.box, filled)].any():
                    yield f"'{name}' shows a button as on that is off"
        if not values and page == 1:
            if not changed[NOTE_AREA].any():
                yield "the text does not show"
            changed[NOTE_AREA] = False
        for widget in filter(lambda widget: widget.page == page, self.form.widgets):
            # What the form left to the reader is now drawn by Nibline, but must still be there.
            is_redrawn = bool(values) and (self.form.leaves_looks or not widget.has_look)
            if self.may_change(widget, values) or is_redrawn:
                changed[area(widget.box, filled, SLACK)] = False
            if is_redrawn and widget.value and not self.may_change(widget, values):
                inside = area(widget.box, filled, -2 * SLACK)
                had, has = (len(set(part[inside].sum(axis=2).flat)) for part in (original, filled))
                if had > 1 and has == 1:
                    yield f"'{widget.name}' has lost its look"
        if changed.any():
            rows, columns = changed.nonzero()
            yield f"something else changed, from {columns.min() / 2},{rows.min() / 2}"


def check(options: argparse.Namespace, source: Path) -> Report:
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(source, options, Path(scratch))
        try:
            trial.run()
        except (ValueError, LookupError, TypeError, subprocess.TimeoutExpired) as error:
            trial.report.faults.append(f"it cannot be checked: {error!r}")
        return trial.report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, metavar="FOLDER", help="or single files")
    parser.add_argument("--program", type=Path, default=ROOT / ".build/release/nibline")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="where to keep the copies")
    parser.add_argument("--password", default="")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    sources = [
        source
        for path in options.paths
        for source in (sorted(path.glob("*.[pP][dD][fF]")) if path.is_dir() else [path])
    ]
    if not sources or not all(source.exists() for source in sources):
        parser.error("there is no PDF there")
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
        if any(options.keep.samefile(source.parent) for source in sources):
            parser.error("--keep would replace the originals")
    pypdfium2()
    reports = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for source, report in zip(sources, pool.map(partial(check, options), sources), strict=True):
            reports.append(report)
            for kind, lines in ("refused", report.refusals), ("FAULT", report.faults):
                for line in dict.fromkeys(lines):
                    print(f"{source}: {kind}: {line}", flush=True)
    faulty = sum(bool(report.faults) for report in reports)
    refused = sum(bool(report.refusals) for report in reports)
    filled = sum(report.filled for report in reports)
    print(f"{len(reports)} files, {filled} fields filled, {refused} refused, {faulty} with faults")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
