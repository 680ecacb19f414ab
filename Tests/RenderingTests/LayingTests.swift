import CairoKit
import Document
import Ink
import Lab
import Testing

private func noise(width: Int, height: Int, seed: UInt64) -> Picture {
  var random = SeededGenerator(seed: seed)
  let pixels = (0..<width * height).map { _ -> UInt32 in
    let alpha = [0, 255, UInt32.random(in: 0...255, using: &random)].randomElement(using: &random)!
    return (0..<3).reduce(alpha) { pixel, _ in pixel << 8 | .random(in: 0...alpha, using: &random) }
  }
  return Picture(width: width, height: height, pixels: pixels)
}

@Test(arguments: [Point.zero, Point(x: 5, y: 2), Point(x: -6, y: -3), Point(x: 90, y: 0)])
func layingOneSurfaceOverAnotherGivesCairosPixels(origin: Point) throws {
  let upper = noise(width: 43, height: 30, seed: 1)
  let lower = noise(width: 50, height: 40, seed: 2)
  let area = Rect(x: 2, y: 1, width: 47, height: 36)
  let laid = try #require(Surface(lower))
  laid.lay(try #require(Surface(upper)), at: origin, over: area)
  let drawn = try #require(Surface(lower))
  let canvas = Canvas(drawn)
  canvas.within(area) { canvas.draw(Item(.picture(upper), transform: Transform(offset: origin))) }
  #expect(laid.picture == drawn.picture)
  #expect((laid.picture == lower) == (origin.x == 90))
}
