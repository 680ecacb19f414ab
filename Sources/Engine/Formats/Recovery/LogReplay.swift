import CairoKit
import Document
import Ink
import POSIXKit

/// The drawing that a recovery log describes.
///
/// For each item, field and the paper, the edit with the highest serial has the last word. So the
/// order of the records does not matter, and the pen's may overtake the rest.
package struct LogReplay {
  /// A value, and the serial of the edit that set it. The baseline's is 0.
  private struct Latest<Value> {
    private var serial: Int = -1
    private(set) var value: Value?

    mutating func set(_ value: Value?, serial: Int) {
      guard serial >= self.serial else { return }
      self.serial = serial
      self.value = value
    }
  }

  private struct OpenStroke {
    let pen: Pen
    let transform: Transform
    var samples: [Sample] = []
  }

  /// Whether the log holds all that its edits start from. If not, `fill(from:)` can supply the rest.
  private(set) var hasWholeBaseline = false
  private var sheet: Sheet?
  private var retouch: Retouch?
  private var items: [Item.ID: Latest<Item>] = [:]
  private var paper = Latest<Paper>()
  private var crop = Latest<ImageCrop?>()
  private var fields: [String: Latest<String>] = [:]
  private var openStrokes: [Int: OpenStroke] = [:]
  /// Large edits come in order, so only the last one that was promised can tell of a gap.
  private var awaitedSerial: Int?
  private var firstFlaw: FormatError?
  private let file: String

  package init(_ bytes: [UInt8], file: String, progress: Progress = Progress()) throws(FileProblem)
  {
    self.file = file
    do {
      try readLog(bytes, progress: progress) { apply($0) }
    } catch {
      throw error.problem(in: file)
    }
  }

  /// Takes the items that the log has not heard of from the drawing that it started with.
  mutating func fill(from earlier: Drawing) {
    sheet = sheet ?? earlier.sheet
    var earlier = earlier
    if let retouch { earlier.apply(earlier.edit(for: retouch)) }
    for item in earlier.items where items[item.id] == nil { set(item, serial: 0) }
  }

  /// The drawing, with any stroke that was in progress finished where it stopped.
  package var result: ReadResult {
    var sheet = sheet ?? Sheet()
    sheet.paper = paper.value ?? sheet.paper
    sheet.crop = crop.value ?? sheet.crop
    for (name, latest) in fields { sheet.fieldValues[name] = latest.value }
    var drawing = sheet.holding(items.values.compactMap(\.value))
    var flaw = firstFlaw
    for (_, stroke) in openStrokes.sorted(by: { $0.key < $1.key }) where !stroke.samples.isEmpty {
      do {
        drawing.apply(Edit(added: [drawing.identified(try Self.finish(stroke))]))
      } catch {
        flaw = flaw ?? error
      }
    }
    var result = ReadResult(drawing: drawing)
    if let flaw {
      result.warnings.append(
        localized("\(file): part of the recovery log was left out: \(flaw.cause)"))
      result.isWhole = false
    }
    if awaitedSerial != nil {
      result.warnings.append(
        localized("\(file): a large change in the last moments was not yet in the log"))
    }
    return result
  }

  private mutating func apply(_ event: LogEvent) {
    switch event {
    case .origin: break
    case .sheet(let stored): sheet = stored
    case .baseline(let part): for item in part { set(item, serial: 0) }
    case .retouch(let stored): retouch = stored
    case .baselineEnd: hasWholeBaseline = true
    case .edit(let edit): apply(edit)
    case .promise(let serial): awaitedSerial = serial
    case .penDown(let stroke, let pen, let transform):
      openStrokes[stroke] = OpenStroke(pen: pen, transform: transform)
    case .samples(let stroke, let samples):
      openStrokes[stroke]?.samples += samples.filter { $0.position.isFinite && $0.time.isFinite }
    case .penUp(let stroke): openStrokes[stroke] = nil
    case .loss(let flaw): firstFlaw = firstFlaw ?? flaw
    }
  }

  private mutating func apply(_ edit: LoggedEdit<Item>) {
    for id in edit.removed { items[id, default: Latest()].set(nil, serial: edit.serial) }
    for item in edit.added { set(item, serial: edit.serial) }
    if let new = edit.paper { paper.set(new, serial: edit.serial) }
    if let new = edit.crop { crop.set(.some(new), serial: edit.serial) }
    for (name, value) in edit.fields {
      fields[name, default: Latest()].set(value, serial: edit.serial)
    }
    if edit.serial == awaitedSerial { awaitedSerial = nil }
    // The log may stop between a finished stroke and the record of its end.
    if edit.added.count == 1, let stroke = edit.added[0].stroke, stroke.excerpt == nil {
      openStrokes = openStrokes.filter { $0.value.samples.first != stroke.samples.first }
    }
  }

  private mutating func set(_ item: Item, serial: Int) {
    items[item.id, default: Latest()].set(item, serial: serial)
  }

  private static func finish(_ open: OpenStroke) throws(FormatError) -> Item {
    func check(_ curve: Curve) throws(FormatError) {
      _ = try ContentSize(samples: open.samples, pen: open.pen, curve: curve)
        .extent(placedBy: open.transform)
    }
    // Once before the time is spent on smoothing, and once for what that made.
    try check(Curve(segments: []))
    let stroke = Stroke(samples: open.samples, pen: open.pen)
    try check(stroke.curve)
    return Item(.stroke(stroke), transform: open.transform)
  }
}
