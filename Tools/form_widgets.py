"""The widgets on a PDF's pages, from qpdf's JSON. Nothing here relies on Nibline."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pdf_readers import tool

READ_ONLY, MULTILINE, PASSWORD, RADIO = 1, 1 << 12, 1 << 13, 1 << 15
PUSH_BUTTON, FILE_SELECT = 1 << 16, 1 << 20
UNSEEN = 2 | 32
DEEPEST = 64
# Left, top, right and bottom, as shares of the page as it is displayed.
Box = tuple[float, float, float, float]


@dataclass
class Widget:
    name: str
    page: int
    box: Box
    # `/Tx`, `/Btn`, `/Ch` or `/Sig`.
    type: str
    flags: int
    is_shown: bool
    has_look: bool
    # Text, a `/Name`, a list or None.
    value: Any
    state: str | None
    max_length: int | None
    # What each row of a choice stores, and the rows that `/I` lists.
    stored: list[Any]
    rows: list[int]
    # The rows that show nothing, whatever they store.
    blank_rows: list[int]
    # By the trigger of `/AA`.
    scripts: dict[str, str]

    @property
    def is_total(self) -> bool:
        return "AFSimple_Calculate" in self.scripts.get("/C", "")

    @property
    def is_fillable(self) -> bool:
        barred = {"/Tx": PASSWORD | FILE_SELECT, "/Btn": PUSH_BUTTON, "/Ch": 0}
        return (
            self.type in barred
            and not self.flags & (READ_ONLY | barred[self.type])
            and self.is_shown
            and bool(self.name)
            and not self.is_total
        )

    @property
    def is_on(self) -> bool:
        return self.state not in (None, "/Off")


class Form:
    """Raises ValueError if qpdf cannot read the file."""

    def __init__(self, path: Path, password: str = "") -> None:
        self.command = ["qpdf", f"--password={password}", path]
        result = tool(*self.command, "--json", "--json-key=pages", "--json-key=qpdf")
        report = json.loads(result.stdout.decode(errors="surrogateescape"), strict=False)
        self.objects = report["qpdf"][1]
        self.pages = [self.resolved(page["object"]) for page in report["pages"]]
        catalog = self.get(self.objects["trailer"]["value"], "/Root")
        self.leaves_looks = self.get(catalog, "/AcroForm", "/NeedAppearances") is True
        self.is_dynamic = self.get(catalog, "/NeedsRendering") is True
        self.hidden_layers = self.get(catalog, "/OCProperties", "/D", "/OFF") or []
        self.adopt_orphans()
        self.widgets = [
            self.widget(annotation, page, number)
            for number, page in enumerate(self.pages, 1)
            for annotation in self.members(self.get(page, "/Annots"))
            if self.get(annotation, "/Subtype") == "/Widget"
        ]

    def adopt_orphans(self) -> None:
        """A widget with no name and no parent belongs to the field that lists it."""
        for key, entry in self.objects.items():
            for kid in self.members(self.get(entry.get("value"), "/Kids")):
                if self.get(kid, "/Subtype") == "/Widget" and "/T" not in kid:
                    kid.setdefault("/Parent", key.removeprefix("obj:"))

    def resolved(self, value: Any) -> Any:
        """A stream is its dictionary, with its number under `stream`."""
        if not (isinstance(value, str) and value[:1].isdigit()):
            return value
        entry = self.objects.get(f"obj:{value}", {})
        if "stream" in entry:
            return entry["stream"]["dict"] | {"stream": value.split()[0]}
        return entry.get("value")

    def get(self, value: Any, *keys: str) -> Any:
        for key in keys:
            value = self.resolved(value.get(key)) if isinstance(value, dict) else None
        return value

    def members(self, value: Any) -> list[Any]:
        return [self.resolved(member) for member in value] if isinstance(value, list) else []

    def lineage(self, node: Any) -> list[Any]:
        nodes: list[Any] = []
        while isinstance(node, dict) and len(nodes) < DEEPEST and node not in nodes:
            nodes.append(node)
            node = self.get(node, "/Parent")
        return nodes

    def inherited(self, node: Any, *keys: str) -> Any:
        found = (self.get(owner, *keys) for owner in self.lineage(node))
        return next((value for value in found if value is not None), None)

    def plain(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.plain(member) for member in self.members(value)]
        if isinstance(value, dict) and "stream" in value:
            options = f"--show-object={value['stream']}", "--filtered-stream-data"
            return decoded(tool(*self.command, *options).stdout)
        if isinstance(value, str) and value.startswith("b:"):
            return decoded(bytes.fromhex(value[2:]))
        return value.removeprefix("u:") if isinstance(value, str) else value

    def widget(self, node: Any, page: Any, number: int) -> Widget:
        parts = [self.plain(self.get(owner, "/T")) for owner in reversed(self.lineage(node))]
        box = self.box(node, page)
        options = self.plain(self.inherited(node, "/Opt")) or []
        scripts = {key: self.inherited(node, "/AA", key, "/JS") for key in ("/F", "/K", "/C")}
        look = self.get(node, "/AP", "/N")
        state = self.get(node, "/AS")
        return Widget(
            name=".".join(part for part in parts if isinstance(part, str)),
            page=number,
            box=box,
            type=self.inherited(node, "/FT") or "",
            flags=int(self.inherited(node, "/Ff") or 0),
            is_shown=not int(self.get(node, "/F") or 0) & UNSEEN
            and node.get("/OC") not in self.hidden_layers
            and box[0] < box[2]
            and box[1] < box[3],
            has_look="stream" in (look or {}) or "stream" in (self.get(look, state) or {}),
            value=self.plain(self.inherited(node, "/V")),
            state=state,
            max_length=max(int(self.inherited(node, "/MaxLen") or 0), 0) or None,
            stored=[row[0] if isinstance(row, list) and row else row for row in options],
            rows=self.members(self.inherited(node, "/I")),
            blank_rows=[i for i, row in enumerate(options) if is_blank(row)],
            scripts={key: str(self.plain(code)) for key, code in scripts.items() if code},
        )

    def box(self, node: Any, page: Any) -> Box:
        def edges(value: Any) -> list[float] | None:
            numbers = [n for n in self.members(value) if isinstance(n, int | float)]
            if len(numbers) != 4:
                return None
            across, up = sorted(numbers[::2]), sorted(numbers[1::2])
            return [across[0], up[0], across[1], up[1]]

        media = edges(self.inherited(page, "/MediaBox")) or [0, 0, 612, 792]
        crop = edges(self.inherited(page, "/CropBox")) or media
        x, y = max(media[0], crop[0]), min(media[3], crop[3])
        width, height = min(media[2], crop[2]) - x, y - max(media[1], crop[1])
        rect = edges(self.get(node, "/Rect"))
        if not rect or width <= 0 or height <= 0:
            return 0, 0, 0, 0
        left, right = (min(max((edge - x) / width, 0), 1) for edge in rect[::2])
        bottom, top = (min(max((y - edge) / height, 0), 1) for edge in rect[1::2])
        for _ in range(int(self.inherited(page, "/Rotate") or 0) // 90 % 4):
            left, top, right, bottom = 1 - bottom, left, 1 - top, right
        return left, top, right, bottom


def is_blank(option: Any) -> bool:
    return not str(option[-1] if isinstance(option, list) and option else option).strip()


def decoded(data: bytes) -> str:
    return data.decode("utf-16" if data.startswith(b"\xfe\xff") else "latin-1", errors="replace")
