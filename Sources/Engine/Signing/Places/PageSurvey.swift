import ImageKit
import Ink

/// Finds the places of one page. It works in points of paper, with the page's lines made level.
package struct PageSurvey {
  private let page: Int
  private let unit: Double
  private let map: InkMap
  private let words: [Word]
  private let phrases: [PrintedPhrase]
  private let reader: LabelReader
  private let fields: [Blank]
  private let isInteractive: Bool

  /// `text` and `fields` are in the document's units, `unit` of which make a point. A document
  /// that `isInteractive` has a field wherever it wants text.
  package init(
    page: Int, picture: GrayImage, text: DocumentText, fields: [FormField] = [], unit: Double = 1,
    isInteractive: Bool = false
  ) {
    let map = InkMap(picture)
    func levelled(_ box: Rect) -> Rect {
      let box = Transform(scale: 1 / unit).apply(box)
      return box.offset(by: Point(x: 0, y: -map.lift(at: box.center.x)))
    }
    self.page = page
    self.unit = unit
    self.isInteractive = isInteractive
    self.map = map
    words = text.pages[page].map { Word(text: $0.text, box: levelled($0.box)) }
      .filter { map.bounds.contains($0.box.center) }
    // A signature field may lie over a text field, and has the first claim to their label.
    let ordered = fields.filter { $0.kind == .signature } + fields.filter { $0.kind != .signature }
    self.fields = ordered.map { Blank(box: levelled($0.box), field: $0) }
    phrases = PrintedPhrase.phrases(of: words) { $0.width > 2.5 && map.hasWall(in: $0) }
    reader = LabelReader(for: phrases)
  }

  /// In reading order.
  package var places: [Place] {
    let (rules, squares) = map.rulesAndSquares()
    let labeller = Labeller(
      blanks: withFields(drawnBlanks(on: rules)), phrases: phrases, reader: reader)
    let meant = labeller.blanks.filter { isMeantForWriting($0, among: labeller.blanks) }
    let open = OpenSpaces(map: map, phrases: phrases, reader: reader, blanks: meant)
    let judge = BlankJudge(phrases: phrases, spare: labeller.spare, reader: reader)
    let blanks = (meant + labeller.spare.compactMap(open.blank)).flatMap(\.withDateApart)
    let captions = FieldCaptions(
      words: words, phrases: phrases, fields: blanks.filter { $0.field != nil })
    let places = blanks.map { place(for: $0, judge.verdict(on: $0), captions: captions) }
    return (places.withoutEchoes + tickBoxes(squares)).sorted { $0.box.isRead(before: $1.box) }.map(
      onPage)
  }

  private func drawnBlanks(on rules: [Rule]) -> [Blank] {
    let dates = words.filter(\.isTypedDate).map { word in
      var box = word.box
      box.maxY -= box.height / 10
      return Blank(box: box)
    }
    // The serifs of a word can line up as a rule does.
    let drawn = rules.filter { rule in
      rule.box.width > 60
        || !phrases.contains {
          $0.hasLetters && $0.box.contains(rule.box.center)
            && rule.box.center.y < $0.box.maxY - $0.box.height / 4
        }
    }
    return map.blanks(on: drawn).filter { blank in !dates.contains { $0.box.intersects(blank.box) }
    }
      + dates
  }

  /// A field takes the place of the blanks under it, and the cell that they are in.
  private func withFields(_ drawn: [Blank]) -> [Blank] {
    func covers(_ field: Blank, _ blank: Blank) -> Bool {
      abs(field.floor - blank.floor) < 8 && field.box.intersects(blank.box)
        && field.box.overlapAcross(blank.box) > min(field.box.width, blank.box.width) / 2
    }
    let placed = fields.map { field in
      var field = field
      if let under = drawn.first(where: { covers(field, $0) }) {
        // A field's own border is no cell of a table.
        let isOwnBorder = under.cell.map(field.box.expanded(by: 3).contains) ?? false
        field.cell = isOwnBorder ? nil : under.cell
      }
      return field
    }
    return placed
      + drawn.filter { blank in
        !fields.contains { field in
          let isItsTop =
            abs(field.box.minY - blank.floor) < 3
            && abs(field.box.minX - blank.box.minX) < 4 && blank.isLid
          return isItsTop || covers(field, blank)
            || field.box.contains(Point(x: blank.box.center.x, y: blank.floor - 2))
        }
      }
  }

  /// Leaves out borders, dividers, the lines under headings, and the dots of a table of contents.
  private func isMeantForWriting(_ blank: Blank, among all: [Blank]) -> Bool {
    guard blank.field == nil, let rule = blank.rule else { return true }
    if blank.isLid { return blank.isCaptioned && blank.meaning.certainty > Meaning.unsure }
    if !blank.meaning.isKnown, blank.label?.endsWithColon != true {
      let isDashes = phrases.contains { $0.text.hasPrefix("---") && $0.box.intersects(rule.box) }
      let isLow = blank.box.height < 9 && !blank.isCaptioned
      if isInteractive || isLow || isDashes && !blank.isCaptioned { return false }
    }
    let isForText = blank.meaning == .particular || !blank.meaning.isKnown
    if blank.cell != nil, isForText, isInteractive || blank.box.width < 25 { return false }
    let isWide = rule.box.width > 0.68 * map.bounds.width
    let isInMargin = blank.floor < 65 && map.bounds.height > 400
    if blank.cell == nil, isInMargin, isWide { return false }
    let leadsToNumber = phrases.contains {
      !$0.hasLetters && abs($0.box.maxY - blank.floor) < 6
        && abs($0.box.minX - blank.box.maxX) < 20 && $0.text.first?.isNumber == true
    }
    if rule.isBroken, leadsToNumber, blank.label?.endsWithColon != true { return false }
    guard let label = blank.label else {
      if let cell = blank.cell { return !phrases.contains { cell.contains($0.box.center) } }
      return phrases.isEmpty || !isWide && abs(rule.box.width - blank.box.width) < 6
    }
    if label.endsWithColon { return true }
    let isBesideLabel = !blank.isCaptioned && label.box.center.x < blank.box.minX
    let standsOnRule = isBesideLabel && rule.box.minX < label.box.center.x
    if let cell = blank.cell {
      return blank.meaning.isKnown || !(isBesideLabel && cell.contains(label.box.center))
    }
    let isShared = all.count { $0.rule?.box == rule.box && $0.meaning.isKnown } > 1
    if standsOnRule { return blank.meaning.isKnown && (isShared || !isWide) }
    return blank.meaning.isKnown || !isWide || isBesideLabel
  }

  private func place(
    for blank: Blank, _ verdict: (kind: Place.Kind, likelihood: Int), captions: FieldCaptions
  ) -> Place {
    let field = blank.field
    let isInk = verdict.kind == .signature || verdict.kind == .initials
    let isPlainField = field != nil && !isInk && verdict.kind != .date
    let printed = (isPlainField ? captions.caption(of: blank) : blank.label?.text).map {
      String($0.dropLast($0.last == ":" ? 1 : 0).trimmed)
    }
    var place = Place(
      kind: verdict.kind, page: page, box: blank.box, name: field?.name,
      label: blank.meaning.isKnown ? printed : field?.label ?? printed, value: field?.value ?? "",
      choices: field?.choices ?? [], unit: unit, likelihood: verdict.likelihood)
    if place.kind == .date {
      place.dateFormat =
        field?.dateFormat ?? printed?.spelledDateFormat ?? field?.label?.spelledDateFormat
    }
    guard field == nil else { return place }
    if isInk { place.box = roomiest(partOf: blank) }
    let highest: Double = blank.cell != nil ? .infinity : isInk ? 28 : 14
    place.box.minY = max(place.box.minY, place.box.maxY - highest)
    if blank.cell == nil {
      // Ink starts at the left, so what is under the far end of a long line does not count.
      var start = place.box
      start.maxX = min(start.maxX, start.minX + 180)
      let under = (blank.rule?.box.maxY ?? blank.floor) + 1
      let depth =
        under - blank.floor + map.clearance(over: start, from: under, direction: 1, limit: 12)
      place.line = Place.Line(slope: map.slope, depth: depth * unit)
    }
    return place
  }

  /// A low blank may have more height to the right of whatever hangs over its start.
  private func roomiest(partOf blank: Blank) -> Rect {
    let enough: Double = 17
    guard blank.box.height < enough else { return blank.box }
    for left in stride(from: blank.box.minX, through: blank.box.maxX - 110, by: 6) {
      var part = blank.box
      part.minX = left
      let height = 2 + map.clearance(over: part, from: blank.floor - 2, direction: -1, limit: 40)
      part.minY = blank.floor - height
      if height >= enough { return part }
    }
    return blank.box
  }

  private func tickBoxes(_ squares: [Rect]) -> [Place] {
    let glyphs = words.filter {
      "☐□❏❑◻".unicodeScalars.contains($0.text.unicodeScalars.first ?? " ")
    }
    .map { $0.box(of: 0..<1) }
    // A square inside a word is a letter, and on a scan there is no telling.
    let drawn = squares.filter { square in
      !words.isEmpty && !glyphs.contains(where: square.intersects)
        && !words.contains { $0.box.contains(square.center) && $0.text.first?.isASCII == true }
    }
    return (glyphs + drawn).filter { box in !fields.contains { $0.box.intersects(box) } }.map {
      box in
      let next = words.drop { word in
        abs(word.box.center.y - box.center.y) > 5 || !(-2...20).contains(word.box.minX - box.maxX)
      }
      let label = PrintedPhrase.phrases(of: Array(next.prefix(12))).first?.text.prefix {
        !"☐□❏❑◻".contains($0)
      }
      return Place(
        kind: .checkbox, page: page, box: box, label: label.map { String($0.trimmed) }, unit: unit)
    }
  }

  private func onPage(_ place: Place) -> Place {
    var place = place
    let own = fields.first { $0.box == place.box && $0.field?.name == place.name }?.field?.box
    let lowered = place.box.offset(by: Point(x: 0, y: map.lift(at: place.box.center.x)))
    place.box = own ?? Transform(scale: unit).apply(lowered)
    return place
  }
}

