import Document
import Ink

/// The box round the selection, with its handles.
extension Selection {
  /// A part of the box that can be dragged.
  enum Grip: Equatable {
    case body
    /// Clockwise from the top left.
    case corner(Int)

    var cursor: Cursor {
      switch self {
      case .body: .named("move")
      case .corner(let index): .named(index.isMultiple(of: 2) ? "nwse-resize" : "nesw-resize")
      }
    }
  }

  /// A drag cannot make it smaller or larger than this on screen, in units of layout.
  static let sizeRange: ClosedRange<Double> = 4...20_000

  /// The box in a pane's pixels, after `move` on the sheet.
  func frame(in viewport: Viewport, after move: Transform = .identity) -> Rect? {
    guard !isEmpty else { return nil }
    let box = move.then(viewport.transform).apply(bounds)
    return box.expanded(by: 6 * viewport.displayScale).integral
  }

  func grip(at position: Point, in viewport: Viewport) -> Grip? {
    guard let frame = frame(in: viewport) else { return nil }
    let reach = 9 * viewport.displayScale
    if let index = frame.corners.firstIndex(where: { $0.distance(to: position) < reach }) {
      return .corner(index)
    }
    return frame.contains(position) ? .body : nil
  }

  func marks(in viewport: Viewport, after move: Transform) -> [Mark] {
    guard let frame = frame(in: viewport, after: move) else { return [] }
    let width = viewport.displayScale.rounded()
    let corners = frame.expanded(by: width / 2).corners
    return [Mark(path: .polygon(corners), stroke: Mark.accent, width: width)]
      + corners.map { .handle(at: $0, scale: viewport.displayScale) }
  }
}
