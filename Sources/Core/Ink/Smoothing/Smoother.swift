/// A streaming estimate of one stroke's centre line.
///
/// The settled spans and then the tail join end to end, from the start of the stroke to the newest
/// sample. While every sample is at one point there need be no span: the builder draws the dot.
/// <doc:WritingASmoother> has an example.
public protocol Smoother: Sendable {
  /// The name on the command line and in files.
  static var name: String { get }
  /// The name to show to people. By default it is ``name``.
  static var title: String { get }
  /// One sentence on how it works. By default there is none.
  static var summary: String { get }
  /// What can be adjusted. By default nothing can.
  static var parameters: [Parameter] { get }

  /// Starts a stroke. `settings[parameter]` is the value of each of ``parameters``.
  init(_ settings: Smoothing)

  /// Takes a finite sample with its raw index, and appends the spans that are now final.
  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan])

  /// Appends the spans after the settled ones, as they are if the stroke ends now.
  ///
  /// It may reuse scratch space, but calling it must not change any later result.
  mutating func appendTail(to spans: inout [CurveSpan])

  /// The whole stroke, for a smoother that discards its settled spans at lift. By default `nil`.
  func replacement() -> [CurveSpan]?
}

extension Smoother {
  /// The smoother's name.
  public static var title: String { name }
  /// No summary.
  public static var summary: String { "" }
  /// No parameters.
  public static var parameters: [Parameter] { [] }
  /// Keeps the settled spans.
  public func replacement() -> [CurveSpan]? { nil }
}
