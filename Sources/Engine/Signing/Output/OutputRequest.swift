import Document
import Formats
import Ink
import Rendering

/// What the user has, and wants to pass on.
package struct Work: Sendable {
  package var drawing: Drawing
  /// The PDF or image under the drawing. Without it, the ink goes alone.
  package var document: SignableDocument?
  /// The other files that it was read from. No output replaces one, or is open to more people.
  package var sources: [String]
  /// Whether its timing, which can identify a person, is for the user alone.
  package var isSignature: Bool

  package init(
    _ drawing: Drawing, on document: SignableDocument? = nil, from sources: [String] = [],
    isSignature: Bool = false
  ) {
    self.drawing = drawing
    self.document = document
    self.sources = sources
    self.isSignature = isSignature
  }

  /// The part of the sheet that a picture of the ink alone shows.
  package var inkBounds: Rect { FramedInk.bounds(of: drawing.items) }
}

package enum OutputFormat: Sendable {
  case file(FileFormat)
  /// A copy of the document. With nil, the name of the file chooses, or else the format stays.
  case copy(DocumentFormat?)
  /// A PDF for a printer, which needs no password. A drawing or an image is laid on this paper.
  case print(PaperSize)
  /// The ink alone, for another Nibline window to paste.
  case strokes
}

package struct OutputOptions: Sendable {
  package var picture: WriteOptions
  /// Whether a PDF's values and marks become page content.
  package var isFlattened: Bool = false
  /// Whether each page that has print under solid ink becomes a picture.
  package var removesCoveredPrint: Bool = false
  /// Whether the user asked for the strokes as such, so that nothing else is missed.
  package var wantsOnlyStrokes: Bool = false
  /// The pages to print, or to make a picture of, counted from zero. Nil is all of them.
  package var pages: [Int]?

  package init(picture: WriteOptions = WriteOptions()) {
    self.picture = picture
  }
}
