import Ink

extension Stroke {
  /// What `cutout` leaves of a stroke that `transform` takes to the sheet, or nil if it takes
  /// nothing. The pieces are copies, so none refers to what went.
  package func pieces(after cutout: Cutout, placedBy transform: Transform) -> [Stroke]? {
    let whole = excerpt == nil ? trace : Trace(samples: samples, curve: curve)
    var spans: [ClosedRange<Double>] = []
    var start: Double?
    var previous: Double = 0
    var isCut = false
    func close() {
      if let first = start.take(), first < previous { spans.append(first...previous) }
    }
    for (index, segment) in whole.curve.segments.enumerated() {
      let isNear = cutout.reaches(transform.apply(segment.hull))
      // In steps of half a pixel, of the sheet or of the screen that it was drawn on.
      let length = segment.path.approximateLength * max(transform.scale, 1)
      let steps = isNear ? Int(saturating: 2 * length).clamped(to: 1...8192) : 1
      for step in 0...steps {
        let t = Double(step) / Double(steps)
        let dab = Rect(center: segment.path.point(at: t), radius: segment.width(at: t) / 2)
        if isNear, cutout.takes(transform.apply(dab)) {
          isCut = true
          close()
        } else {
          previous = Double(index) + t
          start = start ?? previous
        }
      }
    }
    close()
    guard isCut else { return nil }
    return spans.map(whole.copy).map { Stroke(samples: $0.samples, pen: pen, curve: $0.curve) }
  }
}
