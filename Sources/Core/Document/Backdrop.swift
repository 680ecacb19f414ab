import Ink

/// The ruling of an endless sheet. It shows on screen only.
package enum Paper: String, CaseIterable, Sendable {
  case plain, ruled, grid, dots
}

/// A PDF or image under the ink. Its pages lie in a column on the sheet, so one editor serves both.
package struct Backdrop: Equatable, Sendable {
  /// How a document as it is now compares with the one that some marks were made on.
  package enum Match: Sendable {
    case same
    /// The pages have the same sizes, and no more is known: format 1 kept no fingerprint.
    case unknown
    /// Its content differs, on pages of the same sizes.
    case changed
    /// Its pages differ in number or size.
    case otherPages
  }

  private static let pageGap: Double = 16

  /// The absolute path of the document.
  package let path: String
  /// Each page as displayed, on the sheet: in points for a PDF, in pixels for an image.
  package let pages: [Rect]
  /// The SHA-256 of the document's bytes, in hexadecimal.
  package let fingerprint: String?

  /// Keeps pages that are already laid out.
  package init(path: String, pages: [Rect], fingerprint: String? = nil) {
    self.path = path
    self.pages = pages
    self.fingerprint = fingerprint
  }

  /// Lays out pages of the given sizes, whose origins are ignored.
  package init(path: String, pageSizes: [Rect], fingerprint: String? = nil) {
    let widest = pageSizes.map(\.width).max() ?? 0
    var top: Double = 0
    self.path = path
    self.fingerprint = fingerprint
    pages = pageSizes.map { size in
      defer { top += size.height + Self.pageGap }
      return Rect(x: (widest - size.width) / 2, y: top, width: size.width, height: size.height)
    }
  }

  package var bounds: Rect { pages.reduce(.null) { $0.union($1) } }

  package func compared(with found: Backdrop) -> Match {
    guard pages == found.pages else { return .otherPages }
    guard let fingerprint else { return .unknown }
    return fingerprint == found.fingerprint ? .same : .changed
  }

  /// The index of the page at the height of `point`, or of the nearest one.
  package func page(nearest point: Point) -> Int {
    min(pages.indices.bisect { point.y < pages[$0].maxY + Self.pageGap / 2 }, pages.count - 1)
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
