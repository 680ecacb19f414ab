import CairoKit
import Document
import Ink
import Testing

@Test(
  arguments: [0.3, 0.9, 1, 1.1, 4], [Point(x: 0, y: 0), Point(x: 7.3, y: 5.6), Point(x: 40, y: -9)])
func scalingInPlaceTakesEachPixelFromItsNearestSource(scale: Double, anchor: Point) throws {
  let (width, height) = (17, 13)
  let surface = try #require(
    Surface(Picture(width: width, height: height, pixels: Array(1...UInt32(width * height)))))
  let change = Transform(scale: scale, about: anchor)
  surface.scale(surface.bounds, by: change)
  let expected = (0..<width * height).map { index -> UInt32 in
    let old = change.inverse.apply(
      Point(x: Double(index % width) + 0.5, y: Double(index / width) + 0.5))
    return surface.bounds.contains(old) ? UInt32(Int(old.y) * width + Int(old.x) + 1) : 0
  }
  #expect(surface.picture.pixels == expected)
}
