"""Small forms and files that claim a standard, and ways to read them back."""

from pathlib import Path

import numpy as np
from command_line import succeed
from documents import (
    VIEWERS,
    assemble,
    check_status,
    difference,
    objects_of,
    pdf,
    stream,
    tool,
    view,
)

READ_ONLY, MULTILINE, PASSWORD, RADIO, COMBO, EDIT = 1, 1 << 12, 1 << 13, 1 << 15, 1 << 17, 1 << 18
SEVERAL, NO_SCROLL, COMB = 1 << 21, 1 << 23, 1 << 24
# Left, top, right and bottom, from the top left of a page 200 by 300.
BOX = (20, 30, 180, 50)


def widget(name, entries="", box=BOX, kind="Tx", flags=0):
    left, top, right, bottom = box
    own = f"/T ({name}) /FT /{kind} /Ff {flags}" if name else ""
    rect = f"/Rect [{left} {300 - bottom} {right} {300 - top}]"
    return f"<< /Type /Annot /Subtype /Widget /F 4 {rect} {own} {entries} >>"


def form(*objects, settings="", catalog="", page=""):
    """One blank page with the widgets among `objects`, which are numbered from 4."""
    numbered = [(f"{n} 0 R", o) for n, o in enumerate(objects, 4) if isinstance(o, str)]
    widgets = " ".join(name for name, value in numbered if "/Widget" in value)
    fields = " ".join(n for n, value in numbered if "/FT" in value and "/Parent" not in value)
    fonts = "/DR << /Font << /Helv << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"
    catalog += f" /AcroForm << /Fields [{fields}] /DA (/Helv 10 Tf 0 g) {fonts} {settings} >>"
    return pdf(f"/Annots [{widgets}] {page}", content=b"", catalog=catalog, extra=objects)


def script(**triggers):
    """A field's `/AA`."""
    actions = (
        f"/{key} << /S /JavaScript /JS <{code.encode().hex()}> >>" for key, code in triggers.items()
    )
    return f"/AA << {' '.join(actions)} >>"


def row(index):
    """The box of one among fields that stand under each other."""
    return 20, 30 + 30 * index, 180, 50 + 30 * index


def faulty(name):
    """A synthetic form with a trait that is easy to get wrong."""
    return (Path(__file__).with_name("faulty_forms") / f"{name}.pdf").read_bytes()


def fill_in(folder, data, *options, check=None, **values):
    """Fills `in.pdf`, and gives `out.pdf`, or else what `check` gives."""
    source, output = folder / "in.pdf", folder / "out.pdf"
    source.write_bytes(data)
    pairs = [f"--field={name}={value}" for name, value in values.items()]
    said = (check or succeed)("sign", source, *pairs, *options, "-o", output)
    if check:
        return said
    is_blank = all(value in (None, "", "/Off") for value in values_of(source).values())
    assert not is_blank or output.read_bytes().startswith(data)
    assert check_status(output) == 0
    return output


def values_of(path, password=""):
    """Each field's value as qpdf reads it: text, a /Name, a list, or None."""

    def plain(value):
        if isinstance(value, list):
            return [plain(part) for part in value]
        return value and value.removeprefix("u:")

    fields = objects_of(path, password)["acroform"]["fields"]
    return {field["fullname"]: plain(field["value"]) for field in fields}


def dictionaries(path, password=""):
    """The newest version of each numbered dictionary, those of streams too."""
    entries = objects_of(path, password)["qpdf"][1].values()
    found = [entry.get("value", entry.get("stream", {}).get("dict")) for entry in entries]
    return [value for value in found if isinstance(value, dict)]


def only(path, key):
    """The last dictionary that has `key`."""
    return [value for value in dictionaries(path) if key in value][-1]


def text_of(path):
    """What Poppler finds, without its marks of direction."""
    text = tool("pdftotext", path, "-").stdout.decode()
    return " ".join(text.translate(dict.fromkeys(range(0x202A, 0x202F))).split())


