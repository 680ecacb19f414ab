"""Synthetic signature blocks as each country lays them out, and the traps that lie near them.

A case draws on a `Sheet`. It gives the box that the signature belongs in, or None if there is no
place, and then the box of its date, if it has one.
"""

from flat_forms import LANGUAGES, Sheet

CASES = {}


def case(language):
    def register(draw):
        CASES[draw.__name__] = (language, draw)
        return draw

    return register


def drawn(name):
    language, draw = CASES[name]
    sheet = Sheet()
    sheet.prose(LANGUAGES[language])
    signature, date = draw(sheet)
    return sheet, signature, date


def captioned(sheet, y, *lines):
    for left, right, *caption in lines:
        sheet.rule(left, right, y)
        for row, text in enumerate(caption):
            sheet.text(left, y + 11 + 10 * row, text, 8)


def comb(sheet, left, y, cells):
    sheet.rule(left, left + 12 * cells, y)
    for x in range(left, left + 12 * cells + 1, 12):
        sheet.box(x, y - 7, x + 0.2, y)


@case("fr")
def fait_a_le_and_open_space(sheet):
    sheet.text(60, 500, f"Fait à {'.' * 50}, le {'.' * 40}")
    sheet.text(330, 540, "Signature de l'adhérent")
    sheet.text(330, 552, "(précédée de la mention « lu et approuvé »)", 8)
    return (320, 520, 580, 620), (240, 485, 360, 505)


@case("fr")
def a_frame_under_its_label(sheet):
    sheet.text(60, 500, f"À {'.' * 50}")
    sheet.text(60, 525, "Le")
    for left, cells in [(80, 2), (112, 2), (144, 4)]:
        comb(sheet, left, 527, cells)
    sheet.text(340, 495, "Signature du (des) demandeur(s)")
    sheet.box(340, 502, 550, 580)
    return (340, 502, 550, 580), (78, 510, 194, 530)


@case("fr")
def a_frame_over_its_label(sheet):
    sheet.text(60, 520, f"Date : {'.' * 40}")
    sheet.box(340, 490, 550, 560)
    sheet.text(390, 572, "Signature du demandeur")
    return (340, 490, 550, 560), (85, 505, 205, 525)


@case("fr")
def a_heading_cell_over_a_cell_with_le(sheet):
    sheet.box(330, 480, 560, 505)
    sheet.text(400, 494, "Date et signature")
    sheet.box(330, 505, 560, 580)
    sheet.text(336, 519, "Le")
    return (330, 505, 560, 580), (345, 505, 450, 525)


@case("fr")
def two_parties_with_no_lines(sheet):
    sheet.text(60, 480, f"Fait à {'.' * 40} le {'.' * 30} en deux exemplaires")
    sheet.text(60, 520, "Le bailleur")
    sheet.text(340, 520, "Le locataire")
    return (330, 520, 560, 600), (200, 465, 305, 485)


@case("fr")
def one_frame_for_place_date_and_signature(sheet):
    sheet.box(50, 470, 560, 580)
    sheet.text(60, 486, "Je certifie exacts les renseignements ci-dessus.")
    sheet.text(60, 510, f"Fait à : {'.' * 40}")
    sheet.text(60, 535, "Le : ...../...../..........")
    sheet.text(340, 510, "Signature obligatoire :")
    return (335, 492, 560, 580), (75, 520, 160, 540)


@case("fr")
def a_photograph_and_the_administration(sheet):
    sheet.box(450, 170, 550, 298)
    sheet.text(462, 225, "Photographie", 8)
    sheet.text(462, 236, "sans signature", 8)
    sheet.text(60, 400, "Date et signature du candidat :")
    sheet.box(50, 560, 560, 700)
    sheet.text(60, 576, "CADRE RÉSERVÉ À L'ADMINISTRATION")
    sheet.text(60, 640, f"Date : {'.' * 30}    Signature : {'.' * 60}")
    return (55, 380, 460, 470), (55, 380, 460, 470)


@case("fr")
def a_sentence_that_asks(sheet):
    sheet.text(60, 480, "Date :")
    sheet.text(60, 510, "Signature des parents, précédée de la mention « Lu et approuvé » :")
    return (55, 490, 560, 580), (85, 465, 200, 490)


@case("fr")
def the_lower_case_of_a_typist(sheet):
    sheet.text(60, 500, f"fait à {'.' * 40} le {'.' * 30}")
    sheet.text(360, 530, "signature")
    return (350, 495, 560, 590), (195, 485, 300, 505)


@case("fr")
def a_legend_in_the_edge_of_a_frame(sheet):
    sheet.box(330, 500, 560, 570)
    sheet.box(340, 494, 396, 506, "f", "1 g")
    sheet.text(345, 503, "Signature")
    sheet.text(60, 520, "Le ___/___/______")
    return (330, 500, 560, 570), (70, 505, 160, 525)


