import Document
import Ink
import POSIXKit

/// Reads the strokes of signature_pad. The data names no version, so the shape tells.
struct SignaturePadReader {
  /// What a stroke says of its pen. The sizes are radii.
  private struct Style {
    var color: String?
    var dotSize: Double?
    var minWidth: Double?
    var maxWidth: Double?
    var erases: Bool = false
  }

  private var json: JSONScanner
  private var importer: Importer

  static func read(_ text: Text, into importer: Importer) throws(FileProblem) -> Importer {
    var reader = SignaturePadReader(json: JSONScanner(text), importer: importer)
    do {
      try reader.readStrokes()
    } catch {
      throw error.problem(in: importer.file, at: text.place(at: reader.json.scanner.position))
    }
    return reader.importer
  }

  private mutating func readStrokes() throws(Flaw) {
    try json.open("[", expecting: "the array of strokes that signature_pad's toData() gives")
    while json.hasNext(before: "]") {
      var (draft, style) = (StrokeDraft(pen: importer.pen), Style())
      if json.peek() == "[" {
        try readPoints(into: &draft, style: &style)
      } else {
        try readGroup(into: &draft, style: &style)
      }
      try add(draft, style: style)
      try json.endMember(before: "]")
    }
    guard json.peek() == nil else { throw json.unexpected("the end of the file") }
  }

  private mutating func readGroup(into draft: inout StrokeDraft, style: inout Style) throws(Flaw) {
    var hasPoints = false
    try json.open("{", expecting: "a stroke")
    while json.hasNext(before: "}") {
      switch json.scanner.bytes[try json.key()].string.lowercased() {
      case "points":
        try readPoints(into: &draft, style: &style)
        hasPoints = true
      case "color", "pencolor": style.color = try json.string()
      case "dotsize": style.dotSize = try json.number()
      case "minwidth": style.minWidth = try json.number()
      case "maxwidth": style.maxWidth = try json.number()
      case "compositeoperation": style.erases = try json.string()?.folded == "destination-out"
      default: try json.skipValue()
      }
      try json.endMember(before: "}")
    }
    guard hasPoints else {
      throw Flaw("a stroke has no \"points\"; this is not signature_pad data")
    }
  }

  private mutating func readPoints(into draft: inout StrokeDraft, style: inout Style) throws(Flaw) {
    try json.open("[", expecting: "an array of points")
    while json.hasNext(before: "]") {
      var (x, y, time, pressure): (Double?, Double?, Double?, Double?)
      try json.open("{", expecting: "a point with x and y")
      while json.hasNext(before: "}") {
        switch try json.key() {
        case let key where json.matches(key, "x"): x = try json.number()
        case let key where json.matches(key, "y"): y = try json.number()
        case let key where json.matches(key, "time"): time = try json.number()
        case let key where json.matches(key, "pressure"): pressure = try json.number()
        case let key where json.matches(key, "color") && style.color == nil:
          style.color = try json.string()
        default: try json.skipValue()
        }
        try json.endMember(before: "}")
      }
      guard let x, let y else { throw Flaw("a point has no \(x == nil ? "x" : "y")") }
      let sample = Sample(x: x, y: y, time: time ?? 0, pressure: pressure)
      try sample.check()
      try importer.countSample(startsStroke: draft.samples.isEmpty)
      draft.samples.append(sample)
      if time == nil { draft.hasTimes = false }
      try json.endMember(before: "]")
    }
  }

  private mutating func add(_ draft: consuming StrokeDraft, style: Style) throws(Flaw) {
    guard !style.erases else { return importer.warn("skipped eraser strokes") }
    // Version 2.3 ends a stroke by repeating an earlier point.
    let count = draft.samples.count
    if draft.hasTimes, count > 1, draft.samples[count - 1].time < draft.samples[count - 2].time {
      draft.samples.removeLast()
    }
    // Browsers report one of these throughout for a device that feels no pressure.
    if let first = draft.samples.first?.pressure, first == 0 || first == 0.5,
      draft.samples.allSatisfy({ $0.pressure == first })
    {
      for index in draft.samples.indices { draft.samples[index].pressure = nil }
    }
    if let css = style.color { draft.pen.color = importer.color(css: css) }
    if let least = style.minWidth, let most = style.maxWidth {
      let dot = draft.samples.count == 1 ? style.dotSize ?? 0 : 0
      let width = dot > 0 ? 2 * dot : abs(least) + abs(most)
      draft.pen.nib.width = importer.drawable(width: width)
      draft.pen.nib.isConstant = least == most
    }
    try importer.add(draft)
  }
}
