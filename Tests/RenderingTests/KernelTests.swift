import CairoKit
import Document
import Ink
import Lab
import Rasterizer
import Rendering
import Testing

@Suite(.enabled(if: RasterKernel.best == .avx2)) struct KernelTests {
  /// The area is clipped inside a block on two sides, and starts inside the surface.
  private func expectSamePixels(_ curve: Curve, color: Color = .black, scale: Double = 1) {
    let area = Rect(x: 3, y: 2, width: 57, height: 59)
    let pictures = [RasterKernel.fourWide, .avx2].map { kernel in
      Picture { surface in
        Canvas(surface).fill(Rect(width: 40, height: 64), with: Color(hex: 0x80C020))
        let mask = CoverageMask(width: 57, height: 59, kernel: kernel)
        mask.add(curve.segments[...], transform: Transform(scale: scale, about: area.center))
        surface.changingPixels { surface.paint(mask, color: color, in: area) }
        #expect(mask.work.pixels > 0)
      }
    }
    #expect(pictures[0].largestDifference(from: pictures[1]) <= 1)
  }

  @Test(arguments: AwkwardShape.allCases, [0.1, 0.4, 1])
  func bothDrawAwkwardShapesAlike(shape: AwkwardShape, scale: Double) {
    expectSamePixels(shape.curve, scale: scale)
  }

  /// Some hundred capsules, large and small, of which some leave the mask.
  @Test(arguments: 0..<12 as Range<UInt64>) func bothDrawRandomInkAlike(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let reach = [0.3, 3, 9][Int(seed % 3)]
    var place = Point(x: 50, y: 12)
    let points = (0..<200).map { _ in
      place += Point(angle: .random(in: 0..<7, using: &random)) * reach
      return (place.x, place.y, Double.random(in: 0.05...Double(1 + seed), using: &random))
    }
    let color = Color(hex: 0x2060C0).withOpacity(seed < 6 ? 1 : 0.4)
    expectSamePixels(Curve(through: points), color: color)
  }
}
