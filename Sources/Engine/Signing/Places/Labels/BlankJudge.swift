import Ink

/// Says what a labelled blank is for, and how likely a signature there is the user's.
struct BlankJudge {
  /// All that is printed on the page, and the part of it that labels nothing.
  let phrases: [PrintedPhrase]
  let spare: [PrintedPhrase]
  let reader: LabelReader

  func verdict(on blank: Blank) -> (kind: Place.Kind, likelihood: Int) {
    switch blank.field?.kind {
    case .checkbox: return (.checkbox, 0)
    case .radio: return (.radio, 0)
    case .choice: return (.choice, 0)
    case .signature, .text, nil: break
    }
    let meaning = meaning(of: blank)
    if meaning == .initials { return (.initials, 0) }
    if blank.field?.kind == .signature { return (.signature, 90 + favor(of: blank)) }
    if case .date(let isOfSigning) = meaning { return (.date, isOfSigning ? 1 : 0) }
    if blank.field?.dateFormat != nil { return (.date, 0) }
    let certainty = max(
      meaning.certainty, endsAgreement(blank) || headsBlock(blank) ? Meaning.unsure - 5 : 0)
    guard certainty > 0, blank.box.width >= 45, blank.field?.isComb != true else {
      return (.text, 0)
    }
    return (.signature, certainty - blank.doubt + favor(of: blank))
  }

  /// What is printed counts for more than what a field calls itself.
  private func meaning(of blank: Blank) -> Meaning {
    guard let field = blank.field else { return blank.meaning }
    let own = reader.meaning(of: field)
    // A field that calls itself a name or a date is one, under whatever heading.
    let isOverruled = blank.meaning.certainty > 0 && own.isKnown && own.certainty == 0
    return blank.meaning.isKnown && !isOverruled ? blank.meaning : own
  }

  /// Whether it is a line over a party or a name, at the end of an agreement or a letter.
  private func endsAgreement(_ blank: Blank) -> Bool {
    guard let label = blank.label, !blank.meaning.isKnown, blank.cell == nil, blank.field == nil,
      blank.isCaptioned || blank.meaning == .party && label.box.maxY < blank.floor - 14,
      (90...330).contains(blank.box.width), blank.box.height >= 16, label.wordCount <= 6
    else { return false }
    return phrases.contains { other in
      let rise = blank.floor - other.box.maxY
      if (0...220).contains(rise), FoldedText(other.text).isClosing { return true }
      return blank.meaning == .party && (-60...110).contains(rise)
        && reader.meaning(of: other.text) == .date(isOfSigning: true)
    }
  }

  /// Whether it is a bare line over "Name:", under a party or with room for a signature.
  private func headsBlock(_ blank: Blank) -> Bool {
    let isUnderParty = blank.meaning == .party && blank.label?.box.center.x ?? 0 > blank.box.minX
    guard !blank.meaning.isKnown, !blank.isCaptioned, blank.cell == nil, blank.field == nil,
      (90...330).contains(blank.box.width)
    else { return false }
    let under = phrases.filter {
      (0...70).contains($0.box.center.y - blank.floor) && abs($0.box.minX - blank.box.minX) < 12
    }
    .sorted { $0.box.minY < $1.box.minY }.map { FoldedText($0.text).clauses.first ?? [] }
    guard under.first?.contains(where: Vocabulary.names.contains) == true else { return false }
    let hasTitle = under.joined().contains(where: Vocabulary.titles.contains)
    let isBare = blank.label.map { $0.box.center.x > blank.box.minX } ?? true
    return isUnderParty || hasTitle && isBare && blank.box.height >= 18
  }

  /// By whom the label names, or else the nearest heading that names anyone.
  private func favor(of blank: Blank) -> Int {
    let own = [blank.label?.text, blank.field?.description].compactMap { $0 }
      .map { FoldedText($0).favor }.first { $0 != 0 }
    let headings = spare.filter {
      let rise = blank.floor - $0.box.center.y
      return (0...110).contains(rise) && $0.wordCount <= 7 && !$0.startsInLowerCase
        && $0.text.last != "." && $0.box.overlapAcross(blank.box) > -70
    }.sorted { $0.box.maxY > $1.box.maxY }
    // A part that is headed "The Company" is as often the user's as not.
    let headed = headings.lazy.map { FoldedText($0.text).favor }.first { $0 != 0 }
    return own ?? (headed == FoldedText.senderFavor ? 0 : headed ?? 0)
  }
}

extension LabelReader {
  /// By its tooltip, or else its name.
  func meaning(of field: FormField) -> Meaning {
    let stated = meaning(of: field.description)
    return stated.certainty > 0 ? .signature(min(stated.certainty, Meaning.fairlySure)) : stated
  }
}

extension FormField {
  /// The last sentence of the tooltip, as those before it name the page and the part; or else the
  /// last part of the name, with `signerName` as two words.
  fileprivate var description: String {
    if let last = label.flatMap({ FoldedText($0).clauses.last }) {
      return last.joined(separator: " ")
    }
    var words = ""
    for character in name.split(separator: ".").last ?? "" {
      if character.isUppercase, words.last?.isLowercase == true { words.append(" ") }
      words.append(character)
    }
    return words
  }
}
