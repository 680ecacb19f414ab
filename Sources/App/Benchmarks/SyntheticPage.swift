import Document
import Ink
import Lab
import POSIXKit

let screen: Rect = Rect(width: 1920, height: 1080)

/// Synthetic strokes of 40 samples each, the same on every run, that start inside `area`.
func syntheticItems(strokes: Int, in area: Rect) -> [Item] {
  let colors: [Color] = [.ink, .ink, Color(hex: 0x1C5FD0), Color(hex: 0xC8322B)]
  return parallelMap(0..<strokes) { index in
    var random = SeededGenerator(seed: UInt64(index))
    let start = Point(
      x: .random(in: area.minX...area.maxX, using: &random),
      y: .random(in: area.minY...area.maxY, using: &random))
    let samples = [Sample].scribble(from: start, count: 40, using: &random)
    return Item(.stroke(Stroke(samples: samples, pen: Pen(color: colors[index % colors.count]))))
  }
}

/// One stroke of an hour at 200 samples a second, which turns back at the edges of the screen.
func syntheticHour() -> Drawing {
  func folded(_ value: Double, into side: Double) -> Double {
    abs(value.remainder(dividingBy: 2 * side))
  }
  var random = SeededGenerator(seed: 1)
  var position = screen.center
  var samples: [Sample] = []
  while samples.count < 720_000 {
    for sample in [Sample].scribble(from: position, count: 41, using: &random).dropFirst() {
      position = sample.position
      samples.append(
        Sample(
          x: folded(position.x, into: screen.width), y: folded(position.y, into: screen.height),
          time: 5 * Double(samples.count), pressure: sample.pressure))
    }
  }
  return Drawing(items: [Item(.stroke(Stroke(samples: samples, pen: Pen(nib: Nib(width: 1)))))])
}

/// A synthetic scan of 12 megapixels, placed on the first of 40 Letter pages of `document`.
func syntheticDraft(on document: String, fingerprint: String) -> Drawing {
  var random = SeededGenerator(seed: 1)
  let pixels = (0..<4000 * 3000).map { _ in UInt32(random.next() % 16) << 24 }
  let scan = Item(.picture(Picture(width: 4000, height: 3000, pixels: pixels)))
  let place = Transform(scale: 0.04, offset: Point(x: 400, y: 650))
  let pages = Array(repeating: Rect(width: 612, height: 792), count: 40)
  return Drawing(
    items: [Item(.group([scan]), transform: place)],
    backdrop: Backdrop(path: document, pageSizes: pages, fingerprint: fingerprint))
}

/// A page that grows with its ink, at 2,500 strokes to a screen.
func syntheticPage(strokes: Int) -> Drawing {
  let area = Transform(scale: (Double(strokes) / 2500).squareRoot()).apply(screen)
  return Drawing(items: syntheticItems(strokes: strokes, in: area))
}
