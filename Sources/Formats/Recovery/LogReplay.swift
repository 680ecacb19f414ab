import Document
import Ink
import POSIXKit

/// The drawing that a recovery log describes.
package struct LogReplay {
  /// Whether the log holds all that its edits start from. If not, `fill(from:)` can supply the rest.
  private(set) var hasWholeBaseline = false
  private var sheet: Sheet?
  private var baseline: [Item.ID: Item] = [:]
  /// The last word of the edits on each item that they touch; nil for one that is removed.
  private var edited: [Item.ID: Item?] = [:]
  private var paper: Paper?
  private var liveStroke: (pen: Pen, transform: Transform)?
  private var liveSamples: [Sample] = []
  private var firstFlaw: Flaw?
  private let file: String

  package init(_ bytes: [UInt8], file: String) throws(FileProblem) {
    self.file = file
    do {
      for record in try LogRecords(bytes) {
        switch record {
        case .success(let record): apply(record)
        case .failure(let flaw): firstFlaw = firstFlaw ?? flaw
        }
      }
    } catch {
      throw error.problem(in: file)
    }
  }

  /// Takes the items that the log has not heard of from the drawing that it started with.
  mutating func fill(from earlier: Drawing) {
    sheet = sheet ?? earlier.sheet
    for item in earlier.items where baseline[item.id] == nil { baseline[item.id] = item }
  }

  /// The drawing, with the stroke that was in progress finished where it stopped.
  package var result: ReadResult {
    var sheet = sheet ?? Sheet()
    sheet.paper = paper ?? sheet.paper
    var drawing = sheet.holding(
      baseline.values.filter { edited.index(forKey: $0.id) == nil }
        + edited.values.compactMap { $0 })
    var flaw = firstFlaw
    do {
      if let item = try liveItem() { drawing.apply(Edit(added: [drawing.identified(item)])) }
    } catch {
      flaw = flaw ?? error
    }
    let warning = flaw.map { "\(file): part of the recovery log was left out: \($0.cause)" }
    return ReadResult(drawing: drawing, warnings: warning.map { [$0] } ?? [])
  }

  private mutating func apply(_ record: LogRecord) {
    switch record {
    case .origin: break
    case .sheet(let stored): sheet = stored
    case .baseline(let items, let isLast):
      for item in items { baseline[item.id] = item }
      hasWholeBaseline = isLast
    case .edit(let removed, let added, let newPaper):
      for id in removed { edited.updateValue(nil, forKey: id) }
      for item in added { edited[item.id] = item }
      paper = newPaper ?? paper
      // The log may stop between a finished stroke and the record of its end.
      if let first = liveSamples.first, added.contains(where: { $0.stroke?.samples.first == first })
      {
        apply(.strokeEnd)
      }
    case .strokeStart(let pen, let transform): (liveStroke, liveSamples) = ((pen, transform), [])
    case .samples(let samples):
      liveSamples += samples.filter { $0.position.isFinite && $0.time.isFinite }
    case .strokeEnd: (liveStroke, liveSamples) = (nil, [])
    }
  }

  private func liveItem() throws(Flaw) -> Item? {
    guard let (pen, transform) = liveStroke, !liveSamples.isEmpty else { return nil }
    let length = try Nesting().entering(transform)
      .length(of: liveSamples, pen: pen, curve: Curve(segments: []))
    try Extent(samples: liveSamples.count, inkLength: length).check()
    let item = Item(.stroke(Stroke(samples: liveSamples, pen: pen)), transform: transform)
    try Extent(of: item).check()
    return item
  }
}
