"""`sign` on PDFs, checked with Poppler, MuPDF, PDFium and qpdf."""

import os
import re
import zlib
from functools import partial

import numpy as np
import pytest
from command_line import ROOT, fail, succeed
from documents import (
    SQUARE,
    VIEWERS,
    assemble,
    assert_signed,
    assert_upright_l,
    check_status,
    difference,
    forced,
    letter_l,
    mupdf,
    objects_of,
    pdf,
    poppler,
    sign,
    stream,
    tool,
    view,
    warnings_of,
)

SHARED = ROOT.parent / "shared/pdfs"
FORM = "/Type /XObject /Subtype /Form"


@pytest.fixture(scope="module")
def ink(tmp_path_factory):
    return letter_l(tmp_path_factory.mktemp("ink"))


@pytest.fixture
def source(tmp_path):
    return tmp_path / "in.pdf"


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out.pdf"


def assert_appended(source, output, **options):
    assert output.read_bytes().startswith(source.read_bytes())
    assert check_status(output) == 0
    assert_signed(source, output, **options)


def stamps(path):
    values = [entry.get("value") for entry in objects_of(path)["qpdf"][1].values()]
    return [v for v in values if isinstance(v, dict) and v.get("/Subtype") == "/Stamp"]


def test_a_dot_on_a_cropped_page_is_measured_from_the_crop_box(source, output, tmp_path):
    source.write_bytes(
        pdf("/CropBox [50 300 500 760]", tree="/MediaBox [0 0 612 792]", content=b"")
    )
    dot = tmp_path / "dot.csv"
    dot.write_text("stroke,t,x,y,pressure\n1,0,5,5,\n")
    sign(source, dot, output, at="8,8", width=4)
    uncropped = tmp_path / "uncropped.pdf"
    uncropped.write_bytes(output.read_bytes().replace(b"/CropBox", b"/Ignored"))
    for viewer in VIEWERS:
        rows, columns = np.nonzero(view(viewer, uncropped)[..., 0] < 128)
        center = ((columns.mean() + 0.5) / 2, 792 - (rows.mean() + 0.5) / 2)
        assert center == pytest.approx((60, 750), abs=0.3)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270, -90, 450])
@pytest.mark.parametrize("inherited", [False, True])
def test_ink_is_upright_on_a_turned_and_cropped_page(ink, source, output, rotation, inherited):
    entries = f"/MediaBox [-20 10 220 330] /CropBox [190 290 5 15] /Rotate {rotation}"
    source.write_bytes(pdf(tree=entries) if inherited else pdf(entries))
    sign(source, ink, output)
    assert_appended(source, output)


@pytest.mark.parametrize("tree", ["", "/MediaBox [0 0 200 300] /CropBox [-50 -50 400 250]"])
def test_missing_and_oversized_boxes(ink, source, output, tree):
    source.write_bytes(pdf(tree=tree))
    sign(source, ink, output)
    assert_signed(source, output)


def test_lengths_are_true_points_whatever_the_user_unit(ink, source, output):
    source.write_bytes(pdf("/UserUnit 2 /Rotate 90"))
    sign(source, ink, output)
    # Poppler shows the page at half its size, as it ignores the unit.
    for viewer, scale in [(mupdf, 2), (poppler, 1)]:
        changed = difference(view(viewer, source), view(viewer, output))
        assert_upright_l(changed, 30, 40, 60, scale=scale)


def test_a_faulty_rotation_is_settled_as_previewed(ink, source, output):
    source.write_bytes(pdf("/Rotate 100"))
    sign(source, ink, output)
    for viewer in VIEWERS:
        assert_upright_l(difference(view(poppler, source), view(viewer, output)), 30, 40, 60, 2)


@pytest.mark.parametrize(
    ("options", "ends_in_stream"),
    [
        (["--object-streams=generate"], True),
        (["--linearize"], False),
        (["--linearize", "--object-streams=generate"], True),
    ],
)
def test_the_update_follows_the_files_structure(
    ink, source, output, tmp_path, options, ends_in_stream
):
    (tmp_path / "plain.pdf").write_bytes(pdf("", ""))
    tool("qpdf", *options, tmp_path / "plain.pdf", source)
    sign(source, ink, output, page=2)
    assert_appended(source, output, page=2)
    assert (b"/XRef" in output.read_bytes()[source.stat().st_size :]) == ends_in_stream