@case("fr")
def stamp_and_signature_in_columns(sheet):
    for left, label in [
        (60, "Visa du responsable"),
        (310, "Nom, date et signature de l'intéressé(e)"),
    ]:
        sheet.box(left, 480, left + 250, 570)
        sheet.text(left + 30, 494, label)
    return (310, 480, 560, 570), (310, 480, 560, 570)


@case("es")
def fdo_under_the_room(sheet):
    sheet.text(150, 470, f"En {'_' * 14}, a ____ de {'_' * 14} de 20____")
    sheet.text(250, 500, "El/La solicitante")
    sheet.text(220, 570, f"Fdo.: {'_' * 30}")
    return (200, 500, 430, 575), (255, 455, 440, 475)


@case("es")
def firma_alone(sheet):
    sheet.text(150, 470, f"En Sevilla, a {'.' * 10} de {'.' * 36} de {'.' * 14}")
    sheet.text(280, 500, "(Firma)")
    sheet.text(60, 640, "SR. ALCALDE-PRESIDENTE DEL AYUNTAMIENTO")
    return (220, 472, 440, 580), (205, 455, 420, 475)


@case("es")
def firma_and_fingerprint(sheet):
    captioned(sheet, 520, (180, 360, "Firma y DNI del postulante"))
    sheet.box(420, 450, 490, 535)
    sheet.text(428, 546, "Huella digital", 8)
    sheet.text(60, 440, "Lima, ...... de ........................ del 20......")
    return (180, 485, 360, 525), (85, 425, 240, 445)


@case("es")
def a_numbered_section_and_its_cell(sheet):
    sheet.box(50, 450, 560, 468, "B", "0.85 g")
    sheet.text(56, 463, "5. LUGAR, FECHA Y FIRMA")
    sheet.box(50, 468, 560, 580)
    sheet.text(
        56, 484, "La persona abajo firmante declara que son ciertos los datos de la solicitud."
    )
    sheet.text(150, 508, f"En {'.' * 30} a {'.' * 10} de {'.' * 30} de {'.' * 14}")
    sheet.text(220, 570, f"Fdo.: {'.' * 60}")
    return (200, 510, 430, 580), (255, 493, 450, 512)


@case("de")
def den_between_two_lines(sheet):
    sheet.text(60, 500, f"{'_' * 18}, den {'_' * 14}")
    captioned(sheet, 502, (340, 540, "(rechtsverbindliche Unterschrift)"))
    return (340, 470, 540, 506), (185, 485, 270, 505)


@case("de")
def a_cross_on_a_shared_line(sheet):
    sheet.rule(60, 550, 500)
    sheet.text(280, 497, "X", 14)
    sheet.text(60, 511, "Ort/Datum", 8)
    sheet.text(280, 511, "Unterschrift Antragsteller*in / ggf. gesetzliche*r Vertreter*in", 8)
    return (280, 470, 550, 505), (60, 480, 270, 505)


@case("de")
def a_long_remark_in_the_caption(sheet):
    captioned(
        sheet, 500, (60, 200, "Datum"),
        (240, 550, "Unterschrift – bei Minderjährigen ist die Unterschrift der Eltern nötig"),
    )  # fmt: skip
    return (240, 470, 550, 505), (60, 480, 200, 505)


@case("de")
def the_board_signs_first(sheet):
    sheet.text(60, 460, f"Berlin, {'.' * 40}")
    captioned(sheet, 520, (60, 250, "Für den Verein"), (330, 540, "Mitglied"))
    return (330, 490, 540, 525), (90, 445, 210, 465)


@case("de")
def plural_signatures(sheet):
    captioned(
        sheet, 500, (60, 200, "Ort und Datum"), (240, 550, "Unterschriften beider Elternteile")
    )
    return (240, 470, 550, 505), (60, 480, 200, 505)


@case("de")
def the_club_fills_in_the_rest(sheet):
    captioned(sheet, 400, (60, 400, "Datum / Unterschrift"))
    sheet.text(60, 500, "Vom Vorstand auszufüllen:")
    captioned(sheet, 560, (60, 200, "Datum"), (300, 540, "Unterschrift"))
    return (60, 370, 400, 405), (60, 370, 400, 405)


@case("de")
def only_the_office_signs(sheet):
    sheet.text(60, 300, f"Name: {'_' * 40}")
    sheet.text(60, 500, "Nur für interne Zwecke")
    captioned(sheet, 560, (60, 200, "Datum"), (300, 540, "Unterschrift"))
    return None, None


@case("de")
def dashes_from_a_typewriter(sheet):
    sheet.text(60, 500, "-" * 40)
    sheet.text(300, 500, "-" * 60)
    sheet.text(60, 513, "(Ort, Datum)")
    sheet.text(300, 513, "(Stempel und Unterschrift)")
    return (300, 468, 500, 502), (60, 478, 195, 502)


