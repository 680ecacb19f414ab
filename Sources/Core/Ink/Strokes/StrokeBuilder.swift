/// Turns samples into ink as they arrive.
///
/// Append samples in batches of any size, draw what is new in ``settled`` once, redraw the short
/// ``tail()`` each time, and ``finish()`` at lift. The batching never changes the curve.
///
///     var builder = StrokeBuilder()
///     builder.append(contentsOf: batch)
///     let live = builder.settled + builder.tail()
public struct StrokeBuilder: Sendable {
  /// Every sample so far, untouched. Those with a number not finite, or over 10¹⁹, are left out.
  public private(set) var samples: [Sample] = []
  /// The segments that stay put while the pen is down. The array only grows.
  public private(set) var settled: [Segment] = []

  private let nib: Nib
  private var smoother: any Smoother
  private var trimmer = HookTrimmer()
  private var widthModel: WidthModel
  private var shaper: WidthShaper
  private var widths: [Double] = []
  /// The first sample that the smoother was given, and the first at the pen's present position.
  private var firstIndex: Int?
  private var arrivalIndex: Int = 0
  /// The width where the smoother's settled spans end, once there are some.
  private var settledWidth: Double?
  // Kept between calls so that a sample allocates nothing.
  private var spans: [CurveSpan] = []
  private var openSegments: [Segment] = []
  private var tailSegments: [Segment] = []

  /// Starts a stroke.
  public init(smoothing: Smoothing = .standard, nib: Nib = Nib()) {
    self.nib = nib.usable
    smoother = smoothing.makeSmoother()
    widthModel = WidthModel(nib: self.nib)
    shaper = WidthShaper(nib: self.nib)
  }

  /// Adds samples to the stroke.
  ///
  /// - Complexity: Amortised O(1) for each sample, however long the stroke is.
  public mutating func append(contentsOf batch: some Sequence<Sample>) {
    for sample in batch { append(sample) }
  }

  package mutating func append(_ sample: Sample) {
    guard sample.isUsable else { return }
    samples.append(sample)
    widths.append(widthModel.width(at: sample))
    if widthModel.hasPressure { shaper.notePressure() }
    smooth(trimmer.admitNewest(of: samples))
  }

  /// The ink from the end of ``settled`` to the newest sample, which later samples may change.
  ///
  /// - Complexity: O(1).
  public mutating func tail() -> [Segment] {
    spans.removeAll(keepingCapacity: true)
    if firstIndex != nil { smoother.appendTail(to: &spans) }
    for index in trimmer.held where index > 0 {
      let line = Cubic(lineFrom: samples[index - 1].position, to: samples[index].position)
      spans.append(CurveSpan(path: line, endSample: Double(index)))
    }
    openSegments.removeAll(keepingCapacity: true)
    var width = settledWidth
    for span in spans { openSegments.append(segment(for: span, after: &width)) }
    tailSegments.removeAll(keepingCapacity: true)
    shaper.appendTail(followedBy: openSegments, to: &tailSegments)
    if settled.isEmpty, tailSegments.allSatisfy({ $0.path.approximateLength == 0 }) {
      tailSegments.removeAll(keepingCapacity: true)
      if !samples.isEmpty { tailSegments.append(dot) }
    }
    return tailSegments
  }

  /// Ends the stroke and gives all its ink. Only `catmull-rom` replaces what had settled.
  public mutating func finish() -> Curve { finish(keepingSettled: true) }

  /// Makes room for a stroke of known length, which growing by halves would overshoot.
  mutating func reserveCapacity(_ count: Int) {
    let splitsByTaper = 8
    samples.reserveCapacity(count)
    widths.reserveCapacity(count)
    settled.reserveCapacity(count + splitsByTaper)
  }

  /// If ``settled`` need not stay, it becomes the curve without being copied.
  mutating func finish(keepingSettled: Bool) -> Curve {
    smooth(trimmer.finish())
    guard let replacement = smoother.replacement(), !replacement.isEmpty else {
      let rest = tail()
      var segments = keepingSettled ? settled : exchange(&settled, with: [])
      segments += rest
      return Curve(segments: segments)
    }
    var width: Double?
    var segments: [Segment] = []
    let whole = replacement.map { segment(for: $0, after: &width) }
    var shaper = WidthShaper(nib: nib)
    if widthModel.hasPressure { shaper.notePressure() }
    shaper.appendTail(followedBy: whole, to: &segments)
    return Curve(segments: segments)
  }

  private mutating func smooth(_ indices: Range<Int>) {
    for index in indices {
      if firstIndex == nil || samples[index].position != samples[arrivalIndex].position {
        firstIndex = firstIndex ?? index
        arrivalIndex = index
      }
      // Smoothers skip repeated points, but pressing harder on the spot must still show.
      if samples[index].pressure != nil {
        widths[arrivalIndex] = max(widths[arrivalIndex], widths[index])
      }
      spans.removeAll(keepingCapacity: true)
      smoother.append(samples[index], index: index, settled: &spans)
      var width = settledWidth
      for span in spans { shaper.append(segment(for: span, after: &width), settled: &settled) }
      settledWidth = width
    }
  }

  private func segment(for span: CurveSpan, after lastWidth: inout Double?) -> Segment {
    let start = lastWidth ?? widths[firstIndex ?? 0]
    let end = widths.interpolated(at: span.endSample)
    lastWidth = end
    return Segment(path: span.path, startWidth: start, endWidth: end, endSample: span.endSample)
  }

  private var dot: Segment {
    let point = samples[firstIndex ?? 0].position
    let width = widths[firstIndex ?? 0]
    return Segment(
      path: Cubic(lineFrom: point, to: point), startWidth: width, endWidth: width,
      endSample: Double(samples.count - 1))
  }
}
