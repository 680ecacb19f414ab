/// Remembers enough of the pen to tell a palm from a finger, and whether its barrel button is held.
struct PenWatch {
  /// XInput2 does not say when a pen leaves, so it counts as near for this many ms after a report.
  private static let nearness: Double = 1500

  private var lastReport: Double = -.infinity
  private(set) var isBarrelHeld = false

  mutating func observe(_ input: PointerInput) {
    guard input.pointer.isPen else { return }
    lastReport = input.sample.time
    if input.action == .press(.secondary) { isBarrelHeld = true }
    if input.action == .release(.secondary) { isBarrelHeld = false }
  }

  func isPalm(_ input: PointerInput) -> Bool {
    input.pointer.kind == .touch && input.sample.time - lastReport < Self.nearness
  }
}
