import Glibc
import Ink

/// Repeatable random numbers (SplitMix64: Steele, Lea and Flood, 2014).
package struct SeededGenerator: RandomNumberGenerator, Sendable {
  private var state: UInt64

  package init(seed: UInt64) {
    state = seed
  }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
    return bits ^ bits >> 31
  }

  /// Unlike `Int.random`, it takes one number each time, whatever `count` is.
  package mutating func index(below count: Int) -> Int {
    Int(next().multipliedFullWidth(by: UInt64(count)).high)
  }

  /// A step whose coordinates are independent and standard normal (Box and Muller).
  package mutating func normalPoint() -> Point {
    let radius = (-2 * log(1 - Double.random(in: 0..<1, using: &self))).squareRoot()
    let angle = Double.random(in: 0..<2 * .pi, using: &self)
    return Point(x: cos(angle), y: sin(angle)) * radius
  }
}
