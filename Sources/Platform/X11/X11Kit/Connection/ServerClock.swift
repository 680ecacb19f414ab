/// Follows the server's 32-bit count of milliseconds, which wraps round every 49.7 days.
package struct ServerClock {
  /// The newest stamp as the server gave it, or 0, which the protocol takes for "now".
  private(set) var stamp: UInt = 0
  private var unwrapped: Int?

  package init() {}

  /// The time of `stamp`, which may be a little before the last one.
  @discardableResult package mutating func advance(to stamp: UInt) -> Double {
    let step = Int(Int32(truncatingIfNeeded: stamp &- self.stamp))
    let time = unwrapped.map { $0 + step } ?? Int(UInt32(truncatingIfNeeded: stamp))
    self.stamp = stamp
    unwrapped = time
    return Double(time)
  }
}
