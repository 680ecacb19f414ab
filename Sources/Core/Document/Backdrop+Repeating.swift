import Ink

extension Backdrop {
  /// Why some items cannot be repeated on every page.
  package enum RepeatRefusal: Error, Equatable {
    /// They are on more than one page, so the copies would pile up.
    case severalPages
    /// It would take `count` copies, which is over ``Backdrop/mostCopies``.
    case tooMany(count: Int)
  }

  /// The most items that one repeat may add.
  package static let mostCopies: Int = 10_000

  /// Copies of `items` for every page but their own, at the same distance from the nearest corner.
  package func copiesForOtherPages(of items: [Item]) throws(RepeatRefusal) -> [Item] {
    guard !items.isEmpty else { return [] }
    let center = items.bounds.center
    let home = page(nearest: center)
    guard items.allSatisfy({ page(nearest: $0.bounds.center) == home }) else { throw .severalPages }
    let count = items.count * (pages.count - 1)
    guard count <= Self.mostCopies else { throw .tooMany(count: count) }

    func corner(of page: Rect) -> Point {
      Point(
        x: center.x < pages[home].center.x ? page.minX : page.maxX,
        y: center.y < pages[home].center.y ? page.minY : page.maxY)
    }
    return pages.indices.filter { $0 != home }.flatMap { index in
      let move = Transform(offset: corner(of: pages[index]) - corner(of: pages[home]))
      return items.map { $0.applying(move) }
    }
  }
}
