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

/// A page that grows with its ink, at 2,500 strokes to a screen.
func syntheticPage(strokes: Int) -> Drawing {
  let area = Transform(scale: (Double(strokes) / 2500).squareRoot()).apply(screen)
  return Drawing(items: syntheticItems(strokes: strokes, in: area))
}
