import Document
import Ink
import QPDFKit
import Shapes

/// Turns marks into form XObjects. Copies of a mark at one size share a form.
final class InkForms {
  /// In points: half a dot at 2,400 to the inch.
  static let tolerance: Double = 0.015
  /// Room round the ink, so that a form's box clips none of its soft edge.
  static let margin: Double = 1

  /// Whether any form needs PDF 1.4.
  private(set) var usesTransparency: Bool = false
  let conformance: Conformance
  private let changes: PDFChanges
  private var texts: TextForms
  /// Filed by their bounds, as contents can be compared but not hashed.
  private var made: [Rect: [(mark: Item, form: PDFObject)]] = [:]

  init(changes: PDFChanges, conformance: Conformance) {
    self.changes = changes
    self.conformance = conformance
    texts = TextForms(changes: changes, conformance: conformance)
  }

  /// A form that draws `mark` in points with y down, from the top left of its bounds.
  func form(for mark: Item) -> PDFObject {
    var unplaced = mark
    unplaced.id = 0
    unplaced.level = 0
    unplaced.transform.offset = .zero
    let bounds = unplaced.bounds
    if let known = made[bounds]?.first(where: { $0.mark == unplaced }) { return known.form }
    var content: [UInt8] = []
    var resources = conformance.colorResources
    for leaf in [unplaced.applying(Transform(offset: -bounds.origin))].coats {
      draw(leaf, into: &content, resources: &resources)
    }
    let box = bounds.offset(by: -bounds.origin).expanded(by: Self.margin)
    let form = changes.addForm(content, box: box, resources: resources)
    made[bounds, default: []].append((unplaced, form))
    return form
  }

  /// Sets all the text, which waits until now so that each font is embedded once.
  func finish() throws { try texts.finish() }

  private func draw(_ leaf: Item, into content: inout [UInt8], resources: inout Resources) {
    func fill(_ path: [PathElement], with color: Color) {
      guard !path.isEmpty else { return }
      content += "q ".utf8
      if color.alpha < 255 {
        // Multiplied, a highlighter leaves black print black.
        let name = "Alpha\(color.alpha)"
        resources["ExtGState", default: [:]][name] = .dictionary([
          "ca": .real(color.opacity), "BM": .name("Multiply"),
        ])
        content += "/\(name) gs ".utf8
        usesTransparency = true
      }
      content.append([color.red, color.green, color.blue].map { Double($0) / 255 }, then: "rg")
      for element in path { content.append(element) }
      content += "f Q\n".utf8
    }
    func place(_ object: PDFObject, through matrix: Matrix) {
      let name = "Part\(resources["XObject"]?.count ?? 0)"
      resources["XObject", default: [:]][name] = .object(object)
      content += matrix.drawing(name).utf8
    }
    func placing(_ frame: Affine) -> Matrix {
      Matrix(xAxis: frame.across, yAxis: frame.down, origin: frame.offset).then(
        Matrix(leaf.transform))
    }
    switch leaf.content {
    case .stroke(let stroke):
      let outline = stroke.curve.outline(tolerance: Self.tolerance / leaf.transform.scale)
      fill(outline.map { $0.applying(leaf.transform) }, with: stroke.pen.color)
    case .lettering(let lettering):
      let text = texts.text(for: lettering)
      if text?.isVisible != true {
        fill(lettering.placedOutline.map { $0.applying(leaf.transform) }, with: lettering.color)
      }
      if let text { place(text.form, through: text.matrix.then(placing(lettering.frame))) }
    case .picture(let picture):
      // An image fills the unit square, with its first row at y = 1.
      let box = picture.pixelBounds
      let placement = Matrix(
        xAxis: Point(x: box.width, y: 0), yAxis: Point(x: 0, y: -box.height),
        origin: Point(x: box.minX, y: box.maxY)
      ).then(placing(picture.frame))
      place(changes.addImage(picture, isSoft: conformance.allowsTransparency), through: placement)
      usesTransparency = usesTransparency || conformance.allowsTransparency
    case .pieces:
      if let shape = leaf.shape { fill(shape.path, with: shape.color) }
    case .group, .shape: break
    }
  }
}

extension [UInt8] {
  fileprivate mutating func append(_ operands: [Double], then operation: String) {
    for operand in operands {
      appendDecimal(operand, places: 3)
      append(UInt8(ascii: " "))
    }
    self += operation.utf8
    append(UInt8(ascii: "\n"))
  }

  fileprivate mutating func append(_ element: PathElement) {
    switch element {
    case .move(let point): append([point.x, point.y], then: "m")
    case .line(let point): append([point.x, point.y], then: "l")
    case .curve(let first, let second, let end):
      append([first.x, first.y, second.x, second.y, end.x, end.y], then: "c")
    case .close: append([], then: "h")
    }
  }
}
