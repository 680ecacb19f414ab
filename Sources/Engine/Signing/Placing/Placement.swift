import Document
import Ink
import POSIXKit

/// Where a script wants a signature. Lengths refer to the ink's own bounds, on the displayed page.
package struct Placement: Sendable {
  /// Forgives a size that was rounded, such as 210 mm on a page 595 points wide.
  static let slack: Double = 0.5

  private let pages: PageSelection
  private let x: Length
  private let y: Length
  private let width: Length

  package init(pages: PageSelection, x: Length, y: Length, width: Length) {
    self.pages = pages
    self.x = x
    self.y = y
    self.width = width
  }

  /// `signature` as one mark for each chosen page of `document`.
  package func marks(of signature: [Item], on document: SignableDocument) throws(FileProblem)
    -> (marks: [Int: [Item]], warnings: [String])
  {
    let resolution = document.workingResolution
    let corner = Point(x: x.value(at: resolution.x), y: y.value(at: resolution.y))
    let name = document.name
    let inkWidth = try document.inkWidth(width)
    let bounds = signature.bounds
    let scale = inkWidth / bounds.width
    let mark = Item(
      .group(signature), transform: Transform(scale: scale, offset: corner - bounds.origin * scale))

    var marks: [Int: [Item]] = [:]
    for index in try pages.indices(amongPages: document.backdrop.pages.count, of: name) {
      let frame = document.backdrop.pages[index]
      let page = Rect(width: frame.width, height: frame.height)
      guard page.contains(corner) else {
        let numbers = [corner.x, corner.y, page.width, page.height].map { $0.decimal(places: 1) }
        throw FileProblem(
          file: name, place: "page \(index + 1)",
          cause: "\(numbers[0]),\(numbers[1]) is off the page, "
            + "which is \(numbers[2]) by \(numbers[3]) \(document.unitName)")
      }
      marks[index] = [mark]
    }
    return (marks, document.placingWarnings(lengths: [x, y, width]))
  }
}

extension SignableDocument {
  /// The resolution of CSS, for an image that does not give its own.
  private static let assumedResolution: Double = 96
  /// Of the ink, in points or pixels. Anything outside it is a slip, not a signature.
  private static let inkWidths: ClosedRange<Double> = 0.1...100_000

  fileprivate var unitName: String { isImage ? "px" : "pt" }

  fileprivate var workingResolution: Point {
    resolution ?? Point(x: Self.assumedResolution, y: Self.assumedResolution)
  }

  /// `width` in the document's units.
  func inkWidth(_ width: Length) throws(FileProblem) -> Double {
    let value = width.value(at: workingResolution.x)
    guard Self.inkWidths.contains(value) else {
      let limits = [Self.inkWidths.lowerBound, Self.inkWidths.upperBound].map {
        $0.decimal(places: 1)
      }
      throw FileProblem(
        file: name, cause: "the ink must be \(limits[0]) to \(limits[1]) \(unitName) wide")
    }
    return value
  }

  /// For ink that was placed by `lengths`.
  func placingWarnings(lengths: [Length]) -> [String] {
    guard resolution == nil, lengths.contains(where: \.isPhysical) else { return [] }
    return [
      "\(name): gives no resolution; taking \(Int(Self.assumedResolution)) pixels to the inch"
    ]
  }
}
