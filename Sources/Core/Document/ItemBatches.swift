import Ink

/// Items bottom first, found a few hundred at a time, so that a search can be spread over many turns.
/// A batch may be empty.
package typealias ItemBatches = AnyIterator<[Item]>

extension ItemBatches {
  /// Changes each batch only when it is asked for.
  package func mapBatches(_ change: @escaping ([Item]) -> [Item]) -> ItemBatches {
    ItemBatches { next().map(change) }
  }
}

extension [Item] {
  /// The items whose boxes meet `area`.
  package func batches(in area: Rect) -> ItemBatches {
    let lookedAtOnce = 1024
    var starts = stride(from: 0, to: count, by: lookedAtOnce).makeIterator()
    return ItemBatches {
      starts.next().map { start in
        indices[start...].prefix(lookedAtOnce).filter { self[$0].bounds.intersects(area) }
          .map { self[$0] }
      }
    }
  }
}
