import Document
import Ink
import Shapes

/// The box and knobs that move, scale, turn and reshape a selection. Places are in a pane's pixels.
package struct Handles {
  /// Corners and sides are counted clockwise, from the top left and from the top.
  package enum Grip: Equatable {
    case body
    case corner(Int)
    case side(Int)
    /// One of a single shape's own handles.
    case point(Int)
    case turn

    package var cursor: Cursor {
      switch self {
      case .body: .named("move")
      case .corner(let index): .named(index.isMultiple(of: 2) ? "nwse-resize" : "nesw-resize")
      case .side(let index): .named(index.isMultiple(of: 2) ? "ns-resize" : "ew-resize")
      case .point: .named("crosshair")
      case .turn: .named("grab")
      }
    }

    fileprivate var reach: Double {
      if case .corner = self { 9 } else { 7 }
    }
  }

  // In units of layout.
  /// A shorter side has no room for a knob between its corners.
  private static let shortestSide: Double = 48
  private static let stalk: Double = 22
  private static let turnIcon: Icon =
    "M15.5 12 C15.5 16.6 8.5 16.6 8.5 12 C8.5 8.6 12.6 7.4 14.8 9.8 M15.2 7.4 L15 10 L12.4 10"

  /// A single shape shows its own handles, and no box.
  package let areOfOneShape: Bool
  private let frame: Rect
  private let scale: Double
  private var knobs: [(grip: Grip, place: Point)] = []

  /// Nil if nothing is selected. `move` is how far a drag has taken the selection on the sheet.
  package init?(of board: ActivityContext, after move: Transform = .identity) {
    guard let frame = board.selection.frame(in: board.viewport, after: move) else { return nil }
    self.frame = frame
    scale = board.viewport.displayScale
    let single = board.selection.count == 1 ? board.selection.items.first?.figure : nil
    let figure = single?.mapPoints(board.viewport.transform.apply)
    areOfOneShape = figure != nil
    let corners = figure?.corners ?? frame.corners
    func hasRoom(side: Int) -> Bool {
      corners[side].distance(to: corners[(side + 1) % 4]) >= Self.shortestSide * scale
    }
    if let figure {
      knobs = figure.handles.enumerated().filter { $0.offset < 4 || hasRoom(side: $0.offset - 4) }
        .map { (.point($0.offset), $0.element) }
      guard figure.kind.isClosed else { return }
    } else {
      knobs = (0..<4).filter(hasRoom).map { (.side($0), (corners[$0] + corners[($0 + 1) % 4]) / 2) }
      knobs += border.enumerated().map { (.corner($0), $1) }
    }
    // At the right, since the selection's bar is above or below.
    let right = max(frame.maxX, Rect(around: corners).maxX)
    var place = Point(x: right + Self.stalk * scale, y: frame.center.y)
    let edge = board.viewport.pane.maxX - 12 * scale
    // Where the pane ends first, it moves in, and down from the side's own knob.
    if place.x > edge, frame.minX < edge { place = Point(x: edge, y: place.y + 24 * scale) }
    knobs.insert((.turn, place), at: 0)
  }

  package func grip(at position: Point) -> Grip? {
    let knob = knobs.first { $0.place.distance(to: position) < $0.grip.reach * scale }
    return knob?.grip ?? (frame.contains(position) ? .body : nil)
  }

  package var box: Mark {
    Mark(path: .polygon(border), stroke: Mark.accent, width: scale.rounded())
  }

  /// While the board is busy, only the box and its corners show.
  package func marks(isIdle: Bool) -> [Mark] {
    (areOfOneShape ? [] : [box])
      + knobs.reversed().flatMap { grip, place -> [Mark] in
        switch grip {
        case .corner: [.handle(at: place, scale: scale)]
        case .point(0..<4) where isIdle: [.handle(at: place, scale: scale)]
        case .point where isIdle, .side where isIdle: [.handle(at: place, scale: 0.8 * scale)]
        case .turn where isIdle: turnMarks(at: place)
        default: []
        }
      }
  }

  /// The corners of the box's line, which then lies on whole pixels.
  private var border: [Point] { frame.expanded(by: scale.rounded() / 2).corners }

  private func turnMarks(at place: Point) -> [Mark] {
    let toPane = Transform(scale: scale, offset: place - Point(x: 12, y: 12) * scale)
    let arrow = Self.turnIcon.path.map { $0.applying(toPane) }
    return [
      Mark(
        path: .circle(center: place, radius: 8 * scale), fill: .white, stroke: Mark.accent,
        width: scale),
      Mark(path: arrow, stroke: Mark.accent, width: 1.25 * scale),
    ]
  }
}
