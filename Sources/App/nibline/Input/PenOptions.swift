import Document
import Formats
import Ink
import POSIXKit

extension Option {
  static let color: Option = Option("color", value: "CSS", "The colour of all the ink")
  static let penWidth: Option = Option(
    "pen-width", value: "PX", "The width of every stroke at half pressure")
}

extension Arguments {
  func color(_ option: Option) throws(UsageError) -> Color? {
    try value(option, expecting: "a CSS colour such as navy or #1a5fb4") { Color(css: $0) }
  }

  /// Reads `input` as `--algorithm`, `--set`, `--color` and `--pen-width` change it.
  func restyledDrawing(from input: InkInput) throws -> Drawing {
    var style = Restyling(
      color: try color(.color), width: try number(.penWidth, in: Limits.penWidth))
    // A trace is read with its final pen, so that it is smoothed only once. A `--set` that does
    // not suit the default smoother may yet suit those of a drawing.
    var pen = Pen(smoothing: has(.algorithm) ? try smoothing() : (try? smoothing()) ?? .standard)
    pen.nib.width = style.width ?? pen.nib.width
    let result = try input.read(pen: pen, password: password)
    let drawing = result.drawing
    guard [.algorithm, .set, .color, .penWidth].contains(where: has) else { return drawing }

    let items = drawing.items
    if !result.hasStoredCurves {
      // Now a `--set` that did not suit is an error after all.
      _ = try smoothing()
    } else if has(.algorithm) || has(.set) {
      for stroke in items.ungrouped.compactMap(\.stroke) {
        let own = stroke.pen.smoothing
        style.smoothings[own] = try style.smoothings[own] ?? smoothing(or: own)
      }
    }
    let restyled = try showingProgress("Restyling") { [style] progress in
      try parallelMap(items, progress: progress) { style.applied(to: $0) }
    }
    return drawing.with(items: restyled)
  }
}

/// Changes to every pen in a drawing.
private struct Restyling {
  let color: Color?
  /// On the sheet, however the stroke has been scaled.
  let width: Double?
  /// Strokes with one of these smoothers are smoothed again, with its replacement.
  var smoothings: [Smoothing: Smoothing] = [:]

  func applied(to item: Item, scale outerScale: Double = 1) -> Item {
    let scale = outerScale * item.transform.scale
    var item = item
    switch item.content {
    case .stroke(let stroke): item.content = .stroke(applied(to: stroke, scale: scale))
    case .group(let members): item.content = .group(members.map { applied(to: $0, scale: scale) })
    case .lettering(var lettering):
      lettering.color = color ?? lettering.color
      item.content = .lettering(lettering)
    case .pieces(let pieces): item.content = .pieces(pieces.map { applied(to: $0, scale: scale) })
    case .shape(var shape):
      if let color {
        shape = shape.recolored(color)
        shape.pen.color = color
      }
      shape.pen.nib.width = width.map { $0 / scale } ?? shape.pen.nib.width
      item.content = .shape(shape)
    case .picture: break
    }
    return item
  }

  private func applied(to stroke: Stroke, scale: Double) -> Stroke {
    var stroke = stroke.with(width: width.map { $0 / scale } ?? stroke.pen.nib.width)
    stroke.pen.color = color ?? stroke.pen.color
    return smoothings[stroke.pen.smoothing].map(stroke.resmoothed) ?? stroke
  }
}
