import Document
import Ink
import POSIXKit

/// Reads a trace as spreadsheets and scripts save it.
struct CSVReader {
  /// A sample holds a pressure of at most 1, so until the range is known it is divided by this.
  private static let pressureRoom: Double = 0x1p32

  private var rows: RowScanner
  private let header: CSVHeader
  private var importer: Importer
  private var drafts: [StrokeDraft] = []
  private var current: Int?
  private var currentLabel: ArraySlice<UInt8> = []
  private var strokesByLabel: [ArraySlice<UInt8>: Int] = [:]
  private var hasTimes: Bool?
  private var hardest: Double = 0
  private var numbers = NumberReader()
  /// The fewest cells that a row has had.
  private var leastWidth: Int = .max
  private var hasWords = false

  static func read(_ text: Text, into importer: Importer) throws -> ReadResult {
    var rows = RowScanner(text)
    var place: Int?
    var cut: Cut?
    let filled: Importer
    do throws(FormatError) {
      let header = try CSVHeader(findingIn: &rows)
      try text.checkSampleCount { end, first, second in
        end.isLineEnd && (first.isDigit || second.isDigit)
      }
      var reader = CSVReader(rows: rows, header: header, importer: importer)
      do throws(FormatError) {
        if try !reader.readRows() { cut = Cut(place: text.place(at: reader.rows.rowStart)) }
      } catch {
        place = reader.rows.rowStart
        throw error
      }
      filled = try reader.finish()
    } catch {
      throw error.problem(in: importer.file, at: place.map(text.place(at:)))
    }
    return try filled.finish(cut: cut)
  }

  private init(rows: RowScanner, header: CSVHeader, importer: Importer) {
    self.rows = rows
    self.header = header
    self.importer = importer
  }

  /// Returns whether the file is whole.
  private mutating func readRows() throws(FormatError) -> Bool {
    var count = 0
    while true {
      do {
        guard try rows.advance() else { return true }
      } catch {
        // The cut is inside quotes.
        guard rows.isUnfinished, dropStrokeAtCut() else { throw error }
        return false
      }
      guard !rows.isComment else { continue }
      if count == 0 { hasWords = rows.hasWords }
      if count > 0, rows.isUnfinished, isRowCutShort {
        if dropStrokeAtCut() { return false }
        importer.warn(localized("the last row is short; the file may be cut off"))
      }
      try readRow()
      leastWidth = min(leastWidth, rows.width)
      count += 1
      if count % 4096 == 0 { importer.parsing.report(rows.rowStart, of: rows.scanner.bytes.count) }
    }
  }

  /// A table has no closing mark, and many whole ones lack the last line end. So a cut shows only
  /// as a last row that stops before the others do. Words under numbers are a footer instead.
  private var isRowCutShort: Bool {
    let last = rows.width - 1
    let isNeeded = [header.x, header.y, hasTimes == true ? header.time : nil].contains(last)
    let lacksNumber = isNeeded && !rows[last].contains(where: \.isDigit)
    return (rows.width < leastWidth || lacksNumber) && (hasWords || !rows.hasWords)
  }

  /// Leaves out the stroke that the cut row belongs to, unless no other would be left.
  private mutating func dropStrokeAtCut() -> Bool {
    guard let current else { return false }
    let label = rows[header.stroke]
    // The label itself may be cut: "1" can be the start of "12".
    let startsAnother = !label.isEmpty && !currentLabel.starts(with: label)
    guard !startsAnother else { return true }
    guard drafts.count > 1 else { return false }
    drafts.remove(at: current)
    return true
  }

