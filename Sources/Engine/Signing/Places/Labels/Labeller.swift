import Ink

/// Gives each blank of a page its label. A phrase labels one blank, so the surest ways come first:
/// beside it, under it, above it, and then the heading of its row or column.
struct Labeller {
  /// In points: how far a label may be from its blank, in each direction.
  private static let farthestLeft: Double = 170
  private static let nearLeft: Double = 40
  private static let nearUnder: Double = 10
  private static let farthestUnder: Double = 22
  private static let farthestAbove: Double = 62
  private static let farthestAboveField: Double = 16

  private(set) var blanks: [Blank]
  private let phrases: [PrintedPhrase]
  private let reader: LabelReader
  private var taken: Set<Int> = []

  init(blanks: [Blank], phrases: [PrintedPhrase], reader: LabelReader) {
    self.blanks = blanks
    self.phrases = phrases.filter(\.canBeLabel)
    self.reader = reader
    for index in blanks.indices { labelFromLeft(index) }
    self.blanks = self.blanks.flatMap { labelledFromUnder($0) }
    self.blanks = self.blanks.flatMap { labelledFromAbove($0) }
    for index in self.blanks.indices { labelFromRight(index) }
    self.blanks = TableHeadings(blanks: self.blanks, phrases: self.phrases, reader: reader).blanks
  }

  /// The phrases that label nothing.
  var spare: [PrintedPhrase] { free.map { phrases[$0] } }

  private var free: [Int] { phrases.indices.filter { !taken.contains($0) } }

  // MARK: Beside

  private mutating func labelFromLeft(_ index: Int) {
    let blank = blanks[index]
    if blank.isTick || blank.isLid { return }
    let row = phrases.indices.filter {
      let box = phrases[$0].box
      // Where a word ends and its underscores start is only estimated.
      return isInRow(box, of: blank) && box.center.x < blank.box.minX
        && box.maxX < blank.box.minX + 25 && blank.cell?.contains(box.center) != false
    }.sorted { phrases[$0].box.maxX > phrases[$1].box.maxX }
    // The X of "Signature: X" only shows where to start.
    guard let nearest = row.first(where: { phrases[$0].text.count > 1 }) ?? row.first else {
      return
    }
    var label = phrases[nearest]
    let gap = blank.box.minX - label.box.maxX
    let isCutOff = blanks.contains {
      isInRow(label.box, of: $0) && $0.box.center.x > label.box.center.x
        && $0.box.center.x < blank.box.minX && !$0.isLid
    }
    guard gap < Self.farthestLeft, !isCutOff, !isCaptionOfOther(label, than: blank) else { return }
    var used = [nearest]
    if !reader.meaning(of: label.text).isKnown, let whole = stack(endingAt: nearest, in: blank),
      reader.meaning(of: whole.label.text).isKnown
    {
      label = whole.label
      used = whole.lines
    }
    let isPlain = reader.meaning(of: label.text).isKnown || label.endsWithColon
    guard gap < Self.nearLeft || isPlain || label.wordCount <= 3 else { return }
    taken.formUnion(used)
    blanks[index] = labelled(blank, label)
  }

  private mutating func labelFromRight(_ index: Int) {
    let blank = blanks[index]
    guard !blank.meaning.isKnown, blank.cell == nil, !blank.isLid else { return }
    let next = free.first {
      isInRow(phrases[$0].box, of: blank)
        && (-3...20).contains(phrases[$0].box.minX - blank.box.maxX)
    }
    guard let next, !phrases[next].endsWithColon else { return }
    guard
      blank.isTick || phrases[next].wordCount <= 5 && reader.meaning(of: phrases[next].text).isKnown
    else { return }
    taken.insert(next)
    blanks[index] = labelled(blank, phrases[next])
    blanks[index].doubt += 5
  }

  private func isInRow(_ box: Rect, of blank: Blank) -> Bool {
    let isBoxed = blank.cell != nil || blank.field != nil
    let top = isBoxed ? blank.cell?.minY ?? blank.box.minY - 2 : blank.floor - box.height - 4
    return box.center.y > top && box.center.y < blank.floor + 1.5
  }

  /// Whether `label` is the caption under a line that lies a little higher.
  private func isCaptionOfOther(_ label: PrintedPhrase, than blank: Blank) -> Bool {
    let isFar = blank.box.minX - label.box.maxX > Self.nearLeft
    let standsOnRule = blank.rule?.box.minX ?? .infinity < label.box.center.x
    return !label.endsWithColon && (isFar && blank.cell == nil || standsOnRule)
      && blanks.contains {
        $0.cell == nil && !$0.isLid && isUnder(label.box, $0) && $0.box.minX < label.box.minX + 5
      }
  }

