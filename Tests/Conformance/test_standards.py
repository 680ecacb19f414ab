"""Files that meet PDF/A or PDF/UA still do when they are signed, says veraPDF."""

import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from command_line import ROOT
from documents import letter_l, sign
from forms import accessible, archival
from PIL import Image, ImageDraw

VERAPDF = ROOT / ".build/verapdf"
CMYK_PROFILE = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")
SHARED = ROOT.parent / "shared/pdfs"
TEXTS = ["--text=1:30,100:Zoë's office, 9 March", "--text=1:30,230:Żak 山田 שלום"]


def broken_rules(flavour, paths):
    """The rules that each file breaks."""
    environment = os.environ | {"PATH": f"{VERAPDF}/bin:{os.defpath}"}
    command = [VERAPDF / "bin/verapdf", "--flavour", flavour, "--format", "xml", *paths]
    report = subprocess.run(command, env=environment, capture_output=True, timeout=600).stdout
    found = {}
    for job in ElementTree.fromstring(report).iter("job"):
        rules = [rule.findtext("description") for rule in job.iter("rule")]
        assert (job.find("validationReport").get("isCompliant") == "true") == (not rules)
        found[Path(job.findtext("item/name")).name] = rules
    return found


def generated(part):
    return lambda: archival(part, 4, CMYK_PROFILE.read_bytes())


def shared(flavour, name):
    skip = pytest.mark.skipif(not SHARED.exists(), reason="no sample PDFs")
    return pytest.param(flavour, (SHARED / name).read_bytes, marks=skip, id=name)


@pytest.mark.parametrize(
    ("flavour", "make"),
    [
        pytest.param("1b", generated(1), id="A-1 CMYK"),
        pytest.param("2b", generated(2), id="A-2 CMYK"),
        pytest.param("ua1", accessible, id="UA"),
        shared("1a", "consent-pdfa1.pdf"),
        shared("2b", "consent-pdfa2-cmyk.pdf"),
        shared("ua1", "consent-pdfua.pdf"),
    ],
)
def test_signed_copies_conform(tmp_path, flavour, make):
    original = tmp_path / "original.pdf"
    original.write_bytes(make())
    scan = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(scan).line([(100, 100), (100, 192), (292, 192)], "navy", 8)
    scan.save(tmp_path / "scan.png")
    ink = letter_l(tmp_path)
    sign(original, ink, tmp_path / "ink.pdf", page="all")
    sign(original, ink, tmp_path / "text.pdf", *TEXTS, at="30,220")
    sign(original, letter_l(tmp_path, "#ffd60a6b"), tmp_path / "highlight.pdf")
    sign(original, tmp_path / "scan.png", tmp_path / "scan.pdf")
    sign(tmp_path / "text.pdf", ink, tmp_path / "twice.pdf", *TEXTS)
    sign(tmp_path / "twice.pdf", ink, tmp_path / "final.pdf", "--flatten")
    paths = sorted(tmp_path.glob("*.pdf"))
    assert broken_rules(flavour, paths) == {path.name: [] for path in paths}
