import Document
import Ink

/// What a press on the paper does.
struct Tool: Equatable, Sendable {
  struct ID: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
    let description: String

    init(stringLiteral word: String) {
      description = word
    }
  }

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

  let id: ID
  let title: Wording
  let key: Key
  let icon: Icon
  let cursor: Cursor
  /// How long its button stays in the toolbar as the window narrows. Nil has it in the menu only.
  var prominence: Prominence? = .low
  var usesColor = false
  var keepsSelection = false
  /// Gives what the board does from this press on.
  let begin: @Sendable (Board, Press) -> Activity

  static func == (a: Tool, b: Tool) -> Bool { a.id == b.id }
}

/// The start of a gesture. The sample is in the pane's pixels.
struct Press {
  let sample: Sample
  let pane: Int
  let device: Pointer.Kind
  let modifiers: Modifiers
  /// 2 for the second press of a double click.
  let clicks: Int
}

/// One drag, from press to release.
protocol Gesture: AnyObject {
  /// Items that it carries. The panes leave them out meanwhile.
  var floating: Floating? { get }
  /// Takes one turn's samples, of which there is at least one.
  func move(through samples: [Sample], on board: Board)
  func finish(on board: Board)
  /// Leaves the drawing as it was before the press.
  func cancel(on board: Board)
  func marks(on board: Board) -> [Mark]
}

extension Gesture {
  var floating: Floating? { nil }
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
