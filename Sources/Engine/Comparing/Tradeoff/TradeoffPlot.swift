import CairoKit
import Document
import Glibc
import Ink
import Lab
import POSIXKit

/// Roughness against distance, as items for white paper: the window and the sheet show the same.
package struct TradeoffPlot {
  /// One smoother, as the plot shows it.
  package struct Series {
    let tradeoff: Tradeoff
    let label: String
    let color: Color

    /// `place` is the smoother's among all that are compared, and chooses its colour.
    package init(_ tradeoff: Tradeoff, label: String, place: Int) {
      self.tradeoff = tradeoff
      self.label = label
      color = Color.comparison[place % Color.comparison.count]
    }
  }

  private static let textSize: Double = 11
  private static let dotWidth: Double = 9

  private let series: [Series]
  private let limit: Double
  private let frame: Rect
  /// Inside the axes.
  private let field: Rect
  /// The distance and the roughness at the far ends of the axes.
  private let most: Point

  /// `limit` is the distance that the verdict allows, which gets a line.
  package init(_ series: [Series], limit: Double, in frame: Rect) {
    let owns = series.map(\.tradeoff.own)
    self.series = series
    self.limit = limit
    self.frame = frame
    field = Rect(
      minX: frame.minX + 40, minY: frame.minY + 26, maxX: frame.maxX - 16, maxY: frame.maxY - 38)
    let roughest = series.flatMap(\.tradeoff.curve).map(\.y) + owns.map(\.y)
    most = Point(
      x: max(1.5 * limit, 1.1 * (owns.map(\.x).max() ?? 0)), y: max(1.08 * (roughest.max() ?? 0), 1)
    )
  }

  package var items: [Item] {
    let lines = series.map { visibleRuns(of: $0.tradeoff.curve) }
    let curves = zip(series, lines).flatMap { series, runs in
      runs.map { Item(lineThrough: $0, width: 1.6, color: series.color) }
        + series.tradeoff.curve.filter { $0.x <= most.x }.map {
          Item(lineThrough: [place($0)], width: 4, color: series.color)
        }
    }
    let dots = series.flatMap { series in
      [(Self.dotWidth + 2, Color.white), (Self.dotWidth, series.color)].map {
        Item(lineThrough: [place(series.tradeoff.own)], width: $0, color: $1)
      }
    }
    let (leaders, names) = labels(avoiding: lines.flatMap { $0 })
    return axes + leaders + curves + dots + names
  }

  private func place(_ value: Point) -> Point {
    Point(
      x: field.minX + field.width * value.x / most.x,
      y: field.maxY - field.height * value.y / most.y
    )
  }

  /// The parts of a curve that are left of the plot's edge.
  private func visibleRuns(of curve: [Point]) -> [[Point]] {
    var runs: [[Point]] = [[]]
    for (index, point) in curve.enumerated() {
      let before = curve[max(index - 1, 0)]
      if (before.x > most.x) != (point.x > most.x) {
        let edge = before.interpolated(to: point, by: (most.x - before.x) / (point.x - before.x))
        if before.x > most.x { runs.append([]) }
        runs[runs.count - 1].append(place(edge))
      }
      if point.x <= most.x { runs[runs.count - 1].append(place(point)) }
    }
    return runs.filter { $0.count > 1 }
  }

  // MARK: Axes

  private var axes: [Item] {
    var items: [Item] = []
    func rule(from start: Point, to end: Point, color: Color = .rule) {
      items.append(Item(lineThrough: [place(start), place(end)], width: 1, color: color))
    }
    func write(_ text: String, at point: Point, anchor: Point) {
      let size = Self.size(of: text)
      let origin = point - Point(x: size.x * anchor.x, y: size.y * anchor.y)
      items.append(Item(text: text, size: Self.textSize, color: .quiet, at: origin.rounded))
    }
    for x in Self.ticks(upTo: most.x, count: field.width / 70) {
      rule(from: Point(x: x, y: 0), to: Point(x: x, y: most.y), color: .rule.withOpacity(0.5))
      let foot = place(Point(x: x, y: 0)) + Point(x: 0, y: 5)
      write(Language.number(x.decimal(places: 3)), at: foot, anchor: Point(x: 0.5, y: 0))
    }
    for y in Self.ticks(upTo: most.y, count: field.height / 40) {
      rule(from: Point(x: 0, y: y), to: Point(x: most.x, y: y), color: .rule.withOpacity(0.5))
      let side = place(Point(x: 0, y: y)) - Point(x: 8, y: 0)
      write(Language.number(y.decimal(places: 3)), at: side, anchor: Point(x: 1, y: 0.5))
    }
    rule(from: Point(x: limit, y: 0), to: Point(x: limit, y: most.y), color: .quiet)
    write(
      localized("↓ Calmer: roughness in degrees"), at: frame.origin + Point(x: 10, y: 6),
      anchor: .zero)
    write(
      localized("← More faithful: distance in px"),
      at: Point(x: field.center.x, y: frame.maxY - 4), anchor: Point(x: 0.5, y: 1))
    return items
  }

  /// Up to about `count` multiples of 1, 2 or 5 times a power of ten.
  private static func ticks(upTo most: Double, count: Double) -> [Double] {
    let least = most / max(count, 2)
    let power = pow(10, log10(least).rounded(.down))
    let step = [1, 2, 5].map { $0 * power }.first { $0 >= least } ?? 10 * power
    return Array(stride(from: 0, through: most, by: step))
  }

  // MARK: Labels

  private static func size(of text: String) -> Point {
    TextLayout(text, size: textSize).bounds.farCorner
  }

  /// Each name goes where it covers least, near its dot. One that had to move away gets a line.
  private func labels(avoiding lines: [[Point]]) -> (leaders: [Item], names: [Item]) {
    let dots = series.map { place($0.tradeoff.own) }
    let inked = lines.compactMap(Polyline.init).flatMap { $0.points(every: 6) }
    var taken = dots.map { Rect(center: $0, radius: Self.dotWidth / 2 + 1) }
    var leaders: [Item] = []
    var names: [Item] = []
    for (series, dot) in zip(series, dots) {
      let size = Self.size(of: series.label)
      var best = (box: Rect(dot, dot + size), foot: dot, cost: Double.infinity)
      for reach in stride(from: Self.dotWidth, to: 100, by: 12) {
        for turn in 0..<12 {
          let way = Point(angle: Double(turn) * .pi / 6)
          let foot = dot + way * reach
          let lean = Point(x: (2 * way.x).clamped(to: -1...1), y: (2 * way.y).clamped(to: -1...1))
          let origin = foot + Point(x: size.x * (lean.x - 1), y: size.y * (lean.y - 1)) / 2
          let box = Rect(origin, origin + size)
          let clashes = taken.count { $0.intersects(box) } + (field.contains(box) ? 0 : 1)
          let cost = 300 * Double(clashes) + 6 * Double(inked.count(where: box.contains)) + reach
          if cost < best.cost { best = (box, foot, cost) }
        }
      }
      taken.append(best.box.expanded(by: 1))
      if best.foot.distance(to: dot) > Self.dotWidth + 1 {
        leaders.append(Item(lineThrough: [dot, best.foot], width: 0.7, color: .quiet))
      }
      // Darkened, since the paler colours are too faint for small letters.
      let color = series.color.mixed(with: .black, by: 0.3)
      names.append(
        Item(text: series.label, size: Self.textSize, color: color, at: best.box.origin.rounded))
    }
    return (leaders, names)
  }
}
