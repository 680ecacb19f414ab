import Document
import Ink

// Samples, pens and curves, as drawings and recovery logs store them.

extension [UInt8] {
  mutating func appendSamples(_ samples: some Collection<Sample>) {
    appendCount(samples.count)
    appendColumn(samples.lazy.map { $0.position.x })
    appendColumn(samples.lazy.map { $0.position.y })
    appendColumn(samples.lazy.map { $0.time })
    let hasPressure = samples.contains { $0.pressure != nil }
    appendFlag(hasPressure)
    if hasPressure { appendColumn(samples.lazy.map { $0.pressure ?? -1 }) }
  }

  mutating func appendColor(_ color: Color) {
    self += [color.red, color.green, color.blue, color.alpha]
  }

  mutating func appendPen(_ pen: Pen) {
    appendColor(pen.color)
    appendColumn([pen.nib.width, pen.nib.pressureCurve])
    appendFlags(Flags(pen.nib.isConstant, pen.nib.isFountain))
    appendBlock(pen.smoothing.name.utf8)
    let changed = pen.smoothing.parameters.filter { pen.smoothing[$0] != $0.defaultValue }
    appendCount(changed.count)
    for parameter in changed {
      appendBlock(parameter.name.utf8)
      appendColumn([pen.smoothing[parameter]])
    }
  }

  /// In steps of the curve's grid, each number as its difference from the likeliest value.
  mutating func appendCurve(_ curve: Curve) {
    appendCount(curve.segments.count)
    var point = GridPoint.zero
    var width = 0
    var sample = 0
    for segment in curve.segments {
      let start = GridPoint(segment.path.start)
      let end = GridPoint(segment.path.end)
      let startWidth = gridSteps(segment.startWidth)
      let endWidth = gridSteps(segment.endWidth)
      let isJoined = start == point && startWidth == width
      let endSample = gridSteps(segment.endSample)
      appendSigned((endSample &- sample &- gridSteps(1)) << 1 | (isJoined ? 0 : 1))
      if !isJoined {
        appendStep(start &- point)
        appendSigned(startWidth &- width)
      }
      let third = (end &- start) / 3
      appendStep(end &- start)
      appendStep(GridPoint(segment.path.control1) &- (start &+ third))
      appendStep(GridPoint(segment.path.control2) &- (end &- third))
      appendSigned(endWidth &- startWidth)
      point = end
      width = endWidth
      sample = endSample
    }
  }

  private mutating func appendStep(_ step: GridPoint) {
    appendSigned(step.x)
    appendSigned(step.y)
  }
}

extension ByteReader {
  mutating func samples(budget: ReadBudget) throws(FormatError) -> [Sample] {
    let count = try count(ofSize: 3)
    try budget.spend(Extent(samples: count))
    var samples = [Sample](repeating: Sample(position: .zero, time: 0), count: count)
    try column(of: count) { samples[$0].position.x = $1 }
    try column(of: count) { samples[$0].position.y = $1 }
    try column(of: count) { samples[$0].time = $1 }
    if try flag() { try column(of: count) { samples[$0].pressure = $1 < 0 ? nil : $1 } }
    return samples
  }

  mutating func color() throws(FormatError) -> Color {
    try Color(red: byte(), green: byte(), blue: byte(), alpha: byte())
  }

  /// A smoother or parameter that this version lacks matters little: the curve is stored too.
  mutating func pen() throws(FormatError) -> Pen {
    let color = try color()
    let numbers = try column(of: 2)
    let flags = try flags(known: 2)
    var nib = Nib(width: numbers[0], isConstant: flags[0], pressureCurve: numbers[1])
    nib.isFountain = flags[1]
    let name = try string()
    var smoothing = Smoothing.all.first { $0.name == name } ?? .standard
    for _ in 0..<(try count()) {
      let name = try string()
      let value = try column(of: 1)[0]
      if let known = smoothing.parameters.first(where: { $0.name == name }) {
        smoothing[known] = value
      }
    }
    return Pen(color: color, nib: nib, smoothing: smoothing)
  }

  mutating func curve(sampleCount: Int, budget: ReadBudget) throws(FormatError) -> Curve {
    let count = try count(ofSize: 8)
    try budget.spend(Extent(segments: count))
    var segments: [Segment] = []
    segments.reserveCapacity(count)
    var start = GridPoint.zero
    var width = 0
    var sample = 0
    let lastSample = Double(sampleCount - 1)
    for _ in 0..<count {
      let head = try signed()
      sample &+= head >> 1 &+ gridSteps(1)
      if head & 1 == 1 {
        start &+= try step()
        width &+= try signed()
      }
      let chord = try step()
      let end = start &+ chord
      let third = chord / 3
      let path = Cubic(
        start: start.point, control1: (start &+ third &+ (try step())).point,
        control2: (end &- third &+ (try step())).point, end: end.point)
      let endWidth = width &+ (try signed())
      // Erasing cuts the samples at these positions, so they must exist and be in order.
      let endSample = min(max(pixels(sample), segments.last?.endSample ?? 0), lastSample)
      segments.append(
        Segment(
          path: path, startWidth: pixels(width), endWidth: pixels(endWidth), endSample: endSample))
      start = end
      width = endWidth
    }
    return Curve(segments: segments)
  }

  private mutating func step() throws(FormatError) -> GridPoint {
    try GridPoint(signed(), signed())
  }
}

private typealias GridPoint = SIMD2<Int>

extension GridPoint {
  fileprivate init(_ point: Point) {
    self.init(gridSteps(point.x), gridSteps(point.y))
  }

  fileprivate var point: Point { Point(x: pixels(x), y: pixels(y)) }
}

private func gridSteps(_ value: Double) -> Int {
  // What is out of range is refused elsewhere. Here it only must not trap.
  abs(value) < 1e15 ? Int(value * Stroke.curveSteps) : 1 << 60
}

private func pixels(_ steps: Int) -> Double { Double(steps) / Stroke.curveSteps }
