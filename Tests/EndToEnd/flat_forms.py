"""Synthetic forms with no fields, in the layouts and languages that people use.

A layout draws on a `Sheet`, and gives a point in the place to sign and one in that of its date.
"""

from typing import NamedTuple

from documents import pdf


class Words(NamedTuple):
    sign: str
    long_sign: str
    witness: str
    date: str
    name: str
    birth: str
    both: str
    initials: str
    prose: tuple[str, ...]


LANGUAGES = {
    "en": Words(
        "Signature", "Applicant's signature", "Signature of witness", "Date", "Name",
        "Date of birth", "Date and signature", "Initials",
        ("Please read each part before you sign the form and return it to the office.",
         "Your signature is required, and we cannot accept a copy of a signature",
         "that was made on another date. Keep the second page for your records."),
    ),
    "de": Words(
        "Unterschrift", "Unterschrift des Antragstellers", "Unterschrift des Zeugen", "Ort, Datum",
        "Firma", "Geburtsdatum", "Datum, Unterschrift", "Handzeichen",
        ("Bitte lesen Sie die Hinweise, bevor Sie den Antrag unterschreiben und abgeben.",
         "Ohne Unterschrift ist der Antrag nicht gültig, und mit der Unterschrift",
         "bestätige ich die Angaben. Die zweite Seite ist für Ihre Unterlagen."),
    ),
    "fr": Words(
        "Signature", "Signature du demandeur", "Signature du témoin", "Date", "Nom et prénom",
        "Date de naissance", "Date et signature", "Paraphe",
        ("Veuillez lire la notice avant de signer le formulaire et de le renvoyer.",
         "La signature est obligatoire, et nous ne pouvons accepter une signature",
         "qui porte une autre date. Conservez la seconde page dans vos dossiers."),
    ),
    "es": Words(
        "Firma", "Firma del solicitante", "Firma del testigo", "Fecha", "Nombre y apellidos",
        "Fecha de nacimiento", "Fecha y firma", "Iniciales",
        ("Lea las instrucciones antes de firmar la solicitud y entregarla en la oficina.",
         "La firma es obligatoria, y no se acepta la copia de una firma",
         "que lleve otra fecha. Conserve la segunda página para sus archivos."),
    ),
}  # fmt: skip
FONTS = {"Helvetica": 0.556, "Times-Roman": 0.5, "Courier": 0.6}


class Sheet:
    """A letter page, measured from its top left."""

    def __init__(self, font="Helvetica", size=10):
        self.font = font
        self.size = size
        self.content = b""

    def text(self, x, baseline, text, size=None):
        coded = text.encode("cp1252").hex()
        self.add(f"BT /F {size or self.size} Tf {x} {792 - baseline} Td <{coded}> Tj ET")

    def underscores(self, width):
        return "_" * int(width / FONTS[self.font] / self.size)

    def rule(self, left, right, y, style=""):
        self.add(f"q 0.5 w {style} {left} {792 - y} m {right} {792 - y} l S Q")

    def box(self, left, top, right, bottom, paint="S", style="0.5 w"):
        self.add(f"q {style} {left} {792 - bottom} {right - left} {bottom - top} re {paint} Q")

    def prose(self, words, top=100):
        for index, line in enumerate(words.prose):
            self.text(60, top + 13 * index, line)

    def add(self, operators):
        self.content += operators.encode() + b"\n"

    def pdf(self, *pages, matrix="1 0 0 1 0 0", size="612 792", **options):
        font = (
            f"<< /Type /Font /Subtype /Type1 /BaseFont /{self.font} /Encoding /WinAnsiEncoding >>"
        )
        tree = f"/MediaBox [0 0 {size}] /Resources << /Font << /F {font} >> >>"
        return pdf(*pages, tree=tree, content=f"{matrix} cm\n".encode() + self.content, **options)


def underscores(sheet, words):
    for row, label in enumerate([words.name, words.birth, words.sign, words.date]):
        sheet.text(60, 400 + 28 * row, f"{label}: {sheet.underscores(240)}")
    return (250, 450), (250, 480)


def underscores_without_spaces(sheet, words):
    line = sheet.underscores(230)
    sheet.text(60, 400, f"{words.sign}:{line}{words.date}:{sheet.underscores(110)}")
    return (220, 395), (440, 395)


def dots(sheet, words):
    sheet.text(60, 400, f"{words.date} : {'.' * 40}")
    sheet.text(60, 430, f"{words.sign} : {'…' * 28}")
    return (200, 425), (160, 395)


def rules_beside(sheet, words):
    for row, label in enumerate([words.name, words.date, words.witness, words.long_sign]):
        sheet.text(60, 400 + 30 * row, label)
        sheet.rule(260, 500, 402 + 30 * row)
    return (350, 485), None


