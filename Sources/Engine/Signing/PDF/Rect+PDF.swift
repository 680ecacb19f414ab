import Ink
import QPDFKit

extension Rect {
  /// A PDF rectangle with some area, which may give any two opposite corners.
  init?(_ object: PDFObject) {
    let numbers = object.elements.compactMap(\.number).filter { abs($0) < 1e9 }
    guard numbers.count == 4 else { return nil }
    self.init(Point(x: numbers[0], y: numbers[1]), Point(x: numbers[2], y: numbers[3]))
    if isEmpty { return nil }
  }

  var pdfValue: PDFValue { .array([minX, minY, maxX, maxY].map(PDFValue.real)) }
}
