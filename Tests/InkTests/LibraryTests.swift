import Foundation
import Ink
import Testing

/// Lines through the samples, moved to the right.
private struct ShiftSmoother: Smoother {
  static let name = "shift"
  static let shift = Parameter("shift", "How far", unit: "px", range: 0...10, default: 1)
  static let parameters = [shift]

  let step: Point
  var last: Point?

  init(_ settings: Smoothing) { step = Point(x: settings[Self.shift], y: 0) }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    let next = sample.position + step
    if let last {
      settled.append(CurveSpan(path: Cubic(lineFrom: last, to: next), endSample: Double(index)))
    }
    last = next
  }

  func appendTail(to spans: inout [CurveSpan]) {}
}

@Suite struct Library {
  private let line = [Sample]([(0, 0), (20, 0)])

  private func decoded<Value: Decodable>(_ json: String, as type: Value.Type) throws -> Value {
    let decoder = JSONDecoder()
    decoder.userInfo[Smoothing.smoothersKey] = [ShiftSmoother.self] as [any Smoother.Type]
    return try decoder.decode(type, from: Data(json.utf8))
  }

  private func survives<Value: Codable & Equatable>(_ value: Value) throws -> Bool {
    try decoded(String(decoding: JSONEncoder().encode(value), as: UTF8.self), as: Value.self)
      == value
  }

  @Test func anOutsideSmootherMakesInk() {
    let shifted = Smoothing(ShiftSmoother.self, [ShiftSmoother.shift: 5])
    let curve = Curve(smoothing: line, with: shifted, nib: Nib(width: 2, isConstant: true))
    #expect(curve.bounds == Rect(minX: 4, minY: -1, maxX: 26, maxY: 1))
    #expect(shifted.description == "shift:shift=5" && shifted.title == "shift")
    #expect(Set([shifted, Smoothing(ShiftSmoother.self), .simple]).count == 3)
  }

  @Test func typedSmoothingsMatchTheirNames() throws {
    let defaults: [Smoothing] = [
      .bezier, .midpoint, .catmullRom(), .centripetal(), .oneEuro(), .spring(), .signaturePad(),
      .streamline(), .string(), .movingAverage(), .quadratic, .savitzkyGolay(), .schneider(),
    ]
    #expect(defaults.allSatisfy(Smoothing.all.contains))
    let changed: [String: Smoothing] = [
      "hermite:alpha=0.2": .hermite(alpha: 0.2),
      "catmull-rom:epsilon=1:simplifier=lang:pieces=2":
        .catmullRom(epsilon: 1, simplifier: .lang, pieces: 2),
      "one-euro:cutoff=9:beta=1": .oneEuro(cutoff: 9, beta: 1),
      "spring:frequency=60:damping=0.5": .spring(frequency: 999, damping: 0.5),
      "natural": .natural(steadiness: .nan),
    ]
    for (text, smoothing) in changed { #expect(try Smoothing(parsing: text) == smoothing) }
  }

  @Test func aParameterOfAnotherSmootherChangesNothing() {
    var smoothing = Smoothing.hermite
    smoothing[ShiftSmoother.shift] = 3
    #expect(smoothing == .hermite)
  }

  @Test func valuesSurviveCoding() throws {
    let samples = [Sample].random(seed: 4) + [Sample(x: 1, y: 2, time: 3)]
    let curve = Curve(smoothing: samples)
    #expect(try survives(samples) && survives(curve) && survives(curve.outline(tolerance: 1)))
    #expect(
      try survives(Smoothing.all + [.hermite(alpha: 1.0 / 7), Smoothing(ShiftSmoother.self)]))
    #expect(try survives(Nib(width: 7, isConstant: true)) && survives(curve.bounds))
  }

  @Test func decodingKeepsEachValuesRules() throws {
    #expect(try decoded(#"{"x":1,"y":2,"time":3,"pressure":9}"#, as: Sample.self).pressure == 1)
    for json in [#"{"name":"best"}"#, #"{"name":"hermite","settings":{"alpha":2}}"#] {
      #expect(throws: DecodingError.self) { try decoded(json, as: Smoothing.self) }
    }
  }

  @Test func pathDataIsInRoundedSteps() {
    let path: [PathElement] = [
      .move(to: Point(x: 1, y: 2)), .line(to: Point(x: 3.004, y: 1.5)),
      .curve(control1: Point(x: 4, y: 2), control2: Point(x: 5, y: 2), to: Point(x: 6, y: 0)),
      .close,
    ]
    #expect(path.svgPathData() == "m1 2 2-0.5c1 0.5 2 0.5 3-1.5z")
    #expect(Curve(segments: []).svgPathData().isEmpty)
  }
}
