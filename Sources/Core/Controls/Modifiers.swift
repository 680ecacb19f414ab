/// The modifier keys that are held.
package struct Modifiers: OptionSet, Hashable, Sendable {
  package let rawValue: Int

  package static let shift = Modifiers(rawValue: 1)
  package static let control = Modifiers(rawValue: 2)
  package static let alt = Modifiers(rawValue: 4)
  package static let `super` = Modifiers(rawValue: 8)

  package init(rawValue: Int) {
    self.rawValue = rawValue
  }
}
