"""`Ink` as another program gets it: by a git URL, with the examples of its documentation."""

import re
import shutil
import subprocess

import numpy as np
import pytest
from command_line import ROOT
from PIL import Image

CATALOGUE = ROOT / "Sources/Core/Ink/Ink.docc"
PAGES = {f"{page.stem}Example": page for page in sorted(CATALOGUE.glob("*.md"))}
MANIFEST = """// swift-tools-version: 6.0
import PackageDescription

let ink = Target.Dependency.product(name: "Ink", package: "nibline")
let package = Package(
  name: "Outside", dependencies: [.package(url: "%s", branch: "main")],
  targets: "%s".split(separator: " ").map {
    .executableTarget(name: String($0), dependencies: [ink])
  })
"""
# What a released program may say, and new public names must leave alone.
RELEASED = """
let _: Span<Int>? = nil
let released = try Smoothing("hermite")
precondition(Smoothing.all.contains(released))
"""


def call(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The folder of programs, one for each page of the catalogue."""
    library, outside = (tmp_path_factory.mktemp("library") / name for name in ("nibline", "app"))
    for name in ("Sources", "Tests"):
        shutil.copytree(ROOT / name, library / name)
    shutil.copy(ROOT / "Package.swift", library)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init", "-b", "main"], ["add", "."], [*author, "commit", "-m", "Copy"]):
        call("git", *words, cwd=library)

    for name, page in PAGES.items():
        examples = re.findall(r"^```swift\n(.*?)^```", page.read_text(), re.M | re.S)
        assert examples, page
        (outside / "Sources" / name).mkdir(parents=True)
        source = "".join(examples) + RELEASED
        (outside / "Sources" / name / "main.swift").write_text(source)
    (outside / "Package.swift").write_text(MANIFEST % (library.as_uri(), " ".join(PAGES)))
    call("swift", "build", "-debug-info-format", "none", cwd=outside)
    return outside / ".build/debug"


@pytest.mark.parametrize("name", ["InkExample", "WritingASmootherExample"])
def test_an_example_writes_an_svg_with_ink(programs, name, tmp_path):
    call("rsvg-convert", "-w", "400", "-o", tmp_path / "ink.png", input=call(programs / name))
    alpha = np.asarray(Image.open(tmp_path / "ink.png").convert("RGBA"))[..., 3]
    assert 0.03 < (alpha > 128).mean() < 0.5
    assert (alpha > 128).any(axis=0).mean() > 0.9


def test_the_live_example_draws_and_keeps_its_stroke(programs):
    assert call(programs / "DrawingLiveExample").count("Filling") == 10


def test_one_file_names_the_maths_library():
    sources = (ROOT / "Sources/Core/Ink").rglob("*.swift")
    importing = [path.name for path in sources if re.search(r"^ *import ", path.read_text(), re.M)]
    assert importing == ["Maths.swift"]
