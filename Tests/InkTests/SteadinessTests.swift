import Glibc
import Ink
import Lab
import Testing

@Suite struct Steadiness {
  /// Loops and corners from a shaky hand, as one device reports them.
  private func shakyInk(from device: SimulatedDevice) -> [[Sample]] {
    [TestShape.loops, .corners].map { shape in
      let path = shape.path(in: Rect(width: 90, height: 50)).map { sample in
        let turn = Point(x: sin(sample.time * 0.057), y: sin(sample.time * 0.044))
        return Sample(position: sample.position + turn * 0.8, time: sample.time)
      }
      return device.record(path, seed: 1)
    }
  }

  @Test(arguments: [Smoothing.natural, .fair], [SimulatedDevice.mouse, .slow, .goodPen])
  func eachStepIsNoRougherThanTheLast(smoothing: Smoothing, device: SimulatedDevice) throws {
    let strokes = shakyInk(from: device)
    let roughness = try [0, 0.25, 0.5, 0.75, 1].map { steadiness in
      var steadied = smoothing
      steadied[Smoothing.steadiness] = steadiness
      var figures = Figures()
      for stroke in strokes { figures.merge(Figures(samples: stroke, smoothing: steadied)) }
      return try #require(figures[.roughness])
    }
    #expect(zip(roughness, roughness.dropFirst()).allSatisfy { $1 <= 1.05 * $0 }, "\(roughness)")
    #expect(roughness[4] < 0.7 * roughness[0], "\(roughness)")
  }

  @Test(arguments: [Smoothing.natural, .fair])
  func theSteadiestInkStillFollowsTheHand(smoothing: Smoothing) {
    for stroke in shakyInk(from: .mouse) {
      var steadied = smoothing
      steadied[Smoothing.steadiness] = 1
      let points = Curve(smoothing: stroke, with: steadied).points
      #expect(points.furthest(from: stroke.map(\.position)) < 5)
    }
  }
}
