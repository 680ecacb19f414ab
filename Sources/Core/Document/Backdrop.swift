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
  /// The clockwise quarter turns of each page that is not as the file has it.
  package var turns: [Int: Int] = [:]
  /// One for each page, if they were made from pictures. The path is then the first picture's, and
  /// the fingerprint that of all of them.
  package var crops: [PageCrop] = []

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

  /// As its file has it.
  package var unturned: Backdrop {
    guard !turns.isEmpty else { return self }
    let sizes = pages.enumerated().map { index, page in
      turns[index, default: 0].isMultiple(of: 2)
        ? page : Rect(width: page.height, height: page.width)
    }
    return Backdrop(path: path, pageSizes: sizes, fingerprint: fingerprint)
  }

  package func compared(with found: Backdrop) -> Match {
    // Turning a page back may round its size.
    let isAlike = zip(pages, found.pages).allSatisfy {
      $0.expanded(by: 1e-6).contains($1) && $1.expanded(by: 1e-6).contains($0)
    }
    guard isAlike, pages.count == found.pages.count else { return .otherPages }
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
