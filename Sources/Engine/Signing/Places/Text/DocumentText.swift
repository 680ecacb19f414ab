import Ink
import POSIXKit

/// The words of a document, and where they stand. Images and scans have none.
package struct DocumentText: Sendable {
  /// In the document's units, from the top left of each page as displayed.
  let pages: [[Word]]

  /// From what `pdftotext -bbox` prints for pages whose longer sides are `longSides` units long.
  package init(wordBoxes: [UInt8], longSides: [Double]) {
    let read = WordBoxes(wordBoxes).pages
    pages = longSides.enumerated().map { index, longSide in
      guard index < read.count, read[index].longSide > 0 else { return [] }
      // Poppler takes a page's units for points, whatever `/UserUnit` says.
      let scaling = Transform(scale: longSide / read[index].longSide)
      return read[index].words.map { Word(text: $0.text, box: scaling.apply($0.box)) }
    }
  }
}

extension SignableDocument {
  /// It blocks, and any thread may call it.
  ///
  /// - Throws: `FileProblem`, or `Cancelled`.
  package func text(progress: Progress = Progress()) throws -> DocumentText {
    // The order of drawing is the author's, and costs less than Poppler's guess at the columns.
    let command = ["pdftotext", "-raw", "-bbox", "-cropbox", "-enc", "UTF-8", "-", "-"]
    let printed = try poppler?.output(of: command, progress: progress)
    return DocumentText(
      wordBoxes: printed ?? [], longSides: backdrop.pages.map { max($0.width, $0.height) })
  }
}
