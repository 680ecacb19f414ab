"""Standards, certification and permissions survive signing. See also `make conformance`."""

import os
from functools import partial
from xml.etree import ElementTree

import pytest
from command_line import succeed
from documents import (
    VIEWERS,
    assert_signed,
    forced,
    letter_l,
    objects_of,
    pdf,
    sign,
    stream,
    tool,
    view,
)
from forms import PRINT, accessible, archival, dictionaries, form, metadata, only, values_of, widget
from PIL import Image, ImageDraw

HIGHLIGHTER = "#ffd60a6b"


@pytest.fixture(scope="module")
def ink(tmp_path_factory):
    return letter_l(tmp_path_factory.mktemp("ink"))


@pytest.fixture
def source(tmp_path):
    return tmp_path / "in.pdf"


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out.pdf"


def contents(path):
    return [page["contents"] for page in objects_of(path)["pages"]]


def certified(level, *objects, **options):
    reference = f"/TransformMethod /DocMDP /TransformParams << /P {level} >>"
    seal = f"<< /Type /Sig /ByteRange [0 1 2 3] /Reference [<< {reference} >>] >>"
    field = widget("seal", "/V 4 0 R", (0, 0, 0, 0), "Sig")
    return form(seal, field, widget("a"), *objects, catalog="/Perms << /DocMDP 4 0 R >>", **options)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_ink_on_a_certified_file_leaves_its_pages_alone(ink, source, output, level):
    source.write_bytes(certified(level))
    warnings = sign(source, ink, output, at="30,140", check=forced)
    assert ["breaks the certification" in line for line in warnings] == [True] * (level < 3)
    assert contents(output) == contents(source)
    assert_signed(source, output, place=(30, 140, 60))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (certified(1), "allows no changes"),
        (certified(2), None),
        (certified(3), None),
        (certified(2, stream(b"<xdp/>"), settings="/XFA 7 0 R"), "XFA form has to be removed"),
    ],
    ids=["1", "2", "3", "xfa"],
)
def test_filling_a_certified_form(source, output, data, reason):
    source.write_bytes(data)
    warnings = forced("sign", source, "--field=a=Ada", "-o", output)
    assert [reason in line for line in warnings] == [True] * bool(reason)
    assert values_of(output)["a"] == "Ada"


def test_usage_rights_are_no_signature_and_go(ink, source, output):
    source.write_bytes(pdf(catalog="/Perms << /UR3 << /Type /Sig /ByteRange [0 1 2 3] >> >>"))
    sign(source, ink, output)
    assert "/Perms" not in only(output, "/Pages")


@pytest.mark.parametrize(
    ("allowed", "for_ink", "for_values"),
    [
        ("annotate", None, None),
        ("form", "allow only form filling", None),
        ("none", "not be changed", "not be changed"),
    ],
)
def test_permissions(ink, source, output, tmp_path, allowed, for_ink, for_values):
    plain = tmp_path / "plain.pdf"
    plain.write_bytes(form(widget("a")))
    tool("qpdf", "--encrypt", "", "owner", "256", f"--modify={allowed}", "--", plain, source)
    warnings = forced("sign", source, "--field=a=Ada", "-o", output)
    assert [for_values in line for line in warnings] == [True] * bool(for_values)
    warnings = sign(source, ink, output, at="30,140", check=forced)
    assert [for_ink in line for line in warnings] == [True] * bool(for_ink)
    assert list(map(len, contents(output))) == [1]
    assert_signed(source, output, place=(30, 140, 60))


@pytest.mark.parametrize(
    "data",
    [
        pdf(content=PRINT),
        pdf("/Annots [<< /Subtype /Square /Rect [0 290 40 250] /Border [0 0 0] >>]", content=PRINT),
        archival(1, 3),
    ],
    ids=["content", "annotation", "PDF/A-1"],
)
def test_black_print_stays_black_under_a_highlighter(source, output, tmp_path, data):
    source.write_bytes(data)
    sign(source, letter_l(tmp_path, HIGHLIGHTER), output)
    for viewer in VIEWERS:
        picture = view(viewer, output)
        assert picture[96, 64].max() <= 2
        assert picture[124, 64] == pytest.approx([255, 238, 152], abs=3)