def test_a_hybrid_file_keeps_the_objects_that_only_its_stream_lists(ink, source, output):
    base = pdf("/Rotate 6 0 R", extra=[stream(b"6 0 90", "/Type /ObjStm /N 1 /First 4")], spare=1)
    entries = "/Type /XRef /Size 8 /Index [6 1] /W [1 1 1]"
    listing = b"7 0 obj\n%s\nendobj\n" % stream(bytes([2, 4, 0]), entries)
    numbers = (len(base), base.index(b"xref\n"), len(base), len(base + listing))
    source.write_bytes(
        base + listing + b"xref\n7 1\n%010d 00000 n \ntrailer\n"
        b"<< /Size 8 /Root 1 0 R /Prev %d /XRefStm %d >>\nstartxref\n%d\n%%%%EOF\n" % numbers
    )
    sign(source, ink, output)
    assert_appended(source, output)
    assert view(poppler, output).shape == (400, 600, 3)


@pytest.mark.parametrize("data", [b"junk\n" * 20 + pdf(), pdf().rstrip(), pdf() + b"\0" * 300])
def test_junk_round_the_file(ink, source, output, data):
    source.write_bytes(data)
    sign(source, ink, output)
    assert_appended(source, output)


def test_free_numbers_are_not_reused(ink, source, output):
    source.write_bytes(pdf(spare=3))
    sign(source, ink, output)
    assert_appended(source, output)
    added = re.findall(rb"(\d+) 0 obj", output.read_bytes()[source.stat().st_size :])
    assert not {5, 6, 7} & set(map(int, added))


def test_a_signed_copy_can_be_signed_again(ink, source, output, tmp_path):
    output.write_bytes(pdf())
    sign(output, letter_l(tmp_path, "blue"), source, at="20,150")
    sign(source, ink, output)
    assert_appended(source, output)


@pytest.mark.parametrize(
    "leftover",
    [
        b"3 0 0 -2 40 40 cm 0 0 5 5 re W n /Clear gs",
        b"q 2 0 0 2 0 0 cm q 0 0 5 5 re W n q",
        b"0 0 5 5 re W n q 0 0 m 200 300 l 0 300 l",
        b"q /Clear gs BT",
        b"/OC /Off BDC",
        b"2 0 0 2 0 0 cm q /Q << /Q (\\) Q (Q) Q) >> DP % Q",
        b"2 0 0 2 0 0 cm q q 0 0 0 0 re W n BI /W 9 /H 1 /BPC 8 /CS /G ID (Q Q EI \xff EI Q",
    ],
)
def test_state_that_the_page_leaves_behind_does_not_reach_the_ink(ink, source, output, leftover):
    resources = "/Resources << /ExtGState << /Clear << /ca 0 >> >> /Properties << /Off 4 0 R >> >>"
    layers = "/OCProperties << /OCGs [4 0 R] /D << /OFF [4 0 R] >> >>"
    layer = "<< /Type /OCG /Name (Off) >>"
    source.write_bytes(
        pdf(resources, content=SQUARE + b"\n" + leftover, catalog=layers, extra=[layer])
    )
    sign(source, ink, output)
    assert_signed(source, output)
    assert not stamps(output)


@pytest.mark.parametrize(
    "content", [b"0.5 0 0 0.5 0 0 cm Q Q " + SQUARE, SQUARE + b" (open", SQUARE + b" [1 2"]
)
def test_content_that_nothing_can_follow_gets_a_stamp(ink, source, output, content):
    source.write_bytes(pdf(content=content))
    sign(source, ink, output)
    assert_signed(source, output)
    assert len(stamps(output)) == 1


