import Document
import Ink
import POSIXKit

/// Reads a trace as spreadsheets and scripts save it.
struct CSVReader {
  /// A sample holds a pressure of at most 1, so until the range is known it is divided by this.
  private static let pressureRoom: Double = 0x1p32
  /// How scripts and spreadsheets spell a missing value.
  private static let blanks: Set<String> = ["nan", "na", "n/a", "#n/a", "null", "none", "-"]

  private var rows: RowScanner
  private let header: CSVHeader
  private var importer: Importer
  private var drafts: [StrokeDraft] = []
  private var current: Int?
  private var currentLabel: ArraySlice<UInt8> = []
  private var strokesByLabel: [ArraySlice<UInt8>: Int] = [:]
  private var hasTimes: Bool?
  private var hardest: Double = 0
  /// The first number with each decimal mark: a file that has both is ambiguous.
  private var pointed: Range<Int>?
  private var withComma: Range<Int>?

  static func read(_ text: Text, into importer: Importer) throws(FileProblem) -> Importer {
    var rows = RowScanner(text)
    var place: Int?
    do throws(Flaw) {
      let header = try CSVHeader(findingIn: &rows)
      var reader = CSVReader(rows: rows, header: header, importer: importer)
      do throws(Flaw) {
        while try reader.rows.advance() { try reader.readRow() }
      } catch {
        place = reader.rows.rowStart
        throw error
      }
      return try reader.finish()
    } catch {
      throw error.problem(in: importer.file, at: place.map(text.place(at:)))
    }
  }

  private init(rows: RowScanner, header: CSVHeader, importer: Importer) {
    (self.rows, self.header, self.importer) = (rows, header, importer)
  }

  private mutating func readRow() throws(Flaw) {
    guard !rows.isComment else { return }
    guard rows.cells.count <= header.columnCount else {
      let hint = rows.separator.byte == "," ? "; decimal commas need quotes or semicolons" : ""
      throw Flaw("\(rows.cells.count) cells under \(header.columnCount) column names\(hint)")
    }
    guard let x = try number(in: header.x, "x") else { throw missing(header.x, "x") }
    guard let y = try number(in: header.y, "y") else { throw missing(header.y, "y") }
    let time = try number(in: header.time, "the time")
    if hasTimes == nil { hasTimes = time != nil }
    guard hasTimes == (time != nil) else { throw Flaw("some rows have a time and some have none") }
    let pressure = try number(in: header.pressure, "the pressure")
    try pressure?.check(within: Self.pressureRoom, as: "pressure")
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
      importer.warn("the rows of a stroke are not all together; they are joined by its number")
      current = earlier
      return earlier
    }
    if header.stroke != nil { strokesByLabel[currentLabel] = drafts.count }
    let number = (try? number(in: header.stroke, "")).flatMap { Int(exactly: $0) }
    current = drafts.count
    drafts.append(StrokeDraft(pen: importer.pen, number: number, hasTimes: hasTimes == true))
    return drafts.count - 1
  }

  /// Nil for a cell that is blank.
  private mutating func number(in column: Int?, _ name: StaticString) throws(Flaw) -> Double? {
    let range = rows.range(of: column)
    guard !range.isEmpty else { return nil }
    var scanner = TextScanner(rows.scanner.bytes, range: range)
    var value = scanner.number()
    if scanner.isAtEnd {
      if pointed == nil, rows[column].contains(where: { $0 == "." }) { pointed = range }
    } else {
      scanner.position = range.lowerBound
      value = scanner.number(decimalMark: ",")
      guard scanner.isAtEnd else {
        if Self.blanks.contains(rows[column].string.lowercased()) { return nil }
        throw Flaw("\(name) is \(rows[column].quoted), which is not a number")
      }
      withComma = withComma ?? range
    }
    if let pointed, let withComma {
      let (first, second) = (scanner.bytes[pointed].quoted, scanner.bytes[withComma].quoted)
      throw Flaw("\(first) and \(second) use different decimal marks; remove thousands separators")
    }
    return value
  }

  private func missing(_ column: Int, _ name: String) -> Flaw {
    let cell = rows[column]
    return Flaw("\(name) is \(cell.isEmpty ? "empty" : "\(cell.quoted), which is not a number")")
  }

  private mutating func finish() throws(Flaw) -> Importer {
    if header.stroke == nil, hardest > 0 { drafts.removeAll { $0.samples[0].pressure == 0 } }
    let (full, timeUnit) = (fullPressure(reaching: hardest), inferTimeUnit())
    if full != 1 {
      importer.warn("pressure goes above 1; taking \(full.decimal(places: 3)) as full pressure")
    }
    drafts.reverse()
    while var draft = drafts.popLast() {
      for index in draft.samples.indices {
        draft.samples[index].time *= timeUnit
        draft.samples[index].pressure = draft.samples[index].pressure.map {
          $0 * Self.pressureRoom / full
        }
      }
      try importer.add(draft)
    }
    return importer
  }

  /// No pen reports 10,000 times a second, so such times are in seconds.
  private mutating func inferTimeUnit() -> Double {
    var (duration, steps) = (0.0, 0.0)
    for samples in drafts.lazy.map(\.samples) {
      duration += samples[samples.count - 1].time - samples[0].time
      steps += Double(samples.count - 1)
    }
    guard header.timeUnit == nil, duration > 0, duration < steps * 0.1,
      drafts.contains(where: { $0.samples.contains { $0.time != $0.time.rounded() } })
    else { return 1 }
    importer.warn(
      "the times look like seconds and are read so; name the column t_ms if they are not")
    return 1000
  }
}

extension RowScanner {
  /// "# A remark" is one, but not a spreadsheet's "#N/A" or "#REF!".
  fileprivate var isComment: Bool {
    scanner.bytes[rowStart] == "#" && (cells.count == 1 || self[0].dropFirst().first == " ")
  }
}
