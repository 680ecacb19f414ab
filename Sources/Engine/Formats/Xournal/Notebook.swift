import Ink

/// The pictures of a Xournal++ notebook and the PDF behind it, which have yet to be decoded.
package struct Notebook: Sendable {
  package enum Source: Hashable, Sendable {
    case bytes([UInt8])
    /// Absolute, or from the notebook's folder.
    case path(String)
    /// A file that has the notebook's name, a dot, and then this.
    case attached(String)
  }

  package struct Page: Sendable {
    /// On the sheet.
    package let frame: Rect
    /// The page of the PDF behind it, counted from zero.
    package var pdfPage: Int?
    package var picture: Source?
  }

  /// A picture or a formula.
  package struct Inset: Sendable {
    package let source: Source
    package let box: Rect
    /// How many of the drawing's items lie under it.
    package let depth: Int
  }

  package static let pixelsPerPoint: Double = 96.0 / 72

  package var pages: [Page] = []
  package var pdf: Source?
  package var insets: [Inset] = []

  var isBlank: Bool { pdf == nil && insets.isEmpty && pages.allSatisfy { $0.picture == nil } }
}