extension [Place] {
  /// A margin that says "Sign here" only points to the place beside it, and a text field under a
  /// signature field is only its stand-in.
  fileprivate var withoutEchoes: [Place] {
    let signatures = filter { $0.kind == .signature }
    return compactMap { place in
      guard place.kind == .signature else { return place }
      let isPointer =
        place.name == nil && place.box.width < 90
        && signatures.contains { $0.box.width >= 90 && abs($0.box.maxY - place.box.maxY) < 60 }
      let isCovered = signatures.contains {
        $0.likelihood > place.likelihood && $0.box.contains(place.box.center)
      }
      var place = place
      if isCovered { place.kind = .text }
      return isPointer ? nil : place
    }
  }
}

extension Blank {
  /// A long line for "Date and signature" as a blank for each.
  fileprivate var withDateApart: [Blank] {
    guard case .signatureAndDate(let isDateFirst) = meaning, field == nil, box.width >= 150
    else { return [self] }
    let width = (box.width / 3).clamped(to: 62...110)
    var date = self
    var signature = self
    date.meaning = .date(isOfSigning: true)
    if isDateFirst {
      date.box.maxX = box.minX + width
      signature.box.minX = date.box.maxX
    } else {
      date.box.minX = box.maxX - width
      signature.box.maxX = date.box.minX
    }
    return [date, signature]
  }
}
