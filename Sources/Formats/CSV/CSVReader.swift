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

  static func read(_ text: Text, into importer: Importer) throws(FileProblem) -> Importer {
    var rows = RowScanner(text)
    var place: Int?
    do throws(Flaw) {
      let header = try CSVHeader(findingIn: &rows)
      try text.checkSampleCount { end, first, second in
        end.isLineEnd && (first.isDigit || second.isDigit)
      }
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
    let number = Double(decimal: currentLabel.string).flatMap { Int(exactly: $0) }
    current = drafts.count
    drafts.append(StrokeDraft(pen: importer.pen, number: number, hasTimes: hasTimes == true))
    return drafts.count - 1
  }

  private mutating func number(in column: Int?, _ name: StaticString) throws(Flaw) -> Double? {
    try numbers.read(rows.scanner.bytes, cell: rows.range(of: column), name: name)
  }

  private func missing(_ column: Int, _ name: String) -> Flaw {
    let cell = rows[column]
    return Flaw("\(name) is \(cell.isEmpty ? "empty" : "\(cell.quoted), which is not a number")")
  }

  private mutating func finish() throws(Flaw) -> Importer {
    if let warning = try numbers.doubt(rows.scanner.bytes, separator: rows.separator) {
      importer.warn(warning)
    }
    if header.stroke == nil, hardest > 0 { drafts.removeAll { $0.samples[0].pressure == 0 } }
    let full = fullPressure(reaching: hardest)
    if full != 1 {
      importer.warn("pressure goes above 1; taking \(full.decimal(places: 3)) as full pressure")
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
  /// "# A remark" is one, but not a spreadsheet's "#N/A" or "#REF!".
  fileprivate var isComment: Bool {
    scanner.bytes[rowStart] == "#" && (cells.count == 1 || self[0].dropFirst().first == " ")
  }
}
