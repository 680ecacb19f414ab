/// A least-squares problem over a row of points, each tied to at most the next three.
///
/// Its matrix is a symmetric band, so elimination takes time in proportion to the count.
struct BandSystem: Sendable {
  /// The diagonal, the three entries to its right, and the right-hand side.
  private struct Row {
    var diagonal: Double = 0
    var first: Double = 0
    var second: Double = 0
    var third: Double = 0
    var value: Point = .zero
  }

  /// Three empty rows follow the last, so that no loop has a special end.
  private var rows: [Row] = []

  mutating func reset(count: Int) {
    rows.removeAll(keepingCapacity: true)
    rows.append(contentsOf: repeatElement(Row(), count: count + 3))
  }

  /// Adds the squared distance from a point to `target`, times `weight`.
  mutating func pull(_ index: Int, to target: Point, weight: Double) {
    rows[index].diagonal += weight
    rows[index].value += target * weight
  }

  /// Adds the squared miss of `step` by the step from a point to the next, times `weight`.
  mutating func tie(from index: Int, step: Point, weight: Double) {
    rows[index].diagonal += weight
    rows[index].first -= weight
    rows[index].value += step * -weight
    rows[index + 1].diagonal += weight
    rows[index + 1].value += step * weight
  }

  /// Adds the squared third difference of the four points from `index` on, times `weight`.
  mutating func stiffen(from index: Int, weight: Double) {
    rows[index].diagonal += weight
    rows[index].first -= 3 * weight
    rows[index].second += 3 * weight
    rows[index].third -= weight
    rows[index + 1].diagonal += 9 * weight
    rows[index + 1].first -= 9 * weight
    rows[index + 1].second += 3 * weight
    rows[index + 2].diagonal += 9 * weight
    rows[index + 2].first -= 3 * weight
    rows[index + 3].diagonal += weight
  }

  /// Finds the points with the least sum. Each must have been pulled.
  mutating func solve() {
    for index in 0..<rows.count - 3 {
      let row = rows[index]
      let inverse = 1 / row.diagonal
      let unit = Row(
        diagonal: 1, first: row.first * inverse, second: row.second * inverse,
        third: row.third * inverse, value: row.value * inverse)
      rows[index] = unit
      rows[index + 1].diagonal -= row.first * unit.first
      rows[index + 1].first -= row.first * unit.second
      rows[index + 1].second -= row.first * unit.third
      rows[index + 1].value += unit.value * -row.first
      rows[index + 2].diagonal -= row.second * unit.second
      rows[index + 2].first -= row.second * unit.third
      rows[index + 2].value += unit.value * -row.second
      rows[index + 3].diagonal -= row.third * unit.third
      rows[index + 3].value += unit.value * -row.third
    }
    for index in (0..<rows.count - 3).reversed() {
      let row = rows[index]
      let later = self[index + 2] * row.second + self[index + 3] * row.third
      rows[index].value = row.value - later - self[index + 1] * row.first
    }
  }

  /// A point of the solution.
  subscript(index: Int) -> Point { rows[index].value }
}
