import Ink

/// Words that are read together on one line: a label, or a line of running text.
struct PrintedPhrase {
  /// A wider space than this, in heights of a line, parts two phrases.
  private static let widestSpace: Double = 0.9

  var text: String
  var box: Rect

  var endsWithColon: Bool { text.unicodeScalars.last { $0 != " " && $0 != "*" } == ":" }
  var wordCount: Int { text.utf8.count { $0 == 0x20 } + 1 }
  var hasLetters: Bool { text.unicodeScalars.contains(where: \.properties.isAlphabetic) }
  /// A lone letter is more often an arrow from a font of symbols.
  var canBeLabel: Bool { hasLetters && (text.count > 1 || text.lowercased() == "x") }
  /// Such as a cross or "/s/", which only shows where to start.
  var isMark: Bool { text.unicodeScalars.count(where: \.properties.isAlphabetic) < 2 }
  var isInBrackets: Bool { text.first == "(" || text.first == "[" }
  var startsInLowerCase: Bool { text.first?.isLowercase == true }

  /// Typed lines end a phrase and are left out. So does whatever `isWalled` finds in a gap.
  static func phrases(of words: [Word], isWalled: (Rect) -> Bool = { _ in false })
    -> [PrintedPhrase]
  {
    var phrases: [PrintedPhrase] = []
    var previous: Word?
    func add(_ word: Word) {
      defer { previous = word }
      let text = word.text.utf8.last == 0x20 ? String(word.text.dropLast()) : word.text
      guard let previous, let gap = previous.gap(to: word), gap < widestSpace,
        gap < widestSpace / 2 || !word.startsCaption,
        !isWalled(Rect(Point(x: previous.box.maxX, y: word.box.maxY), word.box.origin))
      else { return phrases.append(PrintedPhrase(text: text, box: word.box)) }
      phrases[phrases.count - 1].text += previous.runs(into: word) ? text : " " + text
      phrases[phrases.count - 1].box.formUnion(word.box)
    }
    for word in words where !word.isTurned {
      guard let pieces = word.piecesBetweenTypedLines else {
        add(word)
        continue
      }
      for piece in pieces {
        if let piece { add(piece) } else { previous = nil }
      }
    }
    return phrases
  }
}

extension Word {
  /// Captions that stand side by side may be little more than a space apart.
  fileprivate var startsCaption: Bool {
    guard text.first?.isUppercase == true, let word = FoldedText(text).words.first else {
      return false
    }
    return Vocabulary.signatureNouns.contains(word) || Vocabulary.dates.contains(word)
  }

  /// The word cut at its runs of underscores or dots, each of which is nil; or nil if it has none.
  fileprivate var piecesBetweenTypedLines: [Word?]? {
    // An ellipsis starts with the byte E2.
    guard text.utf8.contains(where: { $0 == 0x5F || $0 == 0x2E || $0 == 0xE2 }) else { return nil }
    let scalars = Array(text.unicodeScalars)
    let fillers = scalars.indices.filter { "_.…".unicodeScalars.contains(scalars[$0]) }
    if fillers.count == scalars.count(where: { $0 != " " }) { return [nil] }
    var isLine = [Bool](repeating: false, count: scalars.count)
    for index in fillers {
      let around = scalars[max(index - 1, 0)...min(index + 1, scalars.count - 1)]
      let isStub = scalars[index] == "_" && (index == 0 || index == scalars.count - 1)
      isLine[index] = scalars[index] == "…" || isStub || around.count { $0 == scalars[index] } > 1
    }
    guard isLine.contains(true) else { return nil }
    var pieces: [Word?] = []
    var start = 0
    for end in 1...scalars.count where end == scalars.count || isLine[end] != isLine[start] {
      let text = String(String.UnicodeScalarView(scalars[start..<end].drop { $0 == " " }))
      let isGap = isLine[start] || text.isEmpty
      pieces.append(isGap ? nil : Word(text: text, box: box(of: start..<end)))
      start = end
    }
    return pieces
  }
}