def captions(sheet, words):
    for left, right, label in [(60, 220, words.date), (300, 540, words.long_sign)]:
        sheet.rule(left, right, 400)
        sheet.text(left, 411, label, 8)
    return (400, 392), (100, 395)


def captions_a_paragraph_away(sheet, words):
    for row, label in enumerate([words.sign, words.name, words.date]):
        sheet.text(60, 400 + 60 * row, sheet.underscores(220))
        sheet.text(60, 424 + 60 * row, label)
    return (150, 392), (150, 515)


def captions_on_one_line(sheet, words):
    sheet.rule(60, 550, 400, "[1 2] 0 d")
    sheet.text(60, 411, words.date)
    sheet.text(300, 411, words.sign)
    return (400, 392), (100, 395)


def ladder_of_captions(sheet, words):
    for row, label in enumerate([words.name, f"({words.sign})", words.date]):
        sheet.text(300, 400 + 36 * row, sheet.underscores(220))
        sheet.text(340, 412 + 36 * row, label)
    return (400, 430), (400, 467)


def ladder_of_headings(sheet, words):
    for row, label in enumerate([words.name, words.sign, words.date]):
        sheet.text(60, 412 + 36 * row, label)
        sheet.rule(60, 320, 436 + 36 * row, "0.7 G")
    return (150, 464), (150, 503)


def labels_in_corners(sheet, words):
    cells = [(60, 400, 400, words.name), (400, 400, 550, words.birth)]
    cells += [(60, 432, 400, words.long_sign), (400, 432, 550, words.date)]
    for left, top, right, label in cells:
        sheet.box(left, top, right, top + 32)
        sheet.text(left + 3, top + 9, label, 7)
    return (200, 455), (450, 457)


def labels_at_the_foot_of_cells(sheet, words):
    for left, right, label in [(60, 250, words.date), (250, 550, words.long_sign)]:
        sheet.box(left, 400, right, 450)
        sheet.text(left + 3, 446, label, 7)
    return (440, 430), (180, 430)


def table_of_rows(sheet, words):
    for row, label in enumerate([words.name, words.sign, words.date]):
        sheet.box(60, 400 + 30 * row, 220, 430 + 30 * row)
        sheet.box(220, 400 + 30 * row, 550, 430 + 30 * row)
        sheet.text(66, 418 + 30 * row, label)
    return (300, 445), (300, 475)


def table_of_columns(sheet, words):
    for column, label in enumerate([words.name, words.date, words.sign]):
        left = 60 + 160 * column
        sheet.box(left, 400, left + 160, 418, "B", "0.85 g")
        sheet.text(left + 5, 413, label)
        for row in range(2):
            sheet.box(left, 418 + 30 * row, left + 160, 448 + 30 * row)
    return (450, 433), (300, 433)


def tinted_boxes(sheet, words):
    for row, label in enumerate([words.name, words.date, words.sign]):
        sheet.text(60, 400 + 50 * row, label)
        sheet.box(60, 405 + 50 * row, 320, 433 + 50 * row, "f", "0.92 g")
    return (150, 520), (150, 470)


def lines_in_a_frame(sheet, words):
    sheet.box(50, 350, 560, 460)
    sheet.text(60, 365, words.prose[0], 8)
    return captions(sheet, words)


def two_parties(sheet, words):
    for left, label in [(60, words.witness), (330, words.long_sign)]:
        sheet.rule(left, left + 220, 400)
        sheet.text(left, 411, label)
        sheet.text(left, 440, f"{words.date}: {sheet.underscores(120)}")
    return (400, 392), (430, 436)


def one_line_for_both(sheet, words):
    sheet.rule(60, 400, 400)
    sheet.text(60, 411, words.both)
    return (280, 392), (90, 395)


def no_line(sheet, words):
    sheet.text(60, 400, f"{words.date} :")
    sheet.text(330, 400, f"{words.long_sign} :")
    return (380, 420), (150, 396)


def under_a_ruled_heading(sheet, words):
    sheet.text(60, 300, words.sign, 14)
    sheet.rule(60, 550, 304)
    sheet.prose(words, 322)
    return captions(sheet, words)


LAYOUTS = [
    underscores,
    underscores_without_spaces,
    dots,
    rules_beside,
    captions,
    captions_a_paragraph_away,
    captions_on_one_line,
    ladder_of_captions,
    ladder_of_headings,
    labels_in_corners,
    labels_at_the_foot_of_cells,
    table_of_rows,
    table_of_columns,
    tinted_boxes,
    lines_in_a_frame,
    two_parties,
    one_line_for_both,
    no_line,
    under_a_ruled_heading,
]
