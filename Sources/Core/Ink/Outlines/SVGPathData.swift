extension Curve {
  /// The `d` attribute of an SVG `<path>` that shows this ink when it is filled.
  ///
  ///     let path = #"<path fill="navy" d="\#(curve.svgPathData())"/>"#
  ///
  /// - Parameter tolerance: How far, in pixels, the edge may be from the exact one.
  /// - Complexity: O(*n*) in the number of segments.
  public func svgPathData(tolerance: Double = 0.05) -> String {
    // Rounding takes at most a fifth of the tolerance.
    let places = (0..<9).first { pow(0.1, Double($0)) <= tolerance / 4 } ?? 9
    return outline(tolerance: tolerance * 0.8).svgPathData(decimalPlaces: places)
  }
}

extension [PathElement] {
  /// The `d` attribute of an SVG `<path>`, with numbers of at most `decimalPlaces` (0 to 9) decimals.
  ///
  /// - Complexity: O(*n*).
  public func svgPathData(decimalPlaces: Int = 2) -> String {
    var bytes: [UInt8] = []
    bytes.appendSVGPathData(self, places: decimalPlaces.clamped(to: 0...9))
    return String(decoding: bytes, as: UTF8.self)
  }
}

extension [UInt8] {
  /// Appends what `svgPathData(decimalPlaces:)` gives, without making a string.
  package mutating func appendSVGPathData(_ path: [PathElement], places: Int) {
    var writer = PathWriter(bytes: exchange(&self, with: []), places: places)
    writer.bytes.reserveCapacity(writer.bytes.count + 12 * path.count)
    for element in path { writer.append(element) }
    self = writer.bytes
  }
}

/// Writes steps between points that are rounded first, so that errors do not add up.
private struct PathWriter {
  var bytes: [UInt8]
  private let places: Int
  private let unit: Double
  private var pen: Point = .zero
  private var contourStart: Point = .zero
  private var command: Unicode.Scalar = " "
  private var needsSeparator = false

  init(bytes: consuming [UInt8], places: Int) {
    self.bytes = bytes
    self.places = places
    unit = pow(10.0, Double(places))
  }

  mutating func append(_ element: PathElement) {
    switch element {
    case .move(let point):
      begin("m")
      pen = step(to: point)
      contourStart = pen
    case .line(let point):
      begin("l")
      pen = step(to: point)
    case .curve(let first, let second, let end):
      begin("c")
      step(to: first)
      step(to: second)
      pen = step(to: end)
    case .close:
      begin("z")
      pen = contourStart
    }
  }

  /// A command repeats by itself, and a move goes on as lines.
  private mutating func begin(_ next: Unicode.Scalar) {
    if next != command || next == "m" || next == "z" {
      bytes.append(UInt8(ascii: next))
      needsSeparator = false
    }
    command = next == "m" ? "l" : next
  }

  @discardableResult private mutating func step(to point: Point) -> Point {
    let rounded = (point * unit).rounded
    append(steps: rounded.x - pen.x)
    append(steps: rounded.y - pen.y)
    return rounded
  }

  private mutating func append(steps: Double) {
    if needsSeparator, !(steps < 0) { bytes.append(UInt8(ascii: " ")) }
    bytes.appendDecimal(steps / unit, places: places)
    needsSeparator = true
  }
}
