import Document
import Ink

/// What a press on the paper does.
struct Tool: Equatable, Sendable {
  /// Every tool that can be picked. A new one needs its file and a line here.
  static let all: [Tool] = [
    .pen,
    .highlighter,
    .eraser,
    .partEraser,
    .lasso,
    .rectangle,
    .text,
    .pan,
  ]

  let title: String
  let key: Shortcut.Key?
  let icon: Icon
  let cursor: Cursor
  /// How long its key stays in the toolbar as the window narrows.
  var prominence: Prominence = .low
  var usesColor = false
  var keepsSelection = false
  let begin: @Sendable (Board, Press) -> (any Gesture)?

  static func == (a: Tool, b: Tool) -> Bool { a.title == b.title }
}

/// The start of a gesture. The sample is in the pane's pixels.
struct Press {
  let sample: Sample
  let pane: Int
  let modifiers: Modifiers
}

/// One drag, from press to release.
protocol Gesture: AnyObject {
  /// Takes one turn's samples, of which there is at least one.
  func move(through samples: [Sample], on board: Board)
  func finish(on board: Board)
  /// Leaves the drawing as it was before the press.
  func cancel(on board: Board)
  func marks(on board: Board) -> [Mark]
}

extension Gesture {
  func finish(on board: Board) {}
  func cancel(on board: Board) {}
  func marks(on board: Board) -> [Mark] { [] }
}

/// The pointer's picture.
package enum Cursor: Hashable, Sendable {
  /// One from the desktop's theme, by its CSS name.
  case named(String)
  /// An icon, with the point of it that points.
  case icon(Icon, tip: Point)
  case ring(radius: Double)
}
