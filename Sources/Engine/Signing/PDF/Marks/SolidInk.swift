import Document
import Ink
import Rendering

/// Where the marks on a page are solid enough to pass for blacking out: a broad pen, a scribble,
/// a filled shape or a picture.
struct SolidInk {
  /// In pixels: about one small letter, and more than a signature's thickest stroke.
  private static let patch: (width: Int, height: Int) = (12, 9)
  /// The least difference in a channel, out of 255, between print and paper.
  private static let contrast: Int = 64
  /// A ruled line is thinner than this many pixels.
  private static let leastPrint: Int = 4

  /// Pixels to the point.
  let scale: Double
  /// In those pixels, from the corner of the page.
  let region: Rect
  private var isSolid: [Bool]

  /// Nil if no mark is solid.
  init?(_ marks: [Item]) {
    let covers = marks.coats.filter { $0.lettering?.text.isEmpty ?? true }
    guard let ink = RasterizedItems(covers, in: covers.bounds, scale: 2) else { return nil }
    let width = ink.picture.width
    scale = ink.transform.scale
    region = ink.picture.pixelBounds.offset(by: -ink.transform.offset)
    isSolid = []
    // For each column, how many rows up from here end a run of ink as long as the patch is wide.
    var heights = [Int](repeating: 0, count: width)
    for row in 0..<ink.picture.height {
      var run = 0
      for column in 0..<width {
        run = ink.picture.pixels[row * width + column].alpha >= 224 ? run + 1 : 0
        heights[column] = run >= Self.patch.width ? heights[column] + 1 : 0
        guard heights[column] >= Self.patch.height else { continue }
        if isSolid.isEmpty { isSolid = Array(repeating: false, count: ink.picture.pixels.count) }
        // Further down, the rows above are marked already.
        let rows = heights[column] == Self.patch.height ? Self.patch.height : 1
        for y in row - rows + 1...row {
          for x in column - Self.patch.width + 1...column { isSolid[y * width + x] = true }
        }
      }
    }
    if isSolid.isEmpty { return nil }
  }

  /// Whether the solid ink lies on something to read in `page`, which shows `region` without it.
  ///
  /// Print has edges both ways, in several rows and columns, which paper and a line do not.
  func hides(_ page: Picture) -> Bool {
    func differ(_ first: Int, _ second: Int) -> Bool {
      guard isSolid[second], page.pixels[first].isOpaque, page.pixels[second].isOpaque else {
        return false
      }
      let gaps = page.pixels[first].channels &- page.pixels[second].channels
      return max(gaps.max(), -gaps.min()) >= Self.contrast
    }
    var rows: Set<Int> = []
    var columns: Set<Int> = []
    for index in isSolid.indices where isSolid[index] {
      let (row, column) = index.quotientAndRemainder(dividingBy: page.width)
      if column > 0, differ(index, index - 1) { rows.insert(row) }
      if row > 0, differ(index, index - page.width) { columns.insert(column) }
      if min(rows.count, columns.count) >= Self.leastPrint { return true }
    }
    return false
  }
}