@case("de")
def captions_with_no_lines(sheet):
    sheet.text(60, 520, "Ort, Datum")
    sheet.text(320, 520, "Unterschrift des Kontoinhabers")
    return (315, 470, 540, 515), (55, 480, 250, 525)


@case("de")
def a_line_inside_a_cell(sheet):
    for left, right, label in [(50, 250, "Datum:"), (250, 560, "Unterschrift:")]:
        sheet.box(left, 470, right, 540)
        sheet.text(left + 6, 482, label, 8)
        sheet.rule(left + 6, left + 130, 520)
    return (256, 485, 380, 524), (56, 500, 180, 524)


@case("en")
def a_bar_that_says_signature(sheet):
    sheet.box(50, 400, 560, 420, "B", "0.85 g")
    sheet.text(56, 414, "Section 4: Signature")
    sheet.text(56, 438, "I certify that the above is true and complete.")
    sheet.text(56, 480, f"Applicant: {'_' * 40}   Date: {'_' * 18}")
    return (100, 452, 330, 485), (360, 465, 470, 485)


@case("en")
def a_bar_over_an_empty_cell(sheet):
    sheet.box(50, 400, 560, 418, "B", "0.85 g")
    sheet.text(56, 413, "SIGNATURE")
    sheet.box(50, 418, 560, 470)
    return (50, 418, 560, 470), None


@case("en")
def a_blank_in_a_sentence(sheet):
    sheet.text(60, 300, f"By my signature I, {'_' * 30}, release the club from all claims.")
    sheet.text(60, 330, f"This waiver is signed by {'_' * 25} on behalf of the child.")
    captioned(sheet, 500, (60, 300, "Parent/Guardian"), (340, 500, "Date"))
    return (60, 470, 300, 505), (340, 480, 500, 505)


@case("en")
def the_notary_has_the_only_date(sheet):
    captioned(sheet, 450, (60, 300, "Signature"))
    sheet.text(60, 490, f"Sworn to before me this _____ day of {'_' * 16}, 20____.")
    captioned(sheet, 550, (320, 540, "Notary Public"))
    return (60, 420, 300, 455), None


@case("en")
def tick_boxes_after_the_line(sheet):
    sheet.text(60, 470, f"Dated: {'_' * 20}")
    sheet.text(300, 470, "Respectfully submitted,")
    captioned(sheet, 520, (300, 540, "Plaintiff, pro se"))
    return (300, 488, 540, 525), (90, 455, 205, 475)


@case("en")
def a_question_about_signing(sheet):
    sheet.text(60, 300, f"Did the other parent sign the birth certificate? {'_' * 20}")
    sheet.text(60, 330, f"Date the lease was signed: {'_' * 20}")
    sheet.text(60, 360, f"Name of person whose signature appears on the check: {'_' * 24}")
    sheet.text(60, 390, f"Number of signatures collected: {'_' * 20}")
    return None, None


@case("en")
def the_students_line_comes_second(sheet):
    for y, who in [(450, "Advisor"), (490, "Student"), (530, "Department Chair")]:
        sheet.text(60, y, f"{who} Signature {'_' * 32}")
        sheet.text(400, y, f"Date {'_' * 18}")
    return (140, 462, 340, 495), (420, 475, 530, 495)


@case("en")
def to_be_completed_by_another(sheet):
    sheet.text(60, 200, "TO BE COMPLETED BY THE PHYSICIAN")
    captioned(sheet, 350, (60, 300, "Signature"), (340, 500, "Date"))
    sheet.text(60, 420, "TO BE COMPLETED BY THE PARTICIPANT")
    captioned(sheet, 570, (60, 300, "Signature"), (340, 500, "Date"))
    return (60, 540, 300, 575), (340, 550, 500, 575)


@case("en")
def a_label_on_two_lines_before_a_box(sheet):
    sheet.text(60, 486, "Signature of")
    sheet.text(60, 498, "account holder")
    sheet.box(140, 472, 380, 506)
    sheet.text(400, 492, "Date")
    for index in range(8):
        sheet.box(428 + 15 * index, 480, 443 + 15 * index, 498)
    return (140, 472, 380, 506), (428, 480, 548, 498)


@case("en")
def a_label_after_its_line(sheet):
    sheet.text(60, 480, f"{'_' * 40} (Participant's signature)")
    sheet.text(60, 510, f"{'_' * 20} (Date)")
    return (60, 452, 285, 485), (60, 495, 175, 515)


@case("en")
def signed_this_day(sheet):
    sheet.text(60, 460, f"Signed this _____ day of {'_' * 16}, 20____.")
    captioned(sheet, 520, (300, 540, "Affiant"))
    return (300, 488, 540, 525), (110, 445, 320, 465)
