/// Keeps the flick of a pressure pen, as it lands or leaves, from the smoother.
///
/// A run of faint samples is held back. It is dropped if it turns out to start or end the stroke,
/// and passed on as soon as it is too long to be a flick.
struct HookTrimmer: Sendable {
  private static let faintPressure: Double = 0.05
  /// The furthest, in px, that a flick reaches from the firm ink.
  private static let longestHook: Double = 8
  private static let mostSamples: Int = 16

  /// The raw indices of the samples held back.
  private(set) var held: Range<Int> = 0..<0
  private var hasFirmInk = false
  /// Set while faint samples are the writing itself.
  private var isPassingFaintInk = false

  /// Takes the newest of `samples`, and returns the indices that go on to the smoother now.
  mutating func admitNewest(of samples: [Sample]) -> Range<Int> {
    let index = samples.count - 1
    let isFaint = (samples[index].pressure ?? 1) < Self.faintPressure
    let anchor = samples[max(held.lowerBound - 1, 0)].position
    let isNear = anchor.distance(to: samples[index].position) <= Self.longestHook
    if isFaint, isNear, !isPassingFaintInk, held.count < Self.mostSamples {
      held = held.lowerBound..<index + 1
      return 0..<0
    }
    let landed = !isFaint && !hasFirmInk && !isPassingFaintInk && isNear
    let admitted = (landed ? index : held.lowerBound)..<index + 1
    held = index + 1..<index + 1
    hasFirmInk = hasFirmInk || !isFaint
    isPassingFaintInk = isFaint
    return admitted
  }

  /// The indices still to pass on at lift: a stroke that was faint throughout has no hook.
  mutating func finish() -> Range<Int> {
    defer { held = held.upperBound..<held.upperBound }
    return hasFirmInk ? 0..<0 : held
  }
}
