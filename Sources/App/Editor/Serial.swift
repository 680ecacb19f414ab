import Synchronization

/// An identity that nothing else ever has. An object's address is given out again once it is freed.
package struct Serial: Hashable, Sendable, CustomStringConvertible {
  private static let last = Atomic(0)

  private let number: Int = last.add(1, ordering: .relaxed).newValue

  package init() {}

  package var description: String { String(number) }
}
