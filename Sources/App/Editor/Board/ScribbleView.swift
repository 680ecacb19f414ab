import Document
import Ink

/// One pane: the drawing through one smoother, and the stroke in progress.
package final class ScribbleView: Scribblable {
  /// An edit with no more samples than this gets its curves at once. `CurveMaker` does the rest.
  private static let fewSamples: Int = 2000

  let id = Serial()
  /// Where the paper is, in whole pixels of the window.
  var frame: Rect = Rect(width: 1, height: 1)
  private(set) var curves = PaneCurves()
  /// Grows whenever the pane may have come to lack some curves.
  private(set) var gapCount: Int = 0
  /// The pen of the stroke in progress, and its way from samples to the sheet.
  private(set) var pen = Pen()
  private(set) var strokeTransform: Transform = .identity
  private(set) var finishedStroke: Stroke?

  private var builder: StrokeBuilder?
  private var lead = Lead()
  private var sampleCount: Int = 0
  private var skippedSample: Sample?
  /// What has happened since the last frame.
  private var changes: [PaneFrame.Change] = []
  private var hasNewInk = false

  var recipe: PaneRecipe? { curves.recipe }
  var isScribbling: Bool { builder != nil }
  var liveSamples: [Sample] { builder?.samples ?? [] }
  /// The pane's own pixels.
  var bounds: Rect { Rect(width: frame.width, height: frame.height) }

  func follow(_ recipe: PaneRecipe?) {
    guard recipe != self.recipe else { return }
    if recipe == nil { curves = PaneCurves() }
    curves.recipe = recipe
    gapCount += 1
    changes.append(.everything)
  }

  // MARK: The stroke in progress

  /// Chooses the pen for the next stroke. A pane with a smoother of its own uses that.
  func take(_ pen: Pen, transform: Transform) {
    self.pen = pen
    self.pen.smoothing = recipe?.smoothing ?? pen.smoothing
    strokeTransform = transform
  }

  package func beginScribble(_ sample: Sample) {
    cancelScribble()
    builder = StrokeBuilder(
      smoothing: recipe?.isExternal == true ? .simple : pen.smoothing, nib: pen.nib)
    sampleCount = 0
    skippedSample = nil
    appendScribble([sample])
  }

  package func appendScribble(_ samples: [Sample]) {
    let thinning = recipe?.feed.thinning ?? 1
    for sample in samples {
      skippedSample = sampleCount.isMultiple(of: thinning) ? nil : sample
      if skippedSample == nil { builder?.append(sample) }
      sampleCount += 1
    }
    hasNewInk = true
  }

  /// The same for a real pen, some of whose samples may wait behind a ``Lead``.
  func followPen(through samples: [Sample]) {
    for sample in samples {
      if let line = lead.extend(to: sample) {
        changes.append(.liveExtended(line))
      } else {
        appendScribble(lead.release())
      }
    }
  }

  package func endScribble() {
    appendScribble(lead.release())
    if let skippedSample { builder?.append(skippedSample) }
    guard let curve = builder?.finish() else { return }
    finishedStroke = Stroke(samples: liveSamples, pen: pen, curve: curve)
    builder = nil
  }

  package func clearScribble() {
    cancelScribble()
    let recipe = recipe
    curves = PaneCurves()
    curves.recipe = recipe
    gapCount += 1
    changes.append(.everything)
  }

  func cancelScribble() {
    if builder != nil { changes.append(.liveCancelled) }
    builder = nil
    lead = Lead()
  }

  /// Shows the stroke just finished as this pane's view of `item`.
  func adoptFinishedStroke(as item: Item) {
    guard let stroke = finishedStroke.take() else { return }
    if let recipe, !recipe.keepsLiveInk {
      makeCurves(of: [item], by: recipe)
      changes.append(.liveCancelled)
      return invalidate([item.bounds])
    }
    if recipe?.changes(item) == true { curves.remember(SharedContent(.stroke(stroke)), for: item) }
    changes.append(.liveFinished(curves.shown(item)))
  }

  // MARK: Finished ink

  /// Catches up with an edit. `isOnTop` says that it only adds, above everything else.
  func reflect(_ edit: Edit, isOnTop: Bool, changing areas: [Rect]) {
    if let recipe { makeCurves(of: edit.added, by: recipe) }
    let manyItems = 64
    if isOnTop, edit.added.count <= manyItems {
      changes += edit.added.map { .added(curves.shown($0)) }
    } else {
      invalidate(areas)
    }
  }

  /// Takes curves that were made elsewhere.
  func adopt(_ made: [(item: Item, content: SharedContent)], isSketch: Bool) {
    for (item, content) in made { curves.remember(content, for: item, isSketch: isSketch) }
    changes += made.map(\.item).areas.map { .refined($0.expanded(by: curves.margin)) }
  }

  func invalidate(_ areas: [Rect]) {
    changes += areas.map { .area($0.expanded(by: curves.margin)) }
  }

  func ink(of drawing: Drawing, without hidden: Selection = Selection()) -> ShownInk {
    ShownInk(drawing: drawing, hidden: hidden, curves: curves)
  }

  /// Hands on what has happened since the last frame, and starts afresh.
  func takeFrame(of ink: ShownInk, wantsLiveInk: Bool) -> PaneFrame {
    let isNew = exchange(&hasNewInk, with: false)
    var live: LiveInk?
    if isNew || wantsLiveInk, let tail = builder?.tail(), let settled = builder?.settled {
      live = LiveInk(
        isNew: isNew, settled: settled, tail: tail, samples: liveSamples,
        transform: strokeTransform, color: pen.color)
      // A pane that is compared shows only what its smoother does.
      if recipe == nil { lead.start(after: tail, endingOn: liveSamples.last) }
    }
    return PaneFrame(
      id: id, frame: frame, isCompared: recipe != nil, ink: ink,
      changes: exchange(&changes, with: []), live: live)
  }

  private func makeCurves(of items: [Item], by recipe: PaneRecipe) {
    guard items.count <= Self.fewSamples else {
      gapCount += 1
      return
    }
    var room = Self.fewSamples
    for item in items where curves.lacks(item) {
      room -= item.stroke?.sampleCount ?? 0
      guard room >= 0 else {
        gapCount += 1
        return
      }
      curves.remember(recipe.sketch(of: item).shared, for: item, isSketch: recipe.isExternal)
      if recipe.isExternal { gapCount += 1 }
    }
  }
}

extension [Item] {
  /// The boxes to repaint for these items: one each for a few, and one round them all for many.
  var areas: [Rect] { count > 16 ? [bounds] : map(\.bounds) }
}
