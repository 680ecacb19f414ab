/// One answer to "which looks better?".
package enum Choice: String, CaseIterable, Sendable {
  case left, same, right
}

/// Two candidates, by their indices, on the sides where they are shown.
package struct Pairing: Hashable, Sendable {
  package let left: Int
  package let right: Int

  package init(left: Int, right: Int) {
    self.left = left
    self.right = right
  }

  var swapped: Pairing { Pairing(left: right, right: left) }
}

package struct Pick: Equatable, Sendable {
  package let pairing: Pairing
  package let choice: Choice

  package init(_ choice: Choice, between pairing: Pairing) {
    self.pairing = pairing
    self.choice = choice
  }
}
