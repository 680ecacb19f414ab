import CairoKit
import Document
import Ink
import Lab
import POSIXKit

/// A grid of cards, each with one smoother's name, ink and figures.
struct ContactSheet {
  private static let cardWidth: Double = 420
  private static let gap: Double = 16
  private static let padding: Double = 18
  private static let headerHeight: Double = 46
  private static let footerHeight: Double = 66
  /// Where each of a row's three figures starts. The middle ones are the longest.
  private static let figureColumns: [Double] = [0, 124, 296]
  private static let quiet = Color(hex: 0x5E6470)
  private static let rule = Color(hex: 0xD5D8DE)

  private let comparison: Comparison
  /// The ink of each entry, and the box round them all, so that every card has one scale.
  private let inks: [[Item]]
  private let bounds: Rect

  init(_ comparison: Comparison) {
    self.comparison = comparison
    inks = comparison.entries.map { entry in
      parallelMap(comparison.items) { $0.mapStrokes { $0.resmoothed(with: entry.smoothing) } }
    }
    bounds = inks.joined().bounds.expanded(by: 1)
  }

  var drawing: Drawing {
    let inkHeight = ((Self.cardWidth - 2 * Self.padding) * bounds.height / bounds.width)
      .clamped(to: 80...Self.cardWidth).rounded()
    let height = Self.headerHeight + inkHeight + Self.footerHeight
    let columns = inks.count <= 3 ? inks.count : Int(Double(inks.count).squareRoot().rounded(.up))
    let cards = inks.indices.flatMap { index in
      let frame = Rect(
        x: Double(index % columns) * (Self.cardWidth + Self.gap) + 0.5,
        y: Double(index / columns) * (height + Self.gap) + 0.5, width: Self.cardWidth,
        height: height)
      return card(for: comparison.entries[index], ink: inks[index], in: frame)
    }
    return Drawing(items: cards)
  }

  private func card(for entry: Comparison.Entry, ink: [Item], in frame: Rect) -> [Item] {
    let inside = frame.expanded(by: -Self.padding)
    let picture = Rect(
      minX: inside.minX, minY: frame.minY + Self.headerHeight, maxX: inside.maxX,
      maxY: frame.maxY - Self.footerHeight)
    let fit = Transform(fitting: bounds, in: picture, maximumScale: 8)
    var items = [Self.line(through: frame.corners + [frame.origin], width: 1, color: Self.rule)]
    items += heading(for: entry.smoothing, in: inside) + ink.map { $0.applying(fit) }
    for (index, figure) in Comparison.figures.enumerated() {
      let origin = Point(
        x: inside.minX + Self.figureColumns[index % 3],
        y: picture.maxY + 16 + Double(index / 3) * 20)
      items += label(for: figure, value: entry.figures[figure], at: origin)
    }
    return items
  }

  /// The title, and at the right what to type for it, made smaller if it is long.
  private func heading(for smoothing: Smoothing, in box: Rect) -> [Item] {
    let title = Item(
      text: smoothing.title, size: 17, isBold: true, color: .ink,
      at: box.origin - Point(x: 0, y: 4))
    let room = box.maxX - title.bounds.maxX - Self.gap
    let width = TextLayout(smoothing.description, size: 12).bounds.width
    let origin = Point(x: box.maxX - min(width, room), y: box.minY + 1)
    let size = 12 * min(room / width, 1)
    return [title, Item(text: smoothing.description, size: size, color: Self.quiet, at: origin)]
  }

  private func label(for figure: Figure, value: Double?, at origin: Point) -> [Item] {
    let color = Color(score: value.map(figure.score))
    let text = "\(figure.title) \(value.map(figure.text) ?? "–")"
    return [
      Self.line(through: [origin + Point(x: 4, y: 6.5)], width: 8, color: color),
      Item(text: text, size: 10.5, color: Self.quiet, at: origin + Point(x: 13, y: 0)),
    ]
  }

  private static func line(through points: [Point], width: Double, color: Color) -> Item {
    let pen = Pen(color: color, nib: Nib(width: width, isConstant: true), smoothing: .simple)
    return Item(.stroke(Stroke(samples: points.map { Sample(position: $0, time: 0) }, pen: pen)))
  }
}