@pytest.mark.parametrize("contents", ["null", "[]", "[3 0 R 4 0 R]", "5 0 R"])
def test_every_form_of_contents(ink, source, output, contents):
    packed = stream(zlib.compress(b"q 2 0 0 2 0 0 cm"), "/Filter /FlateDecode")
    source.write_bytes(pdf(f"/Contents {contents}", extra=[packed, "[3 0 R 4 0 R]"]))
    sign(source, ink, output)
    assert_signed(source, output)
    assert not stamps(output)


@pytest.mark.parametrize(
    ("tree", "page"),
    [
        ("/Resources << /XObject << /Nibline9 4 0 R >> >>", ""),
        ("/Resources << /XObject 5 0 R >>", ""),
        ("", "/Resources 6 0 R"),
    ],
)
def test_pages_that_share_resources_and_contents_stay_apart(ink, source, output, tree, page):
    # The ink becomes object 9, so the name that it would take is in use.
    table = "<< /Nibline9 4 0 R >>"
    extra = [stream(SQUARE, FORM + " /BBox [0 0 200 300]"), table, f"<< /XObject {table} >>"]
    tree += " /MediaBox [0 0 200 300]"
    source.write_bytes(pdf(page, page, tree=tree, content=b"/Nibline9 Do", extra=extra))
    sign(source, ink, output, page=2)
    assert_appended(source, output, page=2)
    assert (view(poppler, source) == view(poppler, output)).all()


def test_pages_are_chosen_by_list_and_may_differ_in_size(ink, source, output):
    source.write_bytes(pdf(*(f"/MediaBox [0 0 {200 + 9 * n} {300 - 9 * n}]" for n in range(6))))
    sign(source, ink, output, page="1,3-4,last", at="12.7mm,1in", width="1in")
    for page in (1, 3, 4, 6):
        assert_signed(source, output, page, place=(36, 72, 72))
    for page in (2, 5):
        assert (view(poppler, source, page) == view(poppler, output, page)).all()


def test_500_pages_share_one_copy_of_the_ink(ink, source, output):
    source.write_bytes(pdf(*[""] * 500))
    sign(source, ink, output, page="all")
    assert_appended(source, output, page=500)
    assert output.read_bytes().count(b"/Subtype /Form") == 1
    assert output.stat().st_size - source.stat().st_size < 500 * 200


def form(rotation=0):
    """Two pages that share an opaque field, a link and a note; an outline; an attachment."""
    extra = [
        "<< /Type /Annot /Subtype /Widget /FT /Tx /T (name) /V (caf\\351) /F 4"
        " /Rect [0 150 200 300] /AP << /N 5 0 R >> >>",
        stream(b"0 0 1 rg 5 5 20 20 re f", FORM + " /BBox [5 5 25 45] /Matrix [0 1 -1 0 0 0]"),
        "[4 0 R << /Subtype /Link /Rect [0 0 9 9] /A << /S /URI /URI (mailto:a) >> >>"
        " << /Subtype /Text /Rect [20 0 40 20] /Contents (note) >>]",
        "<< /First 8 0 R /Last 8 0 R /Count 1 >>",
        "<< /Title (Start) /Parent 7 0 R /Dest [12 0 R /Fit] >>",
        "<< /Type /Filespec /F (a.txt) /EF << /F 10 0 R >> >>",
        stream(b"hello", "/Type /EmbeddedFile"),
        "<< /FT /Sig /T (seal) /V << /Type /Sig /ByteRange [0 1 2 3] /Contents <00> >> >>",
    ]
    catalog = (
        "/AcroForm << /Fields [4 0 R 11 0 R] >> /Outlines 7 0 R"
        " /Names << /EmbeddedFiles << /Names [(a.txt) 9 0 R] >> >>"
    )
    return pdf(*[f"/Annots 6 0 R /Rotate {rotation}"] * 2, catalog=catalog, extra=extra)