  // MARK: Under

  private mutating func labelledFromUnder(_ blank: Blank) -> [Blank] {
    let found = captions(of: blank)
    guard !found.isEmpty, !hasPrint(inside: blank), !labelsNextLine(found, under: blank)
    else { return [blank] }
    if blank.label != nil {
      // "Name: ____" over "(signature)" is for a signature, and "By: ____" is so more surely.
      let caption = phrases[found[0]]
      let certainty = reader.meaning(of: caption.text).certainty
      let isOwn = caption.isInBrackets || !blank.meaning.isKnown || blank.meaning.certainty > 0
      guard isOwn, certainty > blank.meaning.certainty || blank.label?.text.count == 1
      else { return [blank] }
      if certainty == 0, !reader.meaning(of: caption.text).isDate { return [blank] }
    }
    taken.formUnion(found)
    return divided(blank, among: found.map { phrases[$0] }).map {
      var part = $0
      part.isCaptioned = true
      // It could be a divider, and the label the heading of what follows.
      if part.box.width > 420 { part.doubt += 15 }
      return part
    }
  }

  private func captions(of blank: Blank) -> [Int] {
    guard !blank.isTick, blank.box.height >= (blank.isLid ? 14 : 8) else { return [] }
    return free.filter { index in
      let phrase = phrases[index]
      guard isUnder(phrase.box, blank) || isLooselyUnder(phrase, blank) else { return false }
      let isInOtherCell = blanks.contains { $0.cell?.contains(phrase.box.center) == true }
      let isRunningText = phrase.wordCount > 9 && !reader.meaning(of: phrase.text).isKnown
      return !isInOtherCell && !isRunningText && !headsBox(phrase.box, under: blank)
    }.sorted { phrases[$0].box.minX < phrases[$1].box.minX }
  }

  /// A word processor puts the space of a paragraph between a line and its caption.
  private func isLooselyUnder(_ phrase: PrintedPhrase, _ blank: Blank) -> Bool {
    guard blank.field == nil, blank.label == nil, !phrase.endsWithColon,
      isUnder(phrase.box, blank, within: Self.farthestUnder),
      reader.meaning(of: phrase.text) != .unknown
    else { return false }
    let gap = phrase.box.minY - blank.floor
    let isNearerOther = blanks.contains {
      $0.floor > blank.floor + 3 && $0.box.overlapAcross(phrase.box) > 0
        && ($0.field == nil ? $0.floor : $0.box.minY) < phrase.box.maxY + gap
    }
    return !isNearerOther
      && !phrases.contains { $0.box.maxY < phrase.box.center.y && isUnder($0.box, blank) }
  }

  private func isUnder(_ box: Rect, _ blank: Blank, within reach: Double = nearUnder) -> Bool {
    box.center.y > blank.floor + 1.5 && box.minY < blank.floor + reach
      && box.overlapAcross(blank.box) > min(box.width, blank.box.width) * 0.6
  }

  private func hasPrint(inside blank: Blank) -> Bool {
    blank.cell.map { cell in phrases.contains { cell.contains($0.box.center) } } ?? false
  }

  /// Between two lines of a ladder, a label could be either's. The foot of the ladder tells: if the
  /// last line has nothing under it, labels stand above their lines.
  private func labelsNextLine(_ found: [Int], under blank: Blank) -> Bool {
    let label = phrases[found[0]]
    if label.isInBrackets { return false }
    guard var foot = nextRung(under: blank) else {
      return label.endsWithColon && label.box.minY > blank.floor + 4
    }
    while let next = nextRung(under: foot) { foot = next }
    return label.endsWithColon || captions(of: foot).isEmpty
  }

  /// Whether `box` stands on top of an empty box or a field, and nearer to it than to `blank`.
  private func headsBox(_ box: Rect, under blank: Blank) -> Bool {
    blanks.contains { other in
      guard let top = other.cell?.minY ?? (other.field == nil ? nil : other.box.minY) else {
        return false
      }
      return top > box.center.y && top - box.maxY < box.minY - blank.floor && !other.isTick
        && other.box.overlapAcross(box) > 0 && other.label == nil && !hasPrint(inside: other)
    }
  }

  private func nextRung(under blank: Blank) -> Blank? {
    let next = blanks.filter {
      $0.floor > blank.floor + 8 && $0.floor < blank.floor + Self.farthestAbove + 10
        && $0.box.overlapAcross(blank.box) > 0
    }.min { $0.floor < $1.floor }
    guard let next, next.label == nil, blank.box.width > 25,
      abs(next.box.minX - blank.box.minX) < 12,
      (50..<2 * blank.box.width).contains(next.box.width), next.box.height >= 9
    else { return nil }
    return next
  }