def test_pdfa1_gets_no_transparency(source, output, tmp_path):
    source.write_bytes(archival(1, 3, content=b""))
    scan = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(scan).line([(100, 100), (100, 192), (292, 192)], "navy", 8)
    scan.save(tmp_path / "scan.png")
    for signature in (tmp_path / "scan.png", letter_l(tmp_path, HIGHLIGHTER)):
        sign(source, signature, output)
        assert not any(word in output.read_bytes() for word in (b"/SMask", b"/ca", b"/BM"))
        assert_signed(source, output)


def test_pdfa1_is_given_up_only_by_force_where_a_highlight_would_not_show(source, output, tmp_path):
    source.write_bytes(archival(1, 3, content=b"1 g 0 0 200 300 re f"))
    (warning,) = sign(source, letter_l(tmp_path, HIGHLIGHTER), output, check=forced)
    assert "no longer PDF/A-1" in warning
    assert_signed(source, output)


@pytest.mark.parametrize("channels", [3, 4])
def test_rgb_is_calibrated_unless_the_output_device_is_rgb(ink, source, output, channels):
    source.write_bytes(archival(2, channels, content=b""))
    sign(source, ink, output)
    assert (b"/DefaultRGB [ /CalRGB" in output.read_bytes()) == (channels == 4)
    assert_signed(source, output)


def test_marks_join_the_structure_of_a_tagged_file(ink, source, output):
    source.write_bytes(accessible())
    sign(source, ink, output, "--text=1:30,150:Ada", page="all", at="30,220")
    assert_signed(source, output, page=2, place=(30, 220, 60))
    table = objects_of(output)["qpdf"][1]
    elements = [table[f"obj:{name}"]["value"] for name in table["obj:7 0 R"]["value"]["/K"]]
    roles = [(element["/S"], element["/Pg"]) for element in elements]
    assert sorted(roles[:-1]) == [(role, "3 0 R") for role in ("/Annot", "/Annot", "/Figure", "/P")]
    assert roles[-1] == ("/Figure", "9 0 R")
    assert "signature" in elements[-1]["/Alt"]
    leaf = only(output, "/Nums")
    assert (leaf["/Nums"][::2], leaf["/Limits"], len(leaf["/Nums"][1])) == ([0, 1, 2, 3], [0, 3], 2)
    assert "Ada" in tool("pdfinfo", "-struct-text", output).stdout.decode()


@pytest.mark.parametrize(
    "old",
    [
        None,
        ">",
        "xmp:ModifyDate = '2001-01-01T00:00:00Z'>",
        "><xmp:ModifyDate>2001-01-01</xmp:ModifyDate><xmp:MetadataDate/>",
    ],
)
def test_the_modification_date_is_updated_in_both_places(ink, source, output, old):
    source.write_bytes(pdf(catalog="/Metadata 4 0 R", extra=[metadata(old)]) if old else pdf())
    clock = {"PATH": os.defpath, "SOURCE_DATE_EPOCH": "1773057600", "TZ": "IST-5:30"}
    sign(source, ink, output, check=partial(succeed, env=clock))
    dates = [value["/ModDate"] for value in dictionaries(output) if "/ModDate" in value]
    assert dates == ["u:D:20260309173000+05'30'"]
    if old:
        packet = tool("pdfinfo", "-meta", output).stdout
        for name in ("ModifyDate", "MetadataDate"):
            found = ElementTree.fromstring(packet).iter(f"{{http://ns.adobe.com/xap/1.0/}}{name}")
            assert [element.text for element in found] == ["2026-03-09T17:30:00+05:30"]
        assert b"2001-" not in packet
