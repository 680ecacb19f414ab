import Ink

/// Raw samples and the ink made from them, both in the pixels of the screen they were drawn on.
///
/// Noise lives in screen pixels, so the samples are never rescaled: the item's transform says how
/// large such a pixel is on the sheet.
package struct Stroke: Sendable {
  /// Curves are kept on a grid of this many steps to a pixel, so that they save small and exactly.
  package static let curveSteps: Double = 1024
  /// A stroke that is nowhere this wide is widened to it. PDF viewers show a line however thin it
  /// is, so it would otherwise be in exports but not on screen.
  fileprivate static let hairline: Double = 0.0625

  package var pen: Pen
  package let bounds: Rect
  /// The stroke's number in the trace that it came from, if it had one.
  package var number: Int?
  /// Set if this is a long piece of another stroke.
  package let excerpt: Excerpt?
  /// For an excerpt, that of the whole stroke.
  let trace: Trace

  /// Keeps a finished curve, which needs at least one segment.
  package init(samples: [Sample], pen: Pen, curve: consuming Curve, number: Int? = nil) {
    curve.snapToGrid()
    self.pen = pen
    self.number = number
    excerpt = nil
    trace = Trace(samples: samples, curve: curve)
    bounds = trace.bounds(of: trace.curve.segments.indices)
  }

  /// Smooths at least one sample with `pen`.
  package init(samples: [Sample], pen: Pen, number: Int? = nil) {
    let curve = Curve(smoothing: samples, with: pen.smoothing, nib: pen.nib)
    self.init(samples: samples, pen: pen, curve: curve, number: number)
  }

  /// The stretch of a stroke between two positions, each the index of a segment plus a parameter
  /// within it. Nil unless `source` is a stroke that has them, and no excerpt.
  package init?(cutting source: SharedContent, to span: ClosedRange<Double>, pen: Pen) {
    guard case .stroke(let whole) = source.content, whole.excerpt == nil, span.lowerBound >= 0,
      span.upperBound <= Double(whole.segmentCount)
    else { return nil }
    guard whole.trace.range(of: span).count > Trace.longCount else {
      let copy = whole.trace.copy(of: span)
      self.init(samples: copy.samples, pen: pen, curve: copy.curve)
      return
    }
    self.init(Excerpt(of: source, trace: whole.trace, span: span), pen: pen)
  }

  private init(_ excerpt: Excerpt, pen: Pen) {
    self.pen = pen
    self.excerpt = excerpt
    trace = excerpt.trace
    bounds = excerpt.bounds
  }

  private init(curve: Curve, pen: Pen, bounds: Rect) {
    self.pen = pen
    self.bounds = bounds
    excerpt = nil
    trace = Trace(samples: [], curve: curve)
  }

  /// The ink alone, with nothing of how the hand made it. It can be drawn, but no longer cut.
  package var withoutSamples: Stroke { Stroke(curve: curve, pen: pen, bounds: bounds) }

  /// - Complexity: O(1), but for the first time that an excerpt is asked for this or its curve.
  package var samples: [Sample] { excerpt?.copy.samples ?? trace.samples }
  package var curve: Curve { excerpt?.copy.curve ?? trace.curve }

  package var segmentCount: Int { segmentRange.count }

  /// Whether work on a part of it should go by ``runs(near:)``.
  package var isLong: Bool { segmentCount > Trace.longCount }

  package var sampleCount: Int {
    excerpt.map { max(trace.sampleRange(of: $0.span).count, 2) } ?? trace.samples.count
  }

  /// The segments of `trace` that the stroke has.
  var segmentRange: Range<Int> { excerpt?.range ?? trace.curve.segments.indices }

  /// Stretches of the curve, in order, outside which no ink meets `area`. Nothing is copied.
  package func runs(near area: Rect) -> [ArraySlice<Segment>] {
    excerpt?.runs(near: area)
      ?? trace.ranges(near: area, within: segmentRange).map { trace.curve.segments[$0] }
  }

  /// The same samples through another smoother.
  package func resmoothed(with smoothing: Smoothing) -> Stroke {
    Stroke(
      samples: samples, pen: Pen(color: pen.color, nib: pen.nib, smoothing: smoothing),
      number: number)
  }
}

extension Stroke: Equatable {
  package static func == (left: Stroke, right: Stroke) -> Bool {
    left.pen == right.pen && left.number == right.number && left.samples == right.samples
      && left.curve == right.curve
  }
}

extension Curve {
  mutating func snapToGrid() {
    let isHairline = segments.allSatisfy { max($0.startWidth, $0.endWidth) < Stroke.hairline }
    for index in segments.indices {
      segments[index].snapToGrid()
      if isHairline {
        segments[index].startWidth = Stroke.hairline
        segments[index].endWidth = Stroke.hairline
      }
    }
  }
}

extension Segment {
  mutating func snapToGrid() {
    func snap(_ value: Double) -> Double {
      (value * Stroke.curveSteps).rounded() / Stroke.curveSteps
    }
    self = Segment(
      path: path.mapPoints { Point(x: snap($0.x), y: snap($0.y)) }, startWidth: snap(startWidth),
      endWidth: snap(endWidth), endSample: snap(endSample))
  }
}
