import CairoKit
import Document
import Ink
import Rasterizer
import Rendering
import Testing

@Suite struct RasterizerTests {
  private func expectLikeCairo(_ item: Item, within share: Double) {
    let (ours, cairo) = (Picture(of: [item]), Picture { Canvas($0).draw(item) })
    #expect(cairo.difference(from: ours) < share)
    #expect(cairo.largestDifference(from: ours) < 100)
  }

  @Test(arguments: AwkwardShape.allCases) func matchesCairo(shape: AwkwardShape) {
    expectLikeCairo(Item(shape.curve), within: 0.025)
  }

  @Test(arguments: [0.6, 1.5, 3, 14]) func matchesCairoOnScribbles(width: Double) {
    let pen = Pen(color: Color(hex: 0x2060C0), nib: Nib(width: width))
    expectLikeCairo(
      .scribble(from: Point(x: 32, y: 32), pen: pen, seed: 4), within: width < 2 ? 0.1 : 0.05)
  }

  @Test(arguments: [0.1, 0.3, 0.7, 1, 2.5], [0, 7, 40]) func lineWeighsItsArea(
    width: Double, rise: Double
  ) {
    let area = width * Point(x: 40, y: rise).length + .pi * width * width / 4
    let ink = Picture(of: [Item(through: [(10, 10.3, width), (50, 10.3 + rise, width)])]).ink
    #expect(abs(ink / area - 1) < (rise == 40 ? 0.12 : 0.04))
  }

  @Test(arguments: [0.1, 0.25, 0.4, 0.6, 1], [0, 0.25, 0.5])
  func distantDotWeighsItsArea(scale: Double, shift: Double) {
    let view = Transform(scale: scale, offset: Point(x: 8 + shift, y: 8 + shift))
    let ink = Picture(of: [Item(through: [(0, 0, 4)])], transform: view, width: 16, height: 16).ink
    #expect(abs(ink / (.pi * 4 * scale * scale) - 1) < 0.15)
  }

  @Test func translucentInkIsEvenWhereItCrossesItself() {
    let points = [(8.0, 8.0, 20.0), (30, 30, 20), (56, 56, 20), (56, 8, 20), (8, 56, 20)]
    let picture = Picture(of: [Item(through: points, color: Color.black.withOpacity(0.5))])
    #expect(picture.pixels.max() == 128 << 24)
    #expect((8..<56).allSatisfy { picture.alpha($0, $0) == 128 })
  }

  @Test func colorIsLaidOverWhatIsThere() {
    let red = Item(through: [(8, 8, 12)], color: Color(hex: 0xFF0000))
    let blue = Item(through: [(8, 8, 12)], color: Color(red: 0, green: 0, blue: 255, alpha: 51))
    #expect(Picture(of: [red, blue]).pixels[8 * 64 + 8] == 0xFFCC_0033)
  }

  @Test func smallReversalMakesNoBlobAndZigzagNoPinch() {
    let reversal = Picture(of: [Item(AwkwardShape.smallReversal.curve)])
    func thickness(at x: Int) -> Int { (0..<64).map { reversal.alpha(x, $0) }.reduce(0, +) }
    #expect((0..<64).map(thickness).max() == 1020)
    let legs = [(0.0, 10.0, 8.0), (100, 20, 8), (0, 30, 8), (100, 40, 8)]
    let zigzag = Picture(of: [Item(through: legs)], width: 110)
    for x in 0..<100 {
      let middle = 10 + x / 10
      #expect((middle - 2...middle + 2).allSatisfy { zigzag.alpha(x, $0) == 255 })
    }
  }

  @Test func nothingIsDrawnOutsideTheClip() {
    let clip = Rect(x: 5, y: 7, width: 13, height: 9)
    let picture = Picture {
      $0.draw([Item(through: [(9, 9, 200)])], transform: .identity, clip: clip)
    }
    #expect(picture.ink == 13 * 9)
    #expect(picture.alpha(5, 7) == 255 && picture.alpha(17, 15) == 255)
  }

