/// What "the pointer was within this pixel" says along one axis, as a Gaussian observation.
///
/// It says nothing where the fit is well inside the pixel anyway, and much where the fit has only
/// just crossed its edge. This is expectation propagation (Minka, 2001).
struct PixelEvidence: Sendable {
  /// The variance of an even spread over one pixel.
  static let roundingVariance: Double = 1.0 / 12

  private(set) var value: Double
  private(set) var variance: Double = Self.roundingVariance

  init(pixel: Double) {
    value = pixel
  }

  /// Revises the observation, given how far it lies from what all the others predict.
  ///
  /// - Parameters:
  ///   - pixel: The centre of the reported pixel.
  ///   - surprise: That distance, times `precision`.
  ///   - precision: One over the variance of that distance.
  ///   - noise: The variance of the device's error before it rounds.
  mutating func revise(pixel: Double, surprise: Double, precision: Double, noise: Double) {
    let predicted = value - surprise / precision
    let doubt = max(1 / precision - variance, 1e-5)
    let deviation = (doubt + noise).squareRoot()
    let lower = (pixel - 0.5 - predicted) / deviation
    let upper = lower + 1 / deviation
    guard lower < 4, upper > -4 else {
      // So far out in the tail that the moments below would be rounding error.
      (value, variance) = (pixel, Self.roundingVariance + noise)
      return
    }
    // The mean of a standard normal cut to the pixel, and the share of its variance that is lost.
    let mass = (erf(upper * 0.5.squareRoot()) - erf(lower * 0.5.squareRoot())) / 2
    let scale = 1 / (mass * (2 * Double.pi).squareRoot())
    let (atLower, atUpper) = (exp(-lower * lower / 2) * scale, exp(-upper * upper / 2) * scale)
    let shift = atLower - atUpper
    let lost = max(shift * shift + upper * atUpper - lower * atLower, 1e-4)
    value = predicted + deviation * shift / lost
    variance = max((doubt + noise) / lost - doubt, 1e-3)
  }
}
