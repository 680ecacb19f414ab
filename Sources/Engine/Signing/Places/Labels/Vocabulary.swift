/// The words of labels in English, German, French and Spanish, folded. Commas, slashes and
/// ampersands count as the word "and".
enum Vocabulary {
  static let signatureNouns = words(
    "signature unterschrift unterschriftsfeld signatur firma fdo firmado signed signe gezeichnet")
  /// Often only the heading of the part that holds the lines.
  static let pluralSignatures = words("signatures unterschriften firmas")
  static let signVerbs = words("sign unterschreiben unterzeichnen signez signer firme firmar")
  /// All that may stand with one of `signVerbs` in a label.
  static let askingWords = words(
    """
    please here below above and date your name on this the line in box bitte hier sie unten und \
    veuillez merci de ici ci dessous dater datez et por favor aqui abajo y x
    """)
  static let hereWords = words("here hier ici aqui")
  /// What a company's officer signs after.
  static let agencyWords = words("by per par por")
  /// After a word for signature, these make it something to read about.
  static let topics = words(
    """
    page pages requirement requirements guarantee verification algorithm method type format card \
    policy file key instructions authority scheme at on this in a en am le el as copy copies
    """)
  static let initials = words(
    "initials initial initialen handzeichen kurzel paraphe paraphes initiales iniciales rubrica")

  static let dates = words("date dated datum fecha")
  /// What leads to the date in "Berlin, den" and "Fait à Paris, le".
  static let dateArticles = words("den le")
  /// All that may stand with a word for date when the day of signing is meant.
  static let signingDayWords = words(
    """
    of s today todays signing execution place city location and ort und der heutiges lieu et de du \
    la jour lugar y hoy del mm dd yy yyyy tt jj jjjj aa aaaa month day year
    """)
  static let conjunctions = words("and und et y e")
  static let genitives = words("of der des de du del")

  /// What a signature block asks for under its line.
  static let names = words("name nom nombre")
  static let titles = words("title its position funktion titre qualite fonction cargo")
  /// Labels of blanks that are surely not for a signature.
  static let particulars = words(
    """
    name names print printed title address email phone telephone city position capacity its \
    vorname nachname anschrift adresse ort telefon druckbuchstaben nom prenom lieu titre qualite \
    fonction nombre apellidos direccion domicilio lugar cargo telefono dni nif number middle
    """)

  /// Words that labels do without, and sentences do not.
  static let prose = words(
    """
    is are was were be been must shall will may should can cannot has have had does do not that i \
    we you it my this these with without requires require means constitutes \
    ist sind wird werden muss mussen kann hat haben nicht ich wir meiner meine ohne durch dass \
    est sont sera doit doivent peut pas je nous vous ma sans avec cette \
    es son sera debe deben debera puede mi sin con esta se
    """)
  /// What follows one of these describes the signer, and may have a verb.
  static let relatives = words("who whose whom if unless when falls wenn sofern bei qui si que")

  /// Who usually opens a form to sign it.
  static let signers = words(
    """
    your you applicant employee contributor tenant buyer purchaser customer client participant \
    patient student member taxpayer borrower contractor recipient volunteer lessee \
    antragsteller antragstellers antragstellerin arbeitnehmer arbeitnehmers mieter mieters kaufer \
    kaufers kunde kunden teilnehmer teilnehmers kontoinhaber kontoinhabers auftragnehmer \
    demandeur salarie locataire acheteur adherent candidat stagiaire preneur \
    solicitante trabajador arrendatario comprador cliente interesado alumno
    """)
  /// Who usually sent it.
  static let senders = words(
    """
    company employer landlord seller lender lessor arbeitgeber arbeitgebers vermieter vermieters \
    verkaufer verkaufers auftraggeber employeur bailleur vendeur empresa empleador arrendador \
    vendedor
    """)
  /// Who signs besides.
  static let bystanders = words(
    """
    witness witnesses witnessed notary spouse preparer translator interpreter guardian parent \
    supervisor manager approver approval approved reviewer official office internal staff \
    zeuge zeugen notar notars ehegatte ehegatten erziehungsberechtigten erziehungsberechtigte \
    sachbearbeiter sachbearbeiters behorde amtlichen vorgesetzten temoin temoins notaire conjoint \
    tuteur administration reserve testigo testigos notario conyuge tutor funcionario administracion
    """)
  /// What an agreement or a letter says just before it is signed.
  static let closings: [[String]] = [
    "in witness whereof", "in witness thereof", "agreed and accepted", "accepted and agreed",
    "sincerely", "yours faithfully", "mit freundlichen grussen", "lu et approuve", "fait a",
    "en foi de quoi", "prueba de conformidad", "atentamente",
  ].map { $0.split(separator: " ").map(String.init) }

  /// "Firma" is a signature in Spanish and a company in German, so a page's language counts.
  static let german = words(
    "der die das und ich fur von mit datum ort unterschrift strasse plz vorname anschrift name")
  static let spanish = words("el la los las y del de que por para con fecha nombre lugar")

  private static func words(_ list: String) -> Set<String> {
    Set(list.split(separator: " ").map(String.init))
  }
}