  @Test func longDiagonalCostsItsArea() {
    let mask = CoverageMask(width: 1000, height: 1000)
    mask.add(Curve(through: [(0, 0, 2), (1000, 1000, 2)]).segments[...], transform: .identity)
    #expect((2828..<15_000).contains(mask.work.pixels))
  }

  @Test func magnifiedInkKeepsItsPlaceWhenItsEndsAreFarAway() {
    let line = Item(through: [(-1e7, 0.5, 0.25), (1e7, 0.5, 0.25)])
    let picture = Picture(of: [line], transform: Transform(scale: 64))
    #expect(picture.ink == 64 * 16)
    #expect(picture.alpha(0, 24) == 255 && picture.alpha(63, 39) == 255)
  }

  @Test(arguments: [1e3, 1e6, 1e12, 1e150, 1e308, .infinity, .nan])
  func hugeCurvesNeitherTrapNorStall(size: Double) {
    let path = Cubic(
      start: Point(x: 0.25, y: 0.25), control1: Point(x: size, y: 0),
      control2: Point(x: 0, y: size),
      end: Point(x: -size, y: -size))
    for width in [0.1, size] {
      let mask = CoverageMask(width: 8, height: 8)
      let segment = Segment(path: path, startWidth: 0.1, endWidth: width, endSample: 1)
      mask.add([segment], transform: Transform(scale: 64, offset: Point(x: -12, y: -12)))
      #expect(mask.work.capsules < (width == size ? 25_000 : 50))
    }
  }

  @Test func threadsAndBandsLeaveNoSeam() {
    let points = stride(from: 0.0, to: 200, by: 0.04).map { (y: Double) in (10 + y / 10, 5 + y, 6.0)
    }
    let whole = Item(through: [points[0], points[4999]])
    let threaded = Picture(of: [Item(through: points)], width: 40, height: 220)
    let cairo = Picture(width: 40, height: 220) { Canvas($0).draw(whole) }
    #expect(threaded.largestDifference(from: cairo) < 32)
  }

  @Test func tilesLeaveNoSeamInInkTextOrPictures() {
    let pixels = Picture(width: 2, height: 1, pixels: [0x8000_8000, 0x8000_8000])
    let items = [
      Item(.picture(pixels), transform: Transform(scale: 20, offset: Point(x: 495, y: 250))),
      Item(through: [(480, 240, 5), (540, 280, 5)]),
      Item(text: "Wide", size: 20, color: .ink, at: Point(x: 490, y: 244)),
    ]
    let tiled = Picture(of: items, width: 560, height: 520)
    let cairo = Picture(width: 560, height: 520) { for item in items { Canvas($0).draw(item) } }
    #expect(tiled.largestDifference(from: cairo) < 40)
  }

  @Test func everyKindOfItemIsDrawnInOrderAcrossBands() {
    let pixels = Picture(width: 2, height: 1, pixels: [0xFF00_FF00, 0xFF00_FF00])
    let members = [
      Item(.picture(pixels), transform: Transform(scale: 20, offset: Point(x: 0, y: 20))),
      Item(through: [(0, 30, 4), (40, 34, 4)]),
      Item(text: "Ag", size: 20, color: Color(hex: 0xFF0000), at: Point(x: 4, y: 18)),
    ]
    let group = Item(.group(members), transform: Transform(scale: 2, offset: Point(x: 9, y: 3)))
    let clip = Rect(x: 3, y: 2, width: 97, height: 98)
    let ours = Picture(width: 100, height: 100) {
      $0.draw([group], transform: .identity, clip: clip)
    }
    let cairo = Picture(width: 100, height: 100) { Canvas($0).draw(group) }
    #expect(ours.largestDifference(from: cairo) < 40)
    #expect(Set(ours.pixels).isSuperset(of: [0xFF00_FF00, 0xFF00_0000, 0xFFFF_0000]))
  }
}
