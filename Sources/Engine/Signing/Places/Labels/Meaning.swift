/// What a label asks for.
enum Meaning: Equatable {
  /// With how sure that is, out of 100.
  case signature(Int)
  case signatureAndDate(isDateFirst: Bool)
  case initials
  case date(isOfSigning: Bool)
  /// A name, an address or the like.
  case particular
  /// "Tenant" or the like: under a line that is a signature, and elsewhere a name.
  case party
  case unknown

  static let sure: Int = 80
  /// What a label must reach to make a place where nothing is drawn.
  static let fairlySure: Int = 70
  static let unsure: Int = 50

  /// How sure it is that a signature is wanted; zero if none is.
  var certainty: Int {
    switch self {
    case .signature(let certainty): certainty
    case .signatureAndDate: Self.sure
    default: 0
    }
  }

  var isDate: Bool { if case .date = self { true } else { false } }
  var isKnown: Bool { self != .unknown && self != .party }
}

/// Tells labels from running text, and says what they ask for.
struct LabelReader {
  private static let longestLabel: Int = 16
  /// How many words may lead to the one that counts, as in "Parent or legal guardian's signature".
  private static let longestLeadIn: Int = 7

  private let isGerman: Bool

  /// For the labels among `phrases`.
  init(for phrases: [PrintedPhrase]) {
    // Only "Firma" depends on the language.
    let matters = phrases.contains { $0.text.hasStem("firma") }
    let words = matters ? phrases.flatMap { FoldedText($0.text).words } : []
    isGerman =
      words.count(where: Vocabulary.german.contains)
      > words.count(where: Vocabulary.spanish.contains)
  }

  func meaning(of text: String) -> Meaning {
    let folded = FoldedText(text)
    let isPrompt = text.unicodeScalars.last == ":"
    if let only = folded.clauses.first, folded.clauses.count == 1, only.count == 1 {
      if Vocabulary.agencyWords.contains(only[0]), isPrompt || text == "By" || text == "BY" {
        return .signature(65)
      }
      if only == ["x"], text.count <= 2 { return .signature(Meaning.unsure) }
    }
    // The end of a prompt is what lies next to its blank. A caption starts with what matters.
    let main = isPrompt ? folded.clauses.suffix(1) + folded.clauses.prefix(1) : folded.clauses
    var meanings = main.prefix(isPrompt ? 2 : 1).map(meaning)
    if folded.clauses.joined().count <= 4 { meanings += folded.asides.prefix(1).map(meaning) }
    return meanings.first(where: \.isKnown) ?? meanings.first ?? .unknown
  }

  private func meaning(of words: [String]) -> Meaning {
    if isRequestToSign(words) { return .signature(75) }
    if let last = words.last, Vocabulary.dateArticles.contains(last),
      words.count == 1
        || words.count <= 5 && (words[0] == "fait" || words[words.count - 2] == "and")
    {
      return .date(isOfSigning: true)
    }
    let stated = words.prefix { !Vocabulary.relatives.contains($0) }
    if words == ["you"] { return .party }
    guard words.count <= Self.longestLabel, !stated.contains(where: Vocabulary.prose.contains)
    else { return .unknown }

    let lead = stated.prefix(Self.longestLeadIn + 1)
    let date = lead.firstIndex { Vocabulary.dates.contains($0) || $0.hasSuffix("datum") }
    if let noun = lead.firstIndex(where: isSignature) {
      return meaning(ofSignatureAt: noun, dateAt: date, in: words)
    }
    if date != nil { return .date(isOfSigning: words.allSatisfy(canNameSigningDay)) }
    if lead.prefix(3).contains(where: Vocabulary.particulars.contains) { return .particular }
    if words.count <= 4, words.contains(where: Vocabulary.initials.contains),
      words.count == 1 || words[0] != "initial" || words[1] == "here"
    {
      return .initials
    }
    return words.count <= 4 && words.contains(where: isParty) ? .party : .unknown
  }

  private func meaning(ofSignatureAt noun: Int, dateAt date: Int?, in words: [String]) -> Meaning {
    let before = words[..<noun]
    let next = words.dropFirst(noun + 1).first ?? ""
    let isJoined = before.contains(where: Vocabulary.conjunctions.contains)
    if let date, date < noun {
      // "Date of signature" and "Date signed", but not "Date and signature".
      let between = words[date + 1..<noun]
      let isOneThing =
        !between.contains(where: Vocabulary.conjunctions.contains)
        && (between.contains(where: Vocabulary.genitives.contains) || words[noun] == "signed")
      return isOneThing ? .date(isOfSigning: true) : .signatureAndDate(isDateFirst: true)
    }
    if date != nil {
      return next == "date" ? .date(isOfSigning: true) : .signatureAndDate(isDateFirst: false)
    }
    if words[noun] == "signed" || words[noun] == "signe", next == "on" || next == "le" {
      return .date(isOfSigning: true)
    }
    // "Place of signature" and "Method of signature" ask for something else.
    if !isJoined, before.contains(where: Vocabulary.genitives.contains) { return .unknown }
    if Vocabulary.topics.contains(next), !words.contains("behalf") { return .unknown }
    if ["signed", "signe", "firmado"].contains(words[noun]) {
      let isAlone = ["", "by", "for", "and", "par", "pour", "por"].contains(next)
      return (noun == 0 || isJoined) && isAlone ? .signature(Meaning.fairlySure) : .unknown
    }
    let isHeading = Vocabulary.pluralSignatures.contains(words[noun]) && next.isEmpty
    return .signature(isHeading ? Meaning.unsure : Meaning.sure)
  }

  private func isRequestToSign(_ words: [String]) -> Bool {
    guard words.contains(where: Vocabulary.signVerbs.contains) else { return false }
    let ending = words.suffix(2)
    return words.count { !Vocabulary.askingWords.contains($0) } == 1
      || ending.contains(where: Vocabulary.signVerbs.contains)
        && ending.contains(where: Vocabulary.hereWords.contains)
  }

  private func isSignature(_ word: String) -> Bool {
    if word == "firma" { return !isGerman }
    return Vocabulary.signatureNouns.contains(word) || Vocabulary.pluralSignatures.contains(word)
      || word.hasSuffix("unterschrift")
  }

  private func isParty(_ word: String) -> Bool {
    word != "your" && (Vocabulary.signers.contains(word) || Vocabulary.senders.contains(word))
      || word == "witness" || word == "signatory"
  }

  private func canNameSigningDay(_ word: String) -> Bool {
    Vocabulary.dates.contains(word) || Vocabulary.signingDayWords.contains(word) || isParty(word)
      || word == "unterschriftsdatum"
  }
}

extension String {
  /// Whether it holds `stem`, which is in lower-case ASCII, once it is folded.
  func hasStem(_ stem: String) -> Bool {
    // Most text needs no more than a change of case, which is quicker.
    guard utf8.allSatisfy({ $0 < 0x80 }) else { return folded.contains(stem.unicodeScalars) }
    let stem = stem.utf8
    var wanted = stem.startIndex
    for byte in utf8 {
      if byte | 0x20 != stem[wanted] { wanted = stem.startIndex }
      if byte | 0x20 == stem[wanted] { wanted = stem.index(after: wanted) }
      if wanted == stem.endIndex { return true }
    }
    return false
  }
}
