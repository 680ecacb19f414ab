import Controls

/// A key with its modifiers.
package struct Shortcut: Hashable, Sendable, CustomStringConvertible {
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

  package static func control(_ key: Key) -> Shortcut { Shortcut(key, .control) }
  package static func controlShift(_ key: Key) -> Shortcut { Shortcut(key, [.control, .shift]) }

  package var description: String {
    let names: [(Modifiers, Wording)] = [
      (.control, tr("Ctrl", context: "key")), (.alt, tr("Alt", context: "key")),
      (.shift, tr("Shift", context: "key")),
    ]
    let held = names.filter { modifiers.contains($0.0) }.map(\.1)
    return (held + [key.title]).map(\.text).joined(separator: "+")
  }
}
