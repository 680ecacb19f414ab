/// How a built-in smoother works, which is how lists group them.
package enum SmootherFamily: CaseIterable, Sendable {
  /// A model or a curve is fitted to the samples.
  case fit
  /// Each point is a weighted mean of samples.
  case filter
  /// The ink goes through the samples, or through those that are kept.
  case interpolation
  /// The samples are control points, which the ink only passes near.
  case approximation
}
