/// A sum, and how many values are in it.
struct Mean: Sendable {
  var total: Double = 0
  var count: Double = 0

  var value: Double? { count > 0 ? total / count : nil }

  mutating func add(_ amount: Double) {
    total += amount
    count += 1
  }

  mutating func add(_ other: Mean) {
    total += other.total
    count += other.count
  }
}

extension Mean {
  init(of parts: ArraySlice<Mean>) {
    for part in parts { add(part) }
  }
}
