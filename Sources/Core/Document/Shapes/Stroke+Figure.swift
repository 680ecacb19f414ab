import Ink
import Shapes

extension Stroke {
  /// Milliseconds between the samples that are made up for a figure.
  private static let interval: Double = 8

  /// Even ink along a figure.
  ///
  /// Its samples are those of a hand that slows into each corner, so that formats which hold only
  /// samples give the same figure back, whatever smooths them.
  package init(_ figure: ShapeFigure, pen: Pen, number: Int? = nil, startTime: Double = 0) {
    var pen = pen
    pen.nib.isConstant = true
    pen.smoothing = .simple
    let path = figure.path(penWidth: pen.nib.width)
    var positions = [path[0].start]
    var segments: [Segment] = []
    for cubic in path {
      let steps = Int(saturating: cubic.approximateLength / 3).clamped(to: 12...100)
      for step in 1...steps {
        let t = Double(step) / Double(steps)
        positions.append(cubic.point(at: figure.kind == .ellipse ? t : t * t * (3 - 2 * t)))
      }
      segments.append(
        Segment(
          path: cubic, startWidth: pen.nib.width, endWidth: pen.nib.width,
          endSample: Double(positions.count - 1)))
    }
    let samples = positions.enumerated().map {
      Sample(position: $1, time: startTime + Double($0) * Self.interval, pressure: 0.5)
    }
    self.init(samples: samples, pen: pen, curve: Curve(segments: segments), number: number)
  }
}
