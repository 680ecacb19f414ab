import Document
import Ink

/// One pane: the drawing through one smoother, and the stroke in progress.
package final class ScribbleView: Scribblable {
  /// What the pane's pixels have to catch up with.
  package enum Change: Equatable {
    case added(Item)
    case liveFinished(Item)
    case liveCancelled
    case area(Rect)
    case everything
  }

  /// Nil shows each stroke as it was drawn.
  package internal(set) var smoothing: Smoothing? {
    didSet { if smoothing != oldValue { forgetCurves() } }
  }
  /// Only one sample in this many is smoothed.
  var thinning: Int = 1 {
    didSet { if thinning != oldValue { forgetCurves() } }
  }
  /// Where the paper is, in whole pixels of the window.
  package internal(set) var frame: Rect = Rect(width: 1, height: 1)
  package var changes: [Change] = []
  /// Set when the stroke in progress has grown; whoever paints it clears this.
  package var hasNewInk = false

  /// The pen of the stroke in progress, and its way from samples to the sheet.
  package private(set) var pen = Pen()
  package private(set) var strokeTransform: Transform = .identity
  private var builder: StrokeBuilder?
  private var sampleCount: Int = 0
  private var skippedSample: Sample?
  private(set) var finishedStroke: Stroke?

  /// Curves made for this pane alone, which are never saved.
  private var derived: [Item.ID: Item.Content] = [:]
  /// How far a derived curve may lie outside its stroke's own box, on the sheet.
  private(set) var overshoot: Double = 16

  init(smoothing: Smoothing?) {
    self.smoothing = smoothing
  }

  package var isScribbling: Bool { builder != nil }
  package var settled: [Segment] { builder?.settled ?? [] }
  var liveSamples: [Sample] { builder?.samples ?? [] }
  package func tail() -> [Segment] { builder?.tail() ?? [] }

  /// Chooses the pen for the next stroke. A pane with a smoother of its own uses that.
  func take(_ pen: Pen, transform: Transform) {
    (self.pen, strokeTransform) = (pen, transform)
    self.pen.smoothing = smoothing ?? pen.smoothing
  }

  package func beginScribble(_ sample: Sample) {
    cancelScribble()
    builder = StrokeBuilder(smoothing: pen.smoothing, nib: pen.nib)
    (sampleCount, skippedSample) = (0, nil)
    appendScribble([sample])
  }

  package func appendScribble(_ samples: [Sample]) {
    for sample in samples {
      skippedSample = sampleCount.isMultiple(of: thinning) ? nil : sample
      if skippedSample == nil { builder?.append(contentsOf: CollectionOfOne(sample)) }
      sampleCount += 1
    }
    hasNewInk = true
  }

  package func endScribble() {
    if let skippedSample { builder?.append(contentsOf: CollectionOfOne(skippedSample)) }
    guard let curve = builder?.finish() else { return }
    finishedStroke = Stroke(samples: liveSamples, pen: pen, curve: curve)
    builder = nil
  }

  package func clearScribble() {
    cancelScribble()
    forgetCurves()
  }

  func cancelScribble() {
    if builder != nil { changes.append(.liveCancelled) }
    builder = nil
  }

  /// Shows the stroke just finished as this pane's view of `item`.
  func adoptFinishedStroke(as item: Item) {
    guard let stroke = finishedStroke else { return }
    finishedStroke = nil
    if needsOwnCurve(for: item) { remember(.stroke(stroke), for: item) }
    changes.append(.liveFinished(shown(item)))
  }

  /// The pane's own pixels.
  package var bounds: Rect { Rect(width: frame.width, height: frame.height) }

  /// Smooths no more than fits in a turn, and marks `area` as changed if that leaves some out.
  func shownSoFar(_ items: [Item], in area: Rect) -> [Item] {
    var (samplesLeft, isWhole) = (2000, true)
    defer { if !isWhole { changes.append(.area(area)) } }
    return items.map { item in
      guard needsOwnCurve(for: item), derived[item.id] == nil else { return shown(item) }
      isWhole = samplesLeft > 0
      samplesLeft -= item.stroke?.samples.count ?? 0
      return isWhole ? shown(item) : item
    }
  }

  /// `item` as this pane shows it. One that is not yet in the drawing is shown as it is.
  package func shown(_ item: Item) -> Item {
    guard let smoothing, item.id != 0, needsOwnCurve(for: item) else { return item }
    if derived[item.id] == nil {
      remember(item.derived(with: smoothing, thinning: thinning).content, for: item)
    }
    var shown = item
    shown.content = derived[item.id] ?? item.content
    return shown
  }

  /// Catches up with an edit. `isOnTop` says that it only adds, above everything else.
  func reflect(_ edit: Edit, isOnTop: Bool) {
    let manyItems = 64
    if isOnTop, edit.added.count <= manyItems {
      changes += edit.added.map { .added(shown($0)) }
    } else {
      for item in edit.removed { derived[item.id] = nil }
      invalidate(edit.removed + edit.added)
    }
  }

  func invalidate(_ items: [Item]) {
    let margin = smoothing == nil ? 0 : overshoot
    let areas = items.count > 16 ? [items.bounds] : items.map(\.bounds)
    changes += areas.map { .area($0.expanded(by: margin)) }
  }

  private func needsOwnCurve(for item: Item) -> Bool {
    smoothing.map { item.needsDeriving(with: $0, thinning: thinning) } ?? false
  }

  private func remember(_ content: Item.Content, for item: Item) {
    derived[item.id] = content
    let box = Item(content, transform: item.transform).bounds
    while !item.bounds.expanded(by: overshoot).contains(box), overshoot.isFinite {
      overshoot *= 2
      changes.append(.everything)
    }
  }

  private func forgetCurves() {
    derived = [:]
    changes.append(.everything)
  }
}
