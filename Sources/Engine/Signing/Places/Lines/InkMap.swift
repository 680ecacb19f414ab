import ImageKit
import Ink

/// Which pixels of a page have something printed on them, with the lines made level.
struct InkMap {
  static let pixelsPerPoint: Double = 1.5

  let width: Int
  let height: Int
  /// How far the page's lines dropped for each unit to the right, before they were levelled.
  let slope: Double
  private let marks: [UInt8]

  init(_ image: GrayImage) {
    width = image.width
    height = image.height
    let skew = Skew(marks: image.marks, width: width)
    slope = skew.slope
    marks = skew.levelled
  }

  /// In points.
  var bounds: Rect { Self.box(columns: 0..<width, rows: 0..<height) }

  static func pixels(_ points: Double) -> Int {
    Int((points * pixelsPerPoint).clamped(to: -1e6...1e6).rounded())
  }

  static func points(_ pixels: Int) -> Double { Double(pixels) / pixelsPerPoint }

  static func box(columns: Range<Int>, rows: Range<Int>) -> Rect {
    Rect(
      minX: points(columns.lowerBound), minY: points(rows.lowerBound),
      maxX: points(columns.upperBound), maxY: points(rows.upperBound))
  }

  /// How far levelling raised whatever is at `x`, in points.
  func lift(at x: Double) -> Double { slope * (x - bounds.center.x) }

  subscript(x: Int, y: Int) -> Bool {
    x >= 0 && x < width && y >= 0 && y < height && marks[y * width + x] != 0
  }

  /// The same, but for the edges of tints.
  func isInked(x: Int, y: Int) -> Bool {
    self[x, y] && marks[y * width + x] & GrayImage.inkMark != 0
  }

  /// False of an empty page. One short word has more pieces of ink.
  var couldHoldPrint: Bool {
    var pieces = 0
    return (0..<height).contains { row in
      pieces += runs(inRow: row).count
      return pieces > 60
    }
  }

  /// The unbroken stretches of ink in a row.
  func runs(inRow y: Int) -> [Range<Int>] {
    var runs: [Range<Int>] = []
    let start = y * width
    let end = start + width
    var index = start
    while index < end {
      while index < end, marks[index] == 0 { index += 1 }
      let first = index
      while index < end, marks[index] != 0 { index += 1 }
      if index > first { runs.append(first - start..<index - start) }
    }
    return runs
  }

  /// How many pixels are clear from `y` on, up (-1) or down (1), to at most `limit`. A speck of
  /// one pixel is no obstacle.
  func clearance(x: Int, y: Int, direction: Int, limit: Int) -> Int {
    let limit = min(limit, direction < 0 ? y + 1 : height - y)
    var count = 0
    while count < limit {
      let row = y + count * direction
      if self[x, row], self[x, row + direction] || self[x - 1, row] || self[x + 1, row] { break }
      count += 1
    }
    return max(count, 0)
  }

  /// The least clearance from `y` over `span`, all in points.
  func clearance(over span: Rect, from y: Double, direction: Int, limit: Double) -> Double {
    var least = Self.pixels(limit)
    for x in stride(from: Self.pixels(span.minX), to: Self.pixels(span.maxX), by: 1) {
      least = clearance(x: x, y: Self.pixels(y), direction: direction, limit: least)
    }
    return Self.points(least)
  }

  /// Whether an upright line runs through `rows` at `x`. It may waver by a pixel, as on a scan.
  func hasWall(x: Int, rows: Range<Int>) -> Bool {
    var misses = rows.count / 12
    for y in rows where !self[x, y] && !self[x + 1, y] {
      misses -= 1
      if misses < 0 { return false }
    }
    return !rows.isEmpty
  }

  /// Whether an upright line crosses all of `area`, which is in points.
  func hasWall(in area: Rect) -> Bool {
    let top = Self.pixels(area.minY)
    let rows = top..<max(Self.pixels(area.maxY), top)
    return stride(from: Self.pixels(area.minX), to: Self.pixels(area.maxX), by: 1).contains {
      hasWall(x: $0, rows: rows)
    }
  }
}