def box_of(mask):
    rows, columns = np.nonzero(mask)
    assert rows.size, "nothing shows"
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / 2


def dark(viewer, path, page=1):
    return view(viewer, path, page).max(axis=2) < 170


def shown(path, original=None):
    """The box of what is dark, or of what differs from `original`. The viewers must agree on it."""
    masks = [
        difference(view(viewer, original), view(viewer, path)) if original else dark(viewer, path)
        for viewer in VIEWERS
    ]
    boxes = np.array([box_of(mask) for mask in masks])
    assert np.ptp(boxes, axis=0).max() <= 1, boxes
    return boxes[0]


def is_inside(inner, outer):
    return (inner[:2] >= outer[:2]).all() and (inner[2:] <= outer[2:]).all()


def xmp(properties):
    return (
        '<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?><x:xmpmeta xmlns:x="adobe:ns:meta/">'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
        '<rdf:Description rdf:about="" xmlns:pdfaid="http://www.aiim.org/pdfa/ns/id/"'
        ' xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"'
        f' xmlns:dc="http://purl.org/dc/elements/1.1/" {properties}</rdf:Description>'
        '</rdf:RDF></x:xmpmeta><?xpacket end="w"?>'
    ).encode()


def metadata(properties):
    return stream(xmp(properties), "/Type /Metadata /Subtype /XML")


# The comment after the header says that the file is binary, as PDF/A wants.
BINARY = "1.4\n%ääää"
PRINT = b"0 G 20 w 20 255 m 180 255 l S"


def archival(part, channels, profile=b"", content=PRINT):
    """PDF/A, level B, for a device with that many colours. The page has a black bar."""
    intent = "/Type /OutputIntent /S /GTS_PDFA1 /OutputConditionIdentifier (x)"
    catalog = f"/Metadata 4 0 R /OutputIntents [<< {intent} /DestOutputProfile 5 0 R >>]"
    claim = metadata(f'pdfaid:part="{part}" pdfaid:conformance="B">')
    extra = [claim, stream(profile, f"/N {channels}")]
    return pdf("/Resources << >>", content=content, catalog=catalog, extra=extra, version=BINARY)


def accessible():
    """PDF/UA. Page 1 has a tagged bar and a box that covers ink, and page 2 has nothing."""
    title = '<dc:title><rdf:Alt><rdf:li xml:lang="x-default">Bar</rdf:li></rdf:Alt></dc:title>'
    page = "/Type /Page /Parent 2 0 R /MediaBox [0 0 200 300] /Resources << >>"
    element = "/Type /StructElem /P 7 0 R /Pg 3 0 R /Alt (A box)"
    return assemble(
        [
            "<< /Type /Catalog /Pages 2 0 R /Metadata 5 0 R /StructTreeRoot 6 0 R /Lang (en)"
            " /MarkInfo << /Marked true >> /ViewerPreferences << /DisplayDocTitle true >> >>",
            "<< /Type /Pages /Kids [3 0 R 9 0 R] /Count 2 >>",
            f"<< {page} /Contents 4 0 R /StructParents 0 /Annots [10 0 R] /Tabs /S >>",
            stream(b"/Figure << /MCID 0 >> BDC %s EMC" % PRINT),
            metadata(f"><pdfuaid:part>1</pdfuaid:part>{title}"),
            "<< /Type /StructTreeRoot /K 7 0 R /ParentTree << /Kids [12 0 R] >> >>",
            "<< /Type /StructElem /S /Document /P 6 0 R /K [8 0 R 11 0 R] >>",
            f"<< {element} /S /Figure /K 0 >>",
            f"<< {page} >>",
            "<< /Type /Annot /Subtype /Square /Rect [20 20 180 100] /F 4 /Contents (A box)"
            " /StructParent 1 >>",
            f"<< {element} /S /Annot /K << /Type /OBJR /Obj 10 0 R >> >>",
            "<< /Limits [0 1] /Nums [0 [8 0 R] 1 11 0 R] >>",
        ]
    )