  // MARK: Above

  private mutating func labelledFromAbove(_ blank: Blank) -> [Blank] {
    guard !blank.meaning.isKnown, blank.label?.endsWithColon != true, !blank.isTick else {
      return [blank]
    }
    let reach =
      blank.field == nil
      ? blank.floor - Self.farthestAbove : blank.box.minY - Self.farthestAboveField
    let top = blank.cell?.minY ?? max(blank.ceiling, reach)
    let over = phrases.indices.filter {
      let box = phrases[$0].box
      return box.center.y > top && box.center.y < blank.floor - 4
        && box.overlapAcross(blank.box) > min(box.width, blank.box.width) * 0.5
    }
    guard let lowest = over.map({ phrases[$0].box.maxY }).max() else { return [blank] }
    let row = over.filter { phrases[$0].box.maxY > lowest - 3 && !taken.contains($0) }
      .sorted { phrases[$0].box.minX < phrases[$1].box.minX }
    let found = row.compactMap { stack(endingAt: $0, in: blank) }.filter { label, _ in
      let isKnown = reader.meaning(of: label.text).isKnown
      let isSentence = label.startsInLowerCase && label.text.last == "."
      return !isSentence
        && (isKnown || blank.label == nil && (label.wordCount <= 8 || blank.cell != nil))
    }
    guard !found.isEmpty else { return [blank] }
    taken.formUnion(found.flatMap(\.lines))
    return divided(blank, among: found.map(\.label)).map {
      var part = $0
      part.isCaptioned = false
      if part.cell == nil, part.field == nil { part.doubt += 4 }
      return part
    }
  }

  /// The phrase at `last` with the lines close above it, if they make a label and no paragraph.
  private func stack(endingAt last: Int, in blank: Blank) -> (label: PrintedPhrase, lines: [Int])? {
    var label = phrases[last]
    var lines = [last]
    if !label.startsInLowerCase, reader.meaning(of: label.text).isKnown { return (label, lines) }
    while let index = free.first(where: { index in
      let box = phrases[index].box
      let first = phrases[lines[0]].box
      return abs(box.minX - first.minX) < 14 && box.center.y < first.minY
        && first.minY - box.maxY < 0.45 * box.height && box.center.y > blank.cell?.minY ?? 0
        && !blanks.contains {
          $0.floor > box.center.y && $0.floor < first.center.y
            && $0.box.overlapAcross(box) > -Self.nearLeft
        }
    }) {
      guard lines.count < 3 else { return nil }
      lines.insert(index, at: 0)
      label = PrintedPhrase(
        text: phrases[index].text + " " + label.text, box: label.box.union(phrases[index].box))
      if !label.startsInLowerCase, reader.meaning(of: label.text).isKnown { break }
    }
    return (label, lines)
  }

  // MARK: Giving labels

  private func labelled(_ blank: Blank, _ label: PrintedPhrase) -> Blank {
    var blank = blank
    blank.label = label
    blank.meaning = reader.meaning(of: label.text)
    return blank
  }

  /// One line with several labels along it is a blank for each.
  private func divided(_ blank: Blank, among pieces: [PrintedPhrase]) -> [Blank] {
    var labels: [PrintedPhrase] = []
    for piece in pieces {
      guard let last = labels.last else {
        labels.append(piece)
        continue
      }
      if piece.box.minX < last.box.maxX { continue }
      // Justified print has wide spaces, and a remark in brackets is no label of its own.
      let isRemark = piece.isInBrackets && !last.isInBrackets
      if piece.startsInLowerCase && !reader.meaning(of: piece.text).isKnown || isRemark {
        labels[labels.count - 1] = PrintedPhrase(
          text: last.text + " " + piece.text, box: last.box.union(piece.box))
      } else {
        labels.append(piece)
      }
    }
    guard blank.field == nil else { return [labelled(blank, labels[0])] }
    let isFlushLeft = labels[0].box.minX < blank.box.minX + 15
    let cuts = zip(labels, labels.dropFirst()).map { left, right in
      isFlushLeft ? right.box.minX - 2 : (left.box.maxX + right.box.minX) / 2
    }
    return labels.indices.compactMap { index in
      var part = labelled(blank, labels[index])
      if index > 0 { part.box.minX = max(cuts[index - 1], blank.box.minX) }
      if index < cuts.count { part.box.maxX = min(cuts[index] - 4, blank.box.maxX) }
      return part.box.isEmpty ? nil : part
    }
  }
}
