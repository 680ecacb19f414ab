import Ink

/// The ruling of an endless sheet. It shows on screen only.
package enum Paper: String, CaseIterable, Sendable {
  case plain, ruled, grid, dots
}

/// A PDF or image under the ink. Its pages lie in a column on the sheet, so one editor serves both.
package struct Backdrop: Equatable, Sendable {
  private static let pageGap: Double = 16

  /// The absolute path of the document.
  package let path: String
  /// Each page as displayed, on the sheet: in points for a PDF, in pixels for an image.
  package let pages: [Rect]

  /// Keeps pages that are already laid out.
  package init(path: String, pages: [Rect]) {
    (self.path, self.pages) = (path, pages)
  }

  /// Lays out pages of the given sizes, whose origins are ignored.
  package init(path: String, pageSizes: [Rect]) {
    let widest = pageSizes.map(\.width).max() ?? 0
    var top: Double = 0
    self.path = path
    pages = pageSizes.map { size in
      defer { top += size.height + Self.pageGap }
      return Rect(x: (widest - size.width) / 2, y: top, width: size.width, height: size.height)
    }
  }

  package var bounds: Rect { pages.reduce(.null) { $0.union($1) } }

  /// The index of the page at the height of `point`, or of the nearest one.
  package func page(nearest point: Point) -> Int {
    pages.firstIndex { point.y < $0.maxY + Self.pageGap / 2 } ?? pages.count - 1
  }

  /// Whether some item is on no page at all.
  package func leavesOut(anyOf items: [Item]) -> Bool {
    items.contains { !pages.contains(where: $0.bounds.intersects) }
  }

  /// The items on each page that has any, measured from that page's top left corner.
  package func marksByPage(_ items: [Item]) -> [Int: [Item]] {
    var marks: [Int: [Item]] = [:]
    for item in items {
      let bounds = item.bounds
      for (index, page) in pages.enumerated() where page.intersects(bounds) {
        marks[index, default: []].append(item.applying(Transform(offset: -page.origin)))
      }
    }
    return marks
  }
}
