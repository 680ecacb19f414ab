/// What a press on the paper does.
package struct Tool: Equatable, Sendable {
  package struct ID: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
    package let description: String

    package init(stringLiteral word: String) {
      description = word
    }
  }

  /// What the board and the pointer need to know of a tool.
  package enum Kind: Sendable {
    case marking
    /// It keeps the selection, which has handles while it is in hand.
    case selecting
    /// A pen's eraser end uses it, while it is in hand.
    case erasing
    /// A drag moves the view, and `begin` is never called.
    case panning
    /// A stylus presses the widgets on the paper, where it would otherwise write through them.
    case typing
  }

  package let id: ID
  package let title: Wording
  package let shortcut: Shortcut
  package let icon: Icon
  package let cursor: Cursor
  package let kind: Kind
  /// Choosing a colour leaves it in hand.
  package let usesColor: Bool
  /// Gives what the board does from this press on, if anything.
  package let begin: @Sendable (ActivityContext, Press) -> (any Activity)?

  package init(
    id: ID, title: Wording, shortcut: Shortcut, icon: Icon, cursor: Cursor, kind: Kind = .marking,
    usesColor: Bool = false, begin: @escaping @Sendable (ActivityContext, Press) -> (any Activity)?
  ) {
    self.id = id
    self.title = title
    self.shortcut = shortcut
    self.icon = icon
    self.cursor = cursor
    self.kind = kind
    self.usesColor = usesColor
    self.begin = begin
  }

  package static func == (a: Tool, b: Tool) -> Bool { a.id == b.id }
}

/// The tools that a board takes up by itself.
package struct DefaultTools: Sendable {
  /// In hand when a drawing is opened.
  package let first: Tool
  /// For when something is selected.
  let selector: Tool
  /// For a pen's eraser end.
  package let eraser: Tool

  package init(first: Tool, selector: Tool, eraser: Tool) {
    self.first = first
    self.selector = selector
    self.eraser = eraser
  }
}