  private mutating func readRow() throws(FormatError) {
    guard rows.cells.count <= header.columnCount else {
      let cause = localized("\(rows.cells.count) cells under \(header.columnCount) column names")
      throw FormatError(
        rows.separator.byte == ","
          ? localized("\(cause); decimal commas need quotes or semicolons") : cause)
    }
    guard let x = try number(in: header.x, "x") else { throw missing(header.x, "x") }
    guard let y = try number(in: header.y, "y") else { throw missing(header.y, "y") }
    let time = try number(in: header.time, localized("the time"))
    if hasTimes == nil { hasTimes = time != nil }
    guard hasTimes == (time != nil) else {
      throw FormatError(localized("some rows have a time and some have none"))
    }
    let pressure = try number(in: header.pressure, localized("the pressure"))
    try pressure?.check(within: Self.pressureRoom, as: localized("pressure"))
    hardest = max(hardest, pressure ?? 0)
    let sample = Sample(
      x: x, y: y, time: (time ?? 0) * (header.timeUnit ?? 1),
      pressure: pressure.map { $0 / Self.pressureRoom })
    try sample.check()

    let count = drafts.count
    let index = stroke(for: sample)
    try importer.countSample(startsStroke: drafts.count > count)
    drafts[index].samples.append(sample)
  }

  /// The index of the draft that the row belongs to, which may be a new one.
  private mutating func stroke(for sample: Sample) -> Int {
    let range = rows.range(of: header.stroke)
    if let current {
      // Without a label, a row goes on with the stroke above it, up to a change to or from hover.
      let goesOn =
        header.stroke == nil
        ? (drafts[current].samples[0].pressure == 0) == (sample.pressure == 0)
        : range.isEmpty || rows.scanner.bytes[range] == currentLabel
      if goesOn { return current }
    }
    currentLabel = rows.scanner.bytes[range]
    // A label that comes back is a second finger, unless time went back too: then files were joined.
    if let earlier = strokesByLabel[currentLabel], hasTimes == true,
      sample.time >= drafts[earlier].samples.last?.time ?? 0
    {
      importer.warn(
        localized("the rows of a stroke are not all together; they are joined by its number"))
      current = earlier
      return earlier
    }
    if header.stroke != nil { strokesByLabel[currentLabel] = drafts.count }
    let number = Double(decimal: currentLabel.string).flatMap { Int(exactly: $0) }
    current = drafts.count
    drafts.append(StrokeDraft(pen: importer.pen, number: number, hasTimes: hasTimes == true))
    return drafts.count - 1
  }

  private mutating func number(in column: Int?, _ name: @autoclosure () -> String)
    throws(FormatError)
    -> Double?
  {
    try numbers.read(rows.scanner.bytes, cell: rows.range(of: column), name: name())
  }

  private func missing(_ column: Int, _ name: String) -> FormatError {
    let cell = rows[column]
    return FormatError(
      cell.isEmpty
        ? localized("\(name) is empty")
        : localized("\(name) is \(cell.quoted), which is not a number"))
  }

  private mutating func finish() throws(FormatError) -> Importer {
    if let warning = try numbers.doubt(rows.scanner.bytes, separator: rows.separator) {
      importer.warn(warning)
    }
    if header.stroke == nil, hardest > 0 { drafts.removeAll { $0.samples[0].pressure == 0 } }
    let full = fullPressure(reaching: hardest)
    if full != 1 {
      importer.warn(
        localized("pressure goes above 1; taking \(full.localized(places: 3)) as full pressure"))
    }
    drafts.reverse()
    while var draft = drafts.popLast() {
      for index in draft.samples.indices {
        draft.samples[index].pressure = draft.samples[index].pressure.map {
          $0 * Self.pressureRoom / full
        }
      }
      try importer.add(draft)
    }
    if header.timeUnit == nil { importer.inferTimeUnit() }
    return importer
  }
}

extension RowScanner {
  /// Whether the row has letters, other than those of exponents.
  fileprivate var hasWords: Bool {
    scanner.bytes[rowStart..<scanner.position].contains {
      $0 >= 0x41 && $0 | 0x20 != "e" && $0 != "|"
    }
  }

  /// "# A remark" is one, but not a spreadsheet's "#N/A" or "#REF!".
  fileprivate var isComment: Bool {
    scanner.bytes[rowStart] == "#" && (cells.count == 1 || self[0].dropFirst().first == " ")
  }
}
