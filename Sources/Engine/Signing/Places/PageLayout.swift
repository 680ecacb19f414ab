import Ink

/// What is on a page, in points of paper and with its lines made level.
struct PageLayout {
  /// A line that takes this share of the page's width runs across it.
  private static let spanningShare: Double = 0.68
  /// Print that is this much taller than most is a heading's.
  private static let headingScale: Double = 1.35
  /// In points: the most that parts a blank from the print that follows it.
  private static let wordSpace: Double = 20

  let map: InkMap
  let words: [Word]
  let phrases: [PrintedPhrase]
  let reader: LabelReader
  /// One for each phrase that has letters, and those of several lines.
  let labels: [Label]
  let stackedLabels: [Label]
  let rules: [Rule]
  let squares: [Rect]
  /// The clear stretches over the rules, and the fields.
  private(set) var blanks: [Blank] = []
  private let usualHeight: Double

  init(map: InkMap, words: [Word], fields: [Blank]) {
    self.map = map
    self.words = words
    let phrases = PrintedPhrase.phrases(of: words) { $0.width > 2.5 && map.hasWall(in: $0) }
    self.phrases = phrases
    reader = LabelReader(for: phrases)
    let found = map.rulesAndSquares()
    let rules = found.rules.filter { !$0.isSerifs(among: phrases) }
    self.rules = rules
    squares = found.squares
    (labels, stackedLabels) = Label.labels(among: phrases, reader: reader) { gap in
      rules.contains { $0.box.intersects(gap) && $0.box.width > gap.width }
    }
    usualHeight = words.isEmpty ? 0 : words.map(\.box.height).sorted()[words.count / 2]
    blanks = drawnBlanks.giving(wayTo: fields)
  }

  var bounds: Rect { map.bounds }

  func spans(_ box: Rect) -> Bool { box.width > Self.spanningShare * bounds.width }

  func isLarge(_ phrase: PrintedPhrase) -> Bool {
    let first = labels.first { $0.box.minY == phrase.box.minY && phrase.box.contains($0.box) }
    return (first?.box ?? phrase.box).height > Self.headingScale * usualHeight
  }

  func cell(holding box: Rect) -> Rect? {
    blanks.first { $0.cell?.contains(box.center) == true }?.cell
  }

  /// The words in its cell. A cross that shows where to start is none.
  func print(in blank: Blank) -> [Label] {
    guard let cell = blank.cell else { return [] }
    return labels.filter { !$0.phrase.isMark && cell.contains($0.box.center) }
  }

  func hasPrint(in blank: Blank) -> Bool { !print(in: blank).isEmpty }

  func phrase(after blank: Blank) -> PrintedPhrase? {
    phrases.first {
      blank.isInRow(with: $0.box) && (-4...Self.wordSpace).contains($0.box.minX - blank.box.maxX)
    }
  }

  private var drawnBlanks: [Blank] {
    let dates = words.typedDates + map.dateCombs(on: rules)
    let drawn = map.blanks(on: rules).filter { blank in
      !dates.contains {
        $0.box.intersects(blank.box) && abs($0.floor - blank.floor) < Blank.handHeight / 2
      }
    }
    return drawn + dates + writtenLines(besides: drawn)
  }

  /// A line that is full of handwriting has no clear stretch, but must still hold on to its label.
  private func writtenLines(besides drawn: [Blank]) -> [Blank] {
    rules.filter { rule in
      let clear = drawn.filter { $0.rule?.box == rule.box }.reduce(0) { $0 + $1.box.width }
      return rule.box.width > Handwriting.shortestLine && clear < Handwriting.shortestLine
    }
    .map { rule in
      let box = Rect(
        minX: rule.box.minX, minY: rule.box.minY - Blank.handHeight, maxX: rule.box.maxX,
        maxY: rule.box.minY)
      return Blank(box: box, rule: rule)
    }
    .filter { Handwriting(on: self).covers($0.box) }
  }
}

extension Rule {
  /// The serifs of a word can line up as a short rule does.
  fileprivate func isSerifs(among phrases: [PrintedPhrase]) -> Bool {
    box.width <= 60
      && phrases.contains {
        $0.hasLetters && $0.box.contains(box.center)
          && box.center.y < $0.box.maxY - $0.box.height / 4
      }
  }
}

extension [Blank] {
  /// A field takes the place of the blanks under it, and the cell that they are in.
  fileprivate func giving(wayTo fields: [Blank]) -> [Blank] {
    func covers(_ field: Blank, _ blank: Blank) -> Bool {
      abs(field.floor - blank.floor) < 8 && field.box.intersects(blank.box)
        && field.box.overlapAcross(blank.box) > Swift.min(field.box.width, blank.box.width) / 2
    }
    let placed = fields.map { field in
      var field = field
      // A field's own border is no cell of a table.
      let under = first { covers(field, $0) }
      field.cell = under?.cell.flatMap { field.box.expanded(by: 3).contains($0) ? nil : $0 }
      if under?.cell == nil { field.rule = under?.rule }
      return field
    }
    return placed
      + filter { blank in
        !fields.contains { field in
          let isItsTop =
            blank.isLid && abs(field.box.minY - blank.floor) < 3
            && field.box.isFlush(with: blank.box)
          return isItsTop || covers(field, blank)
            || field.box.contains(Point(x: blank.box.center.x, y: blank.floor - 2))
        }
      }
  }
}
