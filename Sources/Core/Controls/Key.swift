/// A key of the keyboard.
package enum Key: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
  /// What the key types with Shift and AltGr applied, in lower case. On a layout in another
  /// script, a letter goes by the key's Latin character.
  case character(Character)
  case function(Int)
  case escape, enter, tab, space, backspace, delete
  case left, right, up, down, home, end, pageUp, pageDown

  package init(extendedGraphemeClusterLiteral value: Character) {
    self = .character(value)
  }
}
