/// A piece of smoothed centre line.
package struct Span: Hashable, Sendable {
  package var path: Cubic
  /// The index of the raw sample at the end of `path`, fractional between two. Widths follow it.
  package var endSample: Double
}

/// A streaming estimate of one stroke's centre line.
///
/// The settled spans and then the tail join end to end, from the start of the stroke to the newest
/// sample. While every sample is at one point there need be no span: the builder draws the dot.
package protocol Smoother: Sendable {
  /// The name on the command line and in files.
  static var name: String { get }
  /// The name in the window.
  static var title: String { get }
  /// One sentence on how it works.
  static var summary: String { get }
  static var parameters: [Parameter] { get }

  init(_ settings: Smoothing)

  /// Takes a finite sample with its raw index, and appends the spans that are now final.
  mutating func append(_ sample: Sample, index: Int, settled: inout [Span])

  /// Appends the spans after the settled ones, as they are if the stroke ends now.
  ///
  /// It may reuse scratch space, but calling it must not change any later result.
  mutating func appendTail(to spans: inout [Span])

  /// The whole stroke, for a smoother that discards its settled spans at lift.
  func replacement() -> [Span]?
}

extension Smoother {
  package static var parameters: [Parameter] { [] }
  package func replacement() -> [Span]? { nil }
}
