import CairoKit
import Document
import Ink

/// Deals a drawing out to pages from the top down, breaking between lines of ink where it can.
///
/// An item that fits on a page is never cut, and nor is a line of text. Lengths are those of the sheet.
struct Pagination: Sequence, IteratorProtocol {
  struct Page {
    /// The height on the sheet that lies at the top of the page.
    let top: Double
    /// Bottom first, each with the heights between which it shows if it is too tall for a page.
    let items: [(item: Item, cut: ClosedRange<Double>?)]
  }

  private struct Entry {
    let order: Int
    let item: Item
    let box: Rect
  }

  /// A page is broken no earlier than this share of the way down.
  private static let leastFill: Double = 0.3
  private static let breakPlaces: Int = 500

  private let height: Double
  /// Highest first.
  private var waiting: ArraySlice<Entry>
  /// What the page before came to, but did not take or did not finish.
  private var carried: [Entry] = []
  private var lastBreak: Double = -.infinity

  /// Takes `items` bottom first, and the `height` that a page has room for.
  init(_ items: [Item], height: Double) {
    self.height = height
    func lines(of item: Item) -> [Item] { item.bounds.height > height ? item.textLines : [item] }
    let parts = items.flatMap { $0.bounds.height > height ? [$0].coats.flatMap(lines) : [$0] }
    let entries = parts.enumerated().map { Entry(order: $0, item: $1, box: $1.bounds) }
    waiting = entries.sorted { $0.box.minY < $1.box.minY }[...]
  }

  mutating func next() -> Page? {
    guard let top = (carried + waiting.prefix(1)).map(visibleTop).min() else { return nil }
    let bottom = top + height
    let arrivals = waiting.prefix { $0.box.minY < bottom }
    waiting = waiting.dropFirst(arrivals.count)
    let entries = (carried + arrivals).sorted { $0.order < $1.order }
    let isLast = waiting.isEmpty && entries.allSatisfy { $0.box.maxY <= bottom }
    let pageBreak = isLast ? bottom : Swift.max(bestBreak(among: entries, top: top), lastBreak)

    var items: [(item: Item, cut: ClosedRange<Double>?)] = []
    carried = []
    for entry in entries {
      if isTall(entry) {
        let start = visibleTop(of: entry)
        if start < pageBreak { items.append((entry.item, start...pageBreak)) }
        if entry.box.maxY > pageBreak { carried.append(entry) }
      } else if entry.box.minY == top || entry.box.center.y <= pageBreak && entry.box.maxY <= bottom
      {
        items.append((entry.item, nil))
      } else {
        carried.append(entry)
      }
    }
    lastBreak = pageBreak
    return Page(top: top, items: items)
  }

  private func isTall(_ entry: Entry) -> Bool { entry.box.height > height }

  private func visibleTop(of entry: Entry) -> Double {
    isTall(entry) ? Swift.max(entry.box.minY, lastBreak) : entry.box.minY
  }

  /// The lowest height that is clear of ink, or else one that passes through little.
  private func bestBreak(among entries: [Entry], top: Double) -> Double {
    let step = height / Double(Self.breakPlaces)
    var crossed = [Double](repeating: 0, count: Self.breakPlaces + 1)
    for entry in entries where !isTall(entry) {
      // The margin keeps the gap under the dot of an i from passing for one between lines.
      let box = entry.box.expanded(by: Swift.min(entry.box.height / 4, 8))
      let first = Swift.max(Int(((box.minY - top) / step).rounded(.up)), 0)
      let last = Swift.min(Int((box.maxY - top) / step), Self.breakPlaces)
      for place in stride(from: first, through: last, by: 1) { crossed[place] += box.width }
    }
    let most = crossed.max() ?? 0
    func cost(_ place: Int) -> Double {
      let unused = 1 - Double(place) / Double(Self.breakPlaces)
      return unused + (crossed[place] > 0 ? 1 + 3 * crossed[place] / most : 0)
    }
    let places = Int(Self.leastFill * Double(Self.breakPlaces))...Self.breakPlaces
    return top + step * Double(places.min { cost($0) < cost($1) } ?? Self.breakPlaces)
  }
}