def inventory(path, password=""):
    """What a reader would miss, without object numbers."""
    found = objects_of(path, password)
    table = found["qpdf"][1]

    def resolve(value):
        return table[f"obj:{value}"]["value"] if isinstance(value, str) else value

    annotations = [
        [note["/Subtype"], note["/Rect"], note.get("/Contents")]
        for page in found["pages"]
        for note in map(resolve, resolve(resolve(page["object"]).get("/Annots", [])))
        if note.get("/Name") != "/Nibline"
    ]
    fields = [(field["fullname"], field["value"]) for field in found["acroform"]["fields"]]
    outlines = [(entry["title"], entry["destpageposfrom1"]) for entry in found["outlines"]]
    return annotations, fields, outlines, list(found["attachments"])


@pytest.mark.parametrize(("rotation", "at"), [(0, (130, 40)), (90, (200, 150)), (0, (30, 200))])
def test_fields_links_notes_outlines_and_attachments_stay(ink, source, output, rotation, at):
    source.write_bytes(form(rotation))
    (warning,) = sign(source, ink, output, at="{},{}".format(*at), check=warnings_of)
    assert "digital signature" in warning
    assert_appended(source, output, place=(*at, 60))
    assert all(inventory(source))
    assert inventory(output) == inventory(source)
    assert [stamp["/F"] for stamp in stamps(output)] == [4]


@pytest.mark.parametrize("password", ["", "sésame ouvre"])
@pytest.mark.parametrize("cipher", [["256"], ["128", "--use-aes=y"], ["40"]])
def test_an_encrypted_file_stays_so(ink, source, output, tmp_path, password, cipher):
    plain, secret = tmp_path / "plain.pdf", tmp_path / "secret"
    plain.write_bytes(pdf())
    tool(
        "qpdf", "--allow-weak-crypto", "--encrypt", password, "owner", *cipher, "--", plain, source
    )
    secret.write_text(password + "\r\n")
    sign(source, ink, output, *(["--password-file", secret] if password else []))
    assert_signed(source, output, password="owner")
    assert check_status(output, password) == 0
    for key in (password, "owner"):
        assert objects_of(output, key)["encrypt"] == objects_of(source, key)["encrypt"]


@pytest.mark.parametrize(
    "data",
    [
        pdf().replace(b"%PDF-1.7\n", b"%PDF-1.7\n%shifted\n"),
        pdf().split(b"startxref")[0],
        pdf().replace(b"/Length 26", b"/Length 11"),
    ],
)
def test_a_damaged_file_is_repaired_with_a_warning(ink, source, output, tmp_path, data):
    source.write_bytes(data)
    (warning,) = sign(source, ink, output, check=warnings_of)
    assert "damaged" in warning
    assert check_status(output) == 0
    (tmp_path / "whole.pdf").write_bytes(pdf())
    assert_signed(tmp_path / "whole.pdf", output)


def test_a_harmless_slip_keeps_the_original_bytes(ink, source, output):
    source.write_bytes(pdf("/Rotate 0 /Rotate 0").replace(b"/Size 5", b"/Size 9"))
    sign(source, ink, output)
    assert output.read_bytes().startswith(source.read_bytes())
    assert_signed(source, output)


def test_translucent_ink_is_even_and_raises_an_old_version(source, output, tmp_path):
    source.write_bytes(pdf(version="1.3"))
    sign(source, letter_l(tmp_path, "#ff000080"), output)
    assert_appended(source, output)
    assert b"/Version /1.4" in output.read_bytes()
    for viewer in VIEWERS:
        assert view(viewer, output)[:200, :, 2].min() == pytest.approx(127, abs=2)


def test_pipes_and_names_that_look_like_options(ink, source, output, tmp_path):
    source.write_bytes(pdf())
    repeatably = partial(succeed, env={"PATH": os.defpath, "SOURCE_DATE_EPOCH": "1"})
    sign(source, ink, output, check=repeatably)
    assert sign("-", ink, "-", check=partial(repeatably, input=pdf())) == output.read_bytes()
    source.rename(tmp_path / "--help")
    sign("./--help", ink, "./--version", check=partial(repeatably, cwd=tmp_path))
    assert (tmp_path / "--version").read_bytes() == output.read_bytes()


def test_ink_that_overruns_the_page_is_cut_only_by_force(ink, source, output):
    source.write_bytes(pdf("", ""))
    (warning,) = sign(source, ink, output, at="30,290", check=forced)
    assert "page 1: the edge cuts off" in warning
    assert (view(poppler, source, 2) == view(poppler, output, 2)).all()


