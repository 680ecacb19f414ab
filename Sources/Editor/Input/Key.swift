import Ink

/// A key of the keyboard.
package enum Key: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
  /// In lower case, and Latin whatever the keyboard layout.
  case character(Character)
  case function(Int)
  case escape, enter, tab, space, backspace, delete
  case left, right, up, down, home, end, pageUp, pageDown

  package init(extendedGraphemeClusterLiteral value: Character) {
    self = .character(value)
  }

  /// Where an arrow key points.
  var direction: Point? {
    switch self {
    case .left: Point(x: -1, y: 0)
    case .right: Point(x: 1, y: 0)
    case .up: Point(x: 0, y: -1)
    case .down: Point(x: 0, y: 1)
    default: nil
    }
  }

  var title: Wording {
    switch self {
    case .character(let character): Wording(verbatim: character.uppercased())
    case .function(let number): Wording(verbatim: "F\(number)")
    case .escape: tr("Esc")
    case .enter: tr("Enter")
    case .tab: tr("Tab")
    case .space: tr("Space")
    case .backspace: tr("Backspace")
    case .delete: tr("Delete")
    case .left: tr("Left")
    case .right: tr("Right")
    case .up: tr("Up")
    case .down: tr("Down")
    case .home: tr("Home")
    case .end: tr("End")
    case .pageUp: tr("Page Up")
    case .pageDown: tr("Page Down")
    }
  }
}
