import Ink

/// Raw samples and the ink made from them, both in the pixels of the screen they were drawn on.
///
/// Noise lives in screen pixels, so the samples are never rescaled: the item's transform says how
/// large such a pixel is on the sheet.
package struct Stroke: Equatable, Sendable {
  /// Curves are kept on a grid of this many steps to a pixel, so that they save small and exactly.
  package static let curveSteps: Double = 1024
  /// A stroke that is nowhere this wide is widened to it. PDF viewers show a line however thin it
  /// is, so it would otherwise be in exports but not on screen.
  private static let hairline: Double = 0.0625

  package let samples: [Sample]
  package var pen: Pen
  package let curve: Curve
  package let bounds: Rect
  /// The stroke's number in the trace that it came from, if it had one.
  package var number: Int?

  /// Keeps a finished curve, which needs at least one segment.
  package init(samples: [Sample], pen: Pen, curve: consuming Curve, number: Int? = nil) {
    func snap(_ value: Double) -> Double { (value * Self.curveSteps).rounded() / Self.curveSteps }
    let isHairline = curve.segments.allSatisfy { max($0.startWidth, $0.endWidth) < Self.hairline }
    func width(_ value: Double) -> Double { isHairline ? Self.hairline : snap(value) }
    for index in curve.segments.indices {
      let segment = curve.segments[index]
      curve.segments[index] = Segment(
        path: segment.path.mapPoints { Point(x: snap($0.x), y: snap($0.y)) },
        startWidth: width(segment.startWidth), endWidth: width(segment.endWidth),
        endSample: snap(segment.endSample))
    }
    (self.samples, self.pen, self.number) = (samples, pen, number)
    bounds = curve.bounds
    self.curve = curve
  }

  /// Smooths at least one sample with `pen`.
  package init(samples: [Sample], pen: Pen, number: Int? = nil) {
    let curve = Curve(smoothing: samples, with: pen.smoothing, nib: pen.nib)
    self.init(samples: samples, pen: pen, curve: curve, number: number)
  }

  /// The same samples through another smoother.
  package func resmoothed(with smoothing: Smoothing) -> Stroke {
    Stroke(
      samples: samples, pen: Pen(color: pen.color, nib: pen.nib, smoothing: smoothing),
      number: number)
  }
}
