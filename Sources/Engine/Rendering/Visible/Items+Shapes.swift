import Document
import Ink

extension [Item] {
  /// The same ink, to within `tolerance`, with nothing of how the hand made it.
  ///
  /// Samples hold timing and pressure, and even a curve's knots tell the speed. So each stroke
  /// keeps only the corners that its shape needs.
  package func reducedToShapes(tolerance: Double) -> [Item] {
    // Copies of a mark stay copies.
    var known: [Rect: [(mark: Item.Content, shape: Item)]] = [:]
    return map { item in
      let key = Transform(offset: -item.transform.offset).apply(item.bounds).integral
      let reused = known[key]?.first { $0.mark == item.content }?.shape
      var shape = reused ?? item.reducedToShape(tolerance: tolerance)
      if reused == nil { known[key, default: []].append((item.content, shape)) }
      shape.transform = item.transform
      return shape
    }
  }
}

extension Item {
  fileprivate func reducedToShape(tolerance: Double) -> Item {
    let inner = tolerance / transform.scale
    guard case .group(let members) = content else {
      return mapStrokes { $0.reducedToShape(tolerance: inner) }
    }
    var group = self
    group.content = .group(members.map { $0.reducedToShape(tolerance: inner) })
    return group
  }
}

extension Stroke {
  func reducedToShape(tolerance: Double) -> Stroke {
    var thinner = DiscThinner(tolerance: tolerance / 2)
    var discs = curve.flattened(tolerance: tolerance / 4).compactMap { thinner.append($0) }
    discs.append(thinner.finish() ?? discs[discs.count - 1])
    let segments = (1..<discs.count).map { index in
      Segment(
        path: Cubic(lineFrom: discs[index - 1].center, to: discs[index].center),
        startWidth: 2 * discs[index - 1].radius, endWidth: 2 * discs[index].radius,
        endSample: Double(index))
    }
    let steps = Self.curveSteps
    let corners = discs.map { Sample(position: ($0.center * steps).rounded / steps, time: 0) }
    let plain = Pen(
      color: pen.color, nib: Nib(width: pen.nib.width, isConstant: pen.nib.isConstant),
      smoothing: .simple)
    return Stroke(samples: corners, pen: plain, curve: Curve(segments: segments))
  }
}
