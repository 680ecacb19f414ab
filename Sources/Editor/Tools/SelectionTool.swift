import Document
import Ink

extension Tool {
  static let lasso: Tool = selecting(
    "Select with a lasso", key: "s", prominence: .high,
    icon:
      """
      M7 15 C1 12.5 3 4 12.5 4 C23.5 4 23.5 16.2 12.5 16.2 Q11.5 16.2 10.5 16.1 O8.3 16.2 2 M8 \
      18.3 Q8.3 20.5 6 21.5
      """
  ) { $0 }

  static let rectangle: Tool = selecting(
    "Select with a rectangle", key: "r", prominence: .medium,
    icon:
      """
      M4 8 L4 5 L7 5 M10.5 5 L13.5 5 M17 5 L20 5 L20 8 M20 11 L20 13 M20 16 L20 19 L17 19 M13.5 \
      19 L10.5 19 M7 19 L4 19 L4 16 M4 13 L4 11
      """
  ) { Rect($0[0], $0[$0.count - 1]).corners }

  /// `outline` turns the pointer's way into the corners of a loop.
  private static func selecting(
    _ title: String, key: Shortcut.Key, prominence: Prominence, icon: Icon,
    outline: @escaping @Sendable ([Point]) -> [Point]
  ) -> Tool {
    Tool(
      title: title, key: key, icon: icon, cursor: .named("crosshair"), prominence: prominence,
      keepsSelection: true
    ) { board, press in
      let (position, adds) = (press.sample.position, press.modifiers.contains(.shift))
      if !adds, let grip = board.grip(at: position) {
        return DragGesture(grip, from: position, on: board)
      }
      if !adds { board.selection = [] }
      return LoopGesture(way: [position], outline: outline)
    }
  }
}

/// A part of the selection's box that can be dragged.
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

extension Board {
  func grip(at position: Point) -> Grip? {
    guard let frame = selectionFrame else { return nil }
    let reach = 9 * viewport.displayScale
    if let index = frame.corners.firstIndex(where: { $0.distance(to: position) < reach }) {
      return .corner(index)
    }
    return frame.contains(position) ? .body : nil
  }

  var selectionMarks: [Mark] {
    guard let frame = selectionFrame else { return [] }
    let scale = viewport.displayScale
    let width = scale.rounded()
    let corners = frame.expanded(by: width / 2).corners
    return [Mark(path: .polygon(corners), stroke: Mark.accent, width: width)]
      + corners.map {
        Mark(
          path: .circle(center: $0, radius: 4.5 * scale), fill: .white, stroke: Mark.accent,
          width: 1.5 * scale)
      }
  }
}

/// Selects what a loop encloses, or the topmost item under a click.
private final class LoopGesture: Gesture {
  /// In units of layout.
  private static let clickReach: Double = 5

  private var way: [Point]
  private let outline: ([Point]) -> [Point]

  init(way: [Point], outline: @escaping ([Point]) -> [Point]) {
    (self.way, self.outline) = (way, outline)
  }

  func move(through samples: [Sample], on board: Board) {
    for sample in samples where sample.position.distance(to: way[way.count - 1]) >= 2 {
      way.append(sample.position)
    }
  }

  func finish(on board: Board) {
    let loop = Loop(corners: outline(way).map(board.sheetPoint))
    let reach = board.sheetLength(Self.clickReach)
    let near = board.items(in: loop.bounds.expanded(by: reach), shownBy: board.currentPane)
    guard max(loop.bounds.width, loop.bounds.height) < reach else {
      return board.selection.formUnion(near.filter(loop.encloses).map(\.id))
    }
    let click = Sweep(from: loop.bounds.center, to: loop.bounds.center, radius: reach)
    // A signature is mostly gaps, so anywhere in its box will do.
    if let item = near.last(where: { $0.stroke == nil || click.touches($0) }) {
      board.selection.formSymmetricDifference([item.id])
    }
  }

  func marks(on board: Board) -> [Mark] {
    let scale = board.viewport.displayScale
    return [
      Mark(
        path: .polygon(outline(way)), fill: Mark.accent.withOpacity(0.07), stroke: Mark.accent,
        width: scale, dashes: [4 * scale])
    ]
  }
}

/// Moves the selection, or scales it from the opposite corner.
private final class DragGesture: Gesture {
  /// The selection cannot be made smaller or larger than this on screen, in units of layout.
  private static let sizeRange: ClosedRange<Double> = 4...20_000

  private let grip: Grip
  private let start: Point
  private let items: [Item]
  /// Keeps every item at a scale that a saved drawing can hold.
  private let scaleRange: ClosedRange<Double>

  init(_ grip: Grip, from position: Point, on board: Board) {
    (self.grip, start, items) = (grip, position, board.selectedItems)
    let scales = items.ungrouped.map(\.transform.scale)
    scaleRange = min(1e-4 / (scales.min() ?? 1), 1)...max(1e4 / (scales.max() ?? 1), 1)
    board.floating = Floating(items)
    board.hide(items)
  }

  func move(through samples: [Sample], on board: Board) {
    guard let position = samples.last?.position else { return }
    // Whole pixels, so that the ink need not be redrawn as it moves.
    let step = (position - start).rounded / board.viewport.transform.scale
    guard case .corner(let index) = grip else {
      board.floating?.transform = Transform(offset: step)
      return
    }
    let corners = board.selectionBounds.corners
    let anchor = corners[(index + 2) % 4]
    let diagonal = corners[index] - anchor
    guard diagonal.length > 0 else { return }
    let size = (diagonal + step).dot(diagonal.normalized) * board.viewport.zoom
    let scale = board.sheetLength(size.clamped(to: Self.sizeRange)) / diagonal.length
    board.floating?.transform = Transform(scale: scale.clamped(to: scaleRange), about: anchor)
  }

  func finish(on board: Board) {
    let transform = board.floating?.transform ?? .identity
    cancel(on: board)
    if transform != .identity { board.replace(items) { $0.applying(transform) } }
  }

  func cancel(on board: Board) {
    board.floating = nil
    board.hide([])
  }
}
