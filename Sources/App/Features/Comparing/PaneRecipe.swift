import Comparing
import Document
import Editor
import Ink
import Lab
import POSIXKit

/// How a pane makes its own curve from a stroke's samples.
struct PaneRecipe: CurveSource, Equatable {
  /// A long stroke can be cancelled after each run of this many samples.
  private static let samplesAtOnce: Int = 4096

  let contender: Contender
  var feed = Feed()
  /// Counts reloads, after which the same command may draw otherwise.
  var edition: Int = 0

  /// Nil for an external smoother.
  var smoothing: Smoothing? { contender.smoothing }
  var thinning: Int { feed.thinning }
  /// Whether the ink that follows the pen is the pane's curve at lift.
  var keepsLiveInk: Bool { !isExternal && feed.device == nil }

  /// Whether the pane shows `item` otherwise than it is stored.
  func changes(_ item: Item) -> Bool {
    item.stroke.map { feed.changes(item) || $0.pen.smoothing != smoothing } ?? false
  }

  /// Whether that could be seen with the sheet at `scale`. Built-in smoothers differ by a few of a
  /// stroke's own pixels, so far enough out the stored curve will do, and saves gigabytes.
  func isWorthApplying(to item: Item, at scale: Double) -> Bool {
    isExternal || feed.changes(item) || item.transform.scale * scale >= 1 / 16
  }

  func isSame(as other: any CurveSource) -> Bool { self == other as? PaneRecipe }

  func sketch(of item: Item) -> Item { sketch(of: item, progress: Progress()) }

  /// What can be made without waiting. For an external smoother that is only faint straight lines.
  func sketch(of item: Item, progress: Progress) -> Item {
    guard var pen = item.stroke?.pen, changes(item) else { return item }
    pen.smoothing = smoothing ?? .simple
    if isExternal { pen.color = pen.color.withOpacity(0.25 * pen.color.opacity) }
    let samples = feed.samples(of: item)
    var builder = StrokeBuilder(smoothing: pen.smoothing, nib: pen.nib)
    for start in stride(from: 0, to: samples.count, by: Self.samplesAtOnce) {
      guard !progress.isCancelled else { return item }
      builder.append(contentsOf: samples[start...].prefix(Self.samplesAtOnce))
    }
    var derived = item
    derived.content = .stroke(Stroke(samples: samples, pen: pen, curve: builder.finish()))
    return derived
  }

  /// Each item with the pane's curve. It blocks, and may run an external smoother's command.
  func applied(to items: [Item], progress: Progress) throws -> [Item] {
    guard case .external(let external) = contender else {
      return try progress.unlessCancelled {
        try parallelMap(items, progress: progress) { sketch(of: $0, progress: progress) }
      }
    }
    let places = items.indices.filter { changes(items[$0]) }
    let strokes = places.map { feed.samples(of: items[$0]) }
    let lines = try ExternalRun(of: external, on: strokes).lines(progress: progress)
    var derived = items
    for (index, place) in places.enumerated() {
      guard let pen = items[place].stroke?.pen else { continue }
      derived[place].content = .stroke(
        Stroke(along: lines[index], samples: strokes[index], pen: pen))
    }
    return derived
  }
}

extension PaneCurves {
  var recipe: PaneRecipe? { source as? PaneRecipe }
}

extension ScribbleView {
  var recipe: PaneRecipe? { curves.recipe }
}
