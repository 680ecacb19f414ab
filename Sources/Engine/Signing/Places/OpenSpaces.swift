import Ink

/// Finds the room beside or under a label that has no line, as "Signature :" often has none.
struct OpenSpaces {
  let map: InkMap
  let phrases: [PrintedPhrase]
  let reader: LabelReader
  /// Those that are drawn.
  let blanks: [Blank]

  func blank(for label: PrintedPhrase) -> Blank? {
    guard label.wordCount <= 12, !label.startsInLowerCase else { return nil }
    let meaning = reader.meaning(of: label.text)
    let isDate = meaning == .date(isOfSigning: true)
    guard isDate && label.endsWithColon || meaning.certainty >= Meaning.fairlySure else {
      return nil
    }
    // With a line for it close by, this is only a heading.
    let near = label.box.expanded(by: isDate ? 0 : 110)
    guard !blanks.contains(where: { $0.meaning.certainty > 0 && $0.box.intersects(near) }),
      isDate || hasCompany(label)
    else { return nil }
    let box = isDate ? beside(label, width: 70) : under(label) ?? beside(label, width: 130)
    return box.map { Blank(box: $0, label: label, meaning: meaning, doubt: 25) }
  }

  /// A manual may have a "Signature:" too, but only a form has a date, a name or a closing near it.
  private func hasCompany(_ label: PrintedPhrase) -> Bool {
    if case .signatureAndDate = reader.meaning(of: label.text) { return true }
    if label.wordCount > 1, FoldedText(label.text).favor != 0 { return true }
    return phrases.contains { other in
      guard other.box != label.box, abs(other.box.maxY - label.box.maxY) < 110 else { return false }
      let meaning = reader.meaning(of: other.text)
      return meaning == .date(isOfSigning: true) || meaning == .particular && other.endsWithColon
        || FoldedText(other.text).isClosing
    }
  }

  private func beside(_ label: PrintedPhrase, width: Double) -> Rect? {
    guard label.endsWithColon else { return nil }
    var box = Rect(x: label.box.maxX + 5, y: 0, width: width, height: 0)
    box.maxY = label.box.maxY - label.box.height / 6
    let height = map.clearance(over: box, from: box.maxY, direction: -1, limit: 28)
    box.minY = box.maxY - height
    return height >= label.box.height * 0.8 && isFree(box) ? box : nil
  }

  private func under(_ label: PrintedPhrase) -> Rect? {
    let box = Rect(x: label.box.minX, y: label.box.maxY + 2, width: 140, height: 30)
    let depth = map.clearance(over: box, from: box.minY, direction: 1, limit: box.height + 4)
    return depth > box.height && isFree(box) ? box : nil
  }

  private func isFree(_ box: Rect) -> Bool {
    map.bounds.contains(box) && !blanks.contains { $0.field != nil && $0.box.intersects(box) }
  }
}
