/// An item's place in the order of painting.
struct Rank: Comparable, Sendable {
  let level: Int
  let id: Item.ID

  static func < (left: Rank, right: Rank) -> Bool {
    left.level != right.level ? left.level < right.level : left.id < right.id
  }
}

extension Range<Int> {
  /// The first index for which `isPast` holds, given that it then holds for all that follow.
  func bisect(_ isPast: (Int) -> Bool) -> Int {
    var low = lowerBound
    var high = upperBound
    while low < high {
      let middle = (low + high) / 2
      if isPast(middle) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
