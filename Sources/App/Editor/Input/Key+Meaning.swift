import Controls
import Ink

extension Key {
  /// Where an arrow key points.
  package var direction: Point? {
    switch self {
    case .left: Point(x: -1, y: 0)
    case .right: Point(x: 1, y: 0)
    case .up: Point(x: 0, y: -1)
    case .down: Point(x: 0, y: 1)
    default: nil
    }
  }

  package var title: Wording {
    switch self {
    case .character(let character): Wording(verbatim: character.uppercased())
    case .function(let number): Wording(verbatim: "F\(number)")
    case .escape: tr("Esc", context: "key")
    case .enter: tr("Enter", context: "key")
    case .tab: tr("Tab", context: "key")
    case .space: tr("Space", context: "key")
    case .backspace: tr("Backspace", context: "key")
    case .delete: tr("Delete", context: "key")
    case .left: tr("Left", context: "key")
    case .right: tr("Right", context: "key")
    case .up: tr("Up", context: "key")
    case .down: tr("Down", context: "key")
    case .home: tr("Home", context: "key")
    case .end: tr("End", context: "key")
    case .pageUp: tr("Page Up", context: "key")
    case .pageDown: tr("Page Down", context: "key")
    }
  }
}
