import Document
import Ink
import Shapes

/// The knobs that turn, stretch and reshape a board's selection. Places are in a pane's pixels.
struct Handles {
  enum Grip: Equatable {
    /// One of a single shape's own handles.
    case point(Int)
    /// Clockwise from the top.
    case side(Int)
    case turn

    var cursor: Cursor {
      switch self {
      case .point: .named("crosshair")
      case .side(let index): .named(index.isMultiple(of: 2) ? "ns-resize" : "ew-resize")
      case .turn: .named("grab")
      }
    }
  }

  // In units of layout.
  private static let reach: Double = 7
  /// A shorter side has no room for a knob between its corners.
  private static let shortestSide: Double = 48
  private static let stalk: Double = 22

  /// Whether they take the place of the selection's box, as they do for a single shape.
  private(set) var replaceBox = false
  private var knobs: [(grip: Grip, place: Point)] = []
  private let scale: Double

  init(of board: Board) {
    scale = board.viewport.displayScale
    guard let frame = board.selection.frame(in: board.viewport) else { return }
    let single = board.selection.count == 1 ? board.selectedItems.first?.figure : nil
    let figure = single?.mapPoints(board.viewport.transform.apply)
    let corners = figure?.corners ?? frame.corners
    func hasRoom(side: Int) -> Bool {
      corners[side].distance(to: corners[(side + 1) % 4]) >= Self.shortestSide * scale
    }
    if let figure {
      replaceBox = true
      knobs = figure.handles.enumerated().filter { $0.offset < 4 || hasRoom(side: $0.offset - 4) }
        .map { (.point($0.offset), $0.element) }
      guard figure.kind.isClosed else { return }
    } else {
      knobs = (0..<4).filter(hasRoom).map { (.side($0), (corners[$0] + corners[($0 + 1) % 4]) / 2) }
    }
    // At the right, since the selection's bar is above or below.
    let right = max(frame.maxX, Rect(around: corners).maxX)
    var place = Point(x: right + Self.stalk * scale, y: frame.center.y)
    let edge = board.viewport.pane.maxX - 12 * scale
    // Where the pane ends first, it moves in, and down from the side's own knob.
    if place.x > edge, frame.minX < edge { place = Point(x: edge, y: place.y + 24 * scale) }
    knobs.append((.turn, place))
  }

  func grip(at position: Point) -> Grip? {
    knobs.first { $0.place.distance(to: position) < Self.reach * scale }?.grip
  }

  var marks: [Mark] {
    knobs.flatMap { grip, place -> [Mark] in
      switch grip {
      case .point(let index): return [.handle(at: place, scale: index < 4 ? scale : 0.8 * scale)]
      case .side: return [.handle(at: place, scale: 0.8 * scale)]
      case .turn:
        let arrow: Icon =
          "M15.5 12 C15.5 16.6 8.5 16.6 8.5 12 C8.5 8.6 12.6 7.4 14.8 9.8 M15.2 7.4 L15 10 L12.4 10"
        let toPane = Transform(scale: scale, offset: place - Point(x: 12, y: 12) * scale)
        return [
          Mark(
            path: .circle(center: place, radius: 8 * scale), fill: .white, stroke: Mark.accent,
            width: scale),
          Mark(
            path: arrow.path.map { $0.applying(toPane) }, stroke: Mark.accent, width: 1.25 * scale),
        ]
      }
    }
  }

  /// What a press on one of the knobs begins.
  static func gesture(for press: Press, on board: Board) -> (any Gesture)? {
    switch Handles(of: board).grip(at: press.sample.position) {
    case .point(let index): ReshapeGesture(handle: index, from: press, on: board)
    case .side(let index): WarpGesture(stretching: index, from: press, on: board)
    case .turn: WarpGesture(turningFrom: press, on: board)
    case nil: nil
    }
  }
}
