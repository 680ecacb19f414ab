/// A key with its modifiers.
package struct Shortcut: Hashable, Sendable, CustomStringConvertible {
  package enum Key: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
    /// In lower case, and Latin whatever the keyboard layout.
    case character(Character)
    case function(Int)
    case escape, enter, tab, space, backspace, delete
    case left, right, up, down, home, end, pageUp, pageDown

    package init(extendedGraphemeClusterLiteral value: Character) {
      self = .character(value)
    }
  }

  package let key: Key
  package let modifiers: Modifiers

  package init(_ key: Key, _ modifiers: Modifiers = []) {
    self.key = key
    // Which symbols and digits need Shift depends on the layout, so it is not in their name.
    if case .character(let character) = key, !character.isLetter {
      self.modifiers = modifiers.subtracting(.shift)
    } else {
      self.modifiers = modifiers
    }
  }

  static func control(_ key: Key) -> Shortcut { Shortcut(key, .control) }
  static func controlShift(_ key: Key) -> Shortcut { Shortcut(key, [.control, .shift]) }

  package var description: String {
    let names: [(Modifiers, String)] = [(.control, "Ctrl+"), (.alt, "Alt+"), (.shift, "Shift+")]
    return names.filter { modifiers.contains($0.0) }.map(\.1).joined() + keyName
  }

  private var keyName: String {
    switch key {
    case .character(let character): character.uppercased()
    case .function(let number): "F\(number)"
    case .escape: "Esc"
    case .enter: "Enter"
    case .tab: "Tab"
    case .space: "Space"
    case .backspace: "Backspace"
    case .delete: "Delete"
    case .left: "Left"
    case .right: "Right"
    case .up: "Up"
    case .down: "Down"
    case .home: "Home"
    case .end: "End"
    case .pageUp: "Page Up"
    case .pageDown: "Page Down"
    }
  }
}
