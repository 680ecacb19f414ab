import Document
import Formats
import Ink

/// Work that the editor hands to its owner, because it needs files, the display or a thread.
package enum Effect {
  case new
  /// Nil asks the user which.
  case open(path: String?)
  case save(choosingName: Bool)
  case export(Snapshot, as: FileFormat, WriteOptions)
  case quit
  case copy(Snapshot)
  case pasteInk
  case pasteText
  /// The result goes to `Editor.show(figures:for:)`.
  case measure(FigureRequest)
  /// The result goes to `Editor.apply(_:for:)`.
  case resmooth(Resmoothing)
  case signature(SignatureRequest)
}

/// Items as one pane shows them. Their curves are made on request, on any thread.
package struct Snapshot: Sendable {
  let items: [Item]
  let smoothing: Smoothing?
  let thinning: Int

  package var bounds: Rect { items.bounds }

  /// Thinning is only for show, so a format that holds strokes gets every sample.
  package func drawing(for format: FileFormat) -> Drawing {
    let thinning = format.read == nil ? thinning : 1
    return Drawing(
      items: items.map { item in
        smoothing.map { item.derived(with: $0, thinning: thinning) } ?? item
      })
  }
}

extension Item {
  func needsDeriving(with smoothing: Smoothing, thinning: Int) -> Bool {
    stroke.map { thinning > 1 || $0.pen.smoothing != smoothing } ?? false
  }

  /// A stroke's samples, thinned, through a pane's smoother. Other items are as they are.
  func derived(with smoothing: Smoothing, thinning: Int) -> Item {
    guard let stroke, needsDeriving(with: smoothing, thinning: thinning) else { return self }
    var (item, pen) = (self, stroke.pen)
    pen.smoothing = smoothing
    item.content = .stroke(
      Stroke(samples: stroke.samples.thinned(keepingEvery: thinning), pen: pen))
    return item
  }
}
