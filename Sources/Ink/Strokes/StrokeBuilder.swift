/// Turns samples into ink as they arrive.
///
/// Append samples in batches of any size, draw what is new in ``settled`` once, redraw the short
/// ``tail()`` each time, and ``finish()`` at lift. The batching never changes the curve.
///
///     var builder = StrokeBuilder()
///     builder.append(contentsOf: batch)
///     let live = builder.settled + builder.tail()
public struct StrokeBuilder: Sendable {
  /// Every sample so far, untouched. Samples that are not finite are left out.
  public private(set) var samples: [Sample] = []
  /// The segments that stay put while the pen is down. The array only grows.
  public private(set) var settled: [Segment] = []

  private let nib: Nib
  private var smoother: any Smoother
  private var trimmer = HookTrimmer()
  private var widthModel: WidthModel
  private var taper: Taper
  private var widths: [Double] = []
  /// The first sample that the smoother was given, and the end of its settled spans.
  private var firstIndex: Int?
  private var settledSample: Double = 0
  /// The widest that the pen has been, which is the size of a dot.
  private var widest: Double = 0
  // Kept between calls so that a sample allocates nothing.
  private var spans: [Span] = []
  private var openSegments: [Segment] = []
  private var tailSegments: [Segment] = []

  /// Starts a stroke.
  public init(smoothing: Smoothing = .standard, nib: Nib = Nib()) {
    self.nib = nib
    smoother = smoothing.makeSmoother()
    widthModel = WidthModel(nib: nib)
    taper = Taper(nib: nib)
  }

  /// Adds samples to the stroke.
  ///
  /// - Complexity: Amortised O(1) for each sample, however long the stroke is.
  public mutating func append(contentsOf batch: some Sequence<Sample>) {
    for sample in batch where sample.position.isFinite && sample.time.isFinite {
      samples.append(sample)
      let width = widthModel.width(at: sample)
      widths.append(width)
      widest = max(widest, width)
      smooth(trimmer.admitNewest(of: samples))
    }
  }

  /// The ink from the end of ``settled`` to the newest sample, which later samples may change.
  ///
  /// - Complexity: O(1).
  public mutating func tail() -> [Segment] {
    spans.removeAll(keepingCapacity: true)
    if firstIndex != nil { smoother.appendTail(to: &spans) }
    for index in trimmer.held where index > 0 {
      let line = Cubic(lineFrom: samples[index - 1].position, to: samples[index].position)
      spans.append(Span(path: line, endSample: Double(index)))
    }
    openSegments.removeAll(keepingCapacity: true)
    var start = settledSample
    for span in spans { openSegments.append(segment(for: span, after: &start)) }
    tailSegments.removeAll(keepingCapacity: true)
    taper.appendTail(followedBy: openSegments, to: &tailSegments)
    if settled.isEmpty, tailSegments.allSatisfy({ $0.path.approximateLength == 0 }) {
      tailSegments.removeAll(keepingCapacity: true)
      if !samples.isEmpty { tailSegments.append(dot(at: samples[firstIndex ?? 0].position)) }
    }
    return tailSegments
  }

  /// Ends the stroke and gives all its ink. Only `catmull-rom` replaces what had settled.
  public mutating func finish() -> Curve {
    smooth(trimmer.finish())
    guard let firstIndex, let replacement = smoother.replacement(), !replacement.isEmpty else {
      return Curve(segments: settled + tail())
    }
    var start = Double(firstIndex)
    var segments: [Segment] = []
    let whole = replacement.map { segment(for: $0, after: &start) }
    Taper(nib: nib).appendTail(followedBy: whole, to: &segments)
    return Curve(segments: segments)
  }

  private mutating func smooth(_ indices: Range<Int>) {
    for index in indices {
      if firstIndex == nil { (firstIndex, settledSample) = (index, Double(index)) }
      spans.removeAll(keepingCapacity: true)
      smoother.append(samples[index], index: index, settled: &spans)
      var start = settledSample
      for span in spans { taper.append(segment(for: span, after: &start), settled: &settled) }
      settledSample = start
    }
  }

  private func segment(for span: Span, after start: inout Double) -> Segment {
    defer { start = span.endSample }
    return Segment(
      path: span.path, startWidth: width(atSample: start),
      endWidth: width(atSample: span.endSample), endSample: span.endSample)
  }

  private func dot(at point: Point) -> Segment {
    Segment(
      path: Cubic(lineFrom: point, to: point), startWidth: widest, endWidth: widest,
      endSample: Double(samples.count - 1))
  }

  private func width(atSample position: Double) -> Double {
    let lower = Int(saturating: position).clamped(to: 0...widths.count - 1)
    let upper = min(lower + 1, widths.count - 1)
    return widths[lower].interpolated(to: widths[upper], by: position - Double(lower))
  }
}