@pytest.mark.parametrize(
    ("status", "options", "words"),
    [
        (1, {"page": 3}, "in.pdf: page 3: out of range"),
        (1, {"page": 0}, "in.pdf: page 0: out of range"),
        (1, {"page": "1-99999999999"}, "out of range"),
        (1, {"at": "200,10"}, "in.pdf: page 1: 200,10 is off the page"),
        (1, {"at": "10,-1"}, "off the page"),
        (1, {"at": "1e308in,1"}, "off the page"),
        (1, {"at": "150,10", "page": "all"}, "page 2: 150,10 is off the page"),
        (1, {"width": "1e300"}, "wide"),
        *((2, {"page": page}, "--page") for page in ["2-1", "1,,2", "first", "1-2-3"]),
        *((2, {"at": at}, "--at") for at in ["10", "1,2,3", "nan,1", "1ft,2"]),
        *((2, {"width": width}, "--width") for width in ["0", "inf", "mm"]),
    ],
)
def test_a_bad_place_leaves_no_output(ink, source, output, status, options, words):
    source.write_bytes(pdf("", "/MediaBox [0 0 100 100]"))
    assert words in sign(source, ink, output, **options, check=partial(fail, status))
    assert not output.exists()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a PDF"),
        (b"Dear Sir", "not a PDF"),
        (b"%PDF-1.7\nnothing", "not a readable PDF"),
        (assemble(["<< /Pages 2 0 R >>", "<< /Type /Pages /Kids [] /Count 0 >>"]), "no pages"),
        (assemble(["<< /Pages 2 0 R >>", "<< /Type /Pages /Kids [2 0 R] >>"]), "not a readable"),
    ],
)
def test_a_bad_document_leaves_no_output(ink, source, output, data, words):
    source.write_bytes(data)
    line = sign(source, ink, output, check=partial(fail, 1))
    assert "in.pdf" in line
    assert words in line
    assert not output.exists()


def test_bad_passwords_signatures_and_outputs_leave_no_output(ink, source, output, tmp_path):
    plain, secret, refused = tmp_path / "plain.pdf", tmp_path / "secret", partial(fail, 1)
    plain.write_bytes(pdf())
    secret.write_text("wrong\n")
    tool("qpdf", "--encrypt", "right", "owner", "256", "--", plain, source)
    assert "--password-file" in sign(source, ink, output, check=refused)
    assert "wrong password" in sign(source, ink, output, "--password-file", secret, check=refused)
    assert "nobody: neither a saved signature" in sign(plain, "nobody", output, check=refused)
    for name in ("out.png", "out.svg"):
        assert "a PDF stays a PDF" in sign(plain, ink, tmp_path / name, check=refused)
    assert "standard input" in sign("-", "-", output, check=partial(fail, 2))
    assert sorted(tmp_path.iterdir()) == [source, plain, secret]


@pytest.mark.parametrize(
    "path",
    sorted(SHARED.glob("*.pdf")) or [pytest.param(None, marks=pytest.mark.skip("no sample PDFs"))],
    ids=lambda path: path and path.name,
)
def test_files_from_other_programs(ink, output, tmp_path, path):
    password = "openpassword" if "password" in path.name else ""
    (tmp_path / "secret").write_text(password)
    # An L of this size is broad enough to black out print.
    options = ["--password-file", tmp_path / "secret", "--force"]
    sign(path, ink, output, *options, page="all", at="100,110", width=140, check=warnings_of)
    for page in range(1, len(objects_of(path, password)["pages"]) + 1):
        assert_signed(path, output, page, (100, 110, 140), password)
    assert check_status(output, password) in (0, check_status(path, password))
    assert inventory(output, password) == inventory(path, password)
    assert output.read_bytes().startswith(path.read_bytes()) != bool(password)
    verdicts = [tool("pdfsig", file).stdout.count(b"Signature is Valid") for file in (path, output)]
    assert verdicts == [int(path.name == "signed-form.pdf")] * 2
