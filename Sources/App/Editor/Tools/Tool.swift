import Document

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
