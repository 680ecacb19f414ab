#!/usr/bin/python3
"""Usage: check_api.py BASE

Fails if Ink's public API in the working tree breaks that of the commit BASE. It compares symbol
graphs, because `swift package diagnose-api-breaking-changes` takes `package` for `public`.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

# A commit may have `Ink` at any depth.
SOURCES = "Sources/**/Ink/**/*.swift"


class API(NamedTuple):
    types: set[str]
    # Declarations and conformances that other code may use, which may not go or change.
    promises: set[str]
    # Enum cases and protocol requirements that other code must cover, with their types.
    demands: set[tuple[str, str]]


def read_api(checkout: Path) -> API:
    with tempfile.TemporaryDirectory() as folder:
        command = ["swiftc", "-module-name", "Ink", "-package-name", "nibline"]
        command += ["-swift-version", "6", "-wmo", "-emit-module-path", f"{folder}/Ink.swiftmodule"]
        command += ["-emit-symbol-graph", "-emit-symbol-graph-dir", folder]
        subprocess.run([*command, *map(str, checkout.glob(SOURCES))], check=True)
        graphs = [json.loads(path.read_text()) for path in Path(folder).glob("*.symbols.json")]

    api = API(set(), set(), set())
    names: dict[str, str] = {}
    for symbol in (symbol for graph in graphs for symbol in graph["symbols"]):
        name = names[symbol["identifier"]["precise"]] = ".".join(symbol["pathComponents"])
        fragments = symbol["declarationFragments"]
        words = "".join(part["spelling"] for part in fragments if part["kind"] != "internalParam")
        api.promises.add(f"{name}: {' '.join(words.split()).replace(' :', ':')}")
        kind = symbol["kind"]["identifier"]
        if kind in ("swift.enum", "swift.protocol"):
            api.types.add(name)
        elif kind == "swift.enum.case":
            api.demands.add((".".join(symbol["pathComponents"][:-1]), name))
    links = [link for graph in graphs for link in graph["relationships"]]
    defaulted = {link["target"] for link in links if link["kind"] == "defaultImplementationOf"}
    for link in links:
        source = names.get(link["source"], link["source"])
        target = names.get(link["target"]) or link.get("targetFallback", link["target"])
        if link["kind"] == "conformsTo" and link["source"] in names:
            api.promises.add(f"{source}: conforms to {target}")
        elif link["kind"] == "requirementOf" and link["source"] not in defaulted:
            api.demands.add((target, source))
    return api


def main(base: str) -> int:
    archive = subprocess.check_output(["git", "archive", base, "Sources"])
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        old = read_api(Path(folder))
    new = read_api(Path())
    breaks = [f"removed or changed: {promise}" for promise in old.promises - new.promises]
    breaks += [
        f"new case or requirement: {name}"
        for owner, name in new.demands - old.demands
        if owner in old.types
    ]
    print("\n".join(sorted(breaks)) or f"Ink keeps all {len(old.promises)} promises of {base}.")
    return 1 if breaks else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
    except subprocess.CalledProcessError as error:
        sys.exit(f"check_api.py: {error.cmd[0]} failed")
