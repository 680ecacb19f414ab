import Document
import Ink
import QPDFKit

/// Turns marks into form XObjects. Copies of a mark at one size share a form.
struct InkForms {
  /// In points: half a dot at 2,400 to the inch.
  private static let tolerance: Double = 0.015
  /// Room round the ink, so that a form's box clips none of its soft edge.
  static let margin: Double = 1

  /// Whether any form needs PDF 1.4.
  private(set) var usesTransparency: Bool = false
  private let changes: PDFChanges
  /// Filed by their bounds, as contents can be compared but not hashed.
  private var made: [Rect: [(mark: Item, form: PDFObject)]] = [:]

  init(changes: PDFChanges) {
    self.changes = changes
  }

  /// A form that draws `mark` in points with y down, from the top left of its bounds.
  mutating func form(for mark: Item) -> PDFObject {
    let unplaced = Item(mark.content, transform: Transform(scale: mark.transform.scale))
    let bounds = unplaced.bounds
    if let known = made[bounds]?.first(where: { $0.mark == unplaced }) { return known.form }
    var content: [UInt8] = []
    var resources: [String: [String: PDFValue]] = [:]
    for leaf in [unplaced.applying(Transform(offset: -bounds.origin))].ungrouped {
      draw(leaf, into: &content, resources: &resources)
    }
    usesTransparency = usesTransparency || !resources.isEmpty
    let box = bounds.offset(by: -bounds.origin).expanded(by: Self.margin)
    let form = changes.addForm(content, box: box, resources: resources)
    made[bounds, default: []].append((unplaced, form))
    return form
  }

  private func draw(
    _ leaf: Item, into content: inout [UInt8], resources: inout [String: [String: PDFValue]]
  ) {
    func fill(_ path: [PathElement], with color: Color) {
      guard !path.isEmpty else { return }
      content += "q ".utf8
      if color.alpha < 255 {
        let name = "Alpha\(color.alpha)"
        resources["ExtGState", default: [:]][name] = .dictionary(["ca": .real(color.opacity)])
        content += "/\(name) gs ".utf8
      }
      content.append([color.red, color.green, color.blue].map { Double($0) / 255 }, then: "rg")
      for element in path { content.append(element.applying(leaf.transform)) }
      content += "f Q\n".utf8
    }
    switch leaf.content {
    case .stroke(let stroke):
      let outline = stroke.curve.outline(tolerance: Self.tolerance / leaf.transform.scale)
      fill(outline, with: stroke.pen.color)
    case .lettering(let lettering): fill(lettering.outline, with: lettering.color)
    case .picture(let picture):
      let name = "Picture\(resources["XObject"]?.count ?? 0)"
      resources["XObject", default: [:]][name] = .object(image(of: picture))
      // An image fills the unit square, with its first row at y = 1.
      let box = leaf.bounds
      let placement = Matrix(
        xAxis: Point(x: box.width, y: 0), yAxis: Point(x: 0, y: -box.height),
        origin: Point(x: box.minX, y: box.maxY))
      content += placement.drawing(name).utf8
    case .group: break
    }
  }

  private func image(of picture: Picture) -> PDFObject {
    var entries: [String: PDFValue] = [
      "Type": .name("XObject"), "Subtype": .name("Image"), "BitsPerComponent": .integer(8),
      "Width": .integer(picture.width), "Height": .integer(picture.height),
      "ColorSpace": .name("DeviceGray"),
    ]
    entries["SMask"] = .object(changes.addStream(picture.pixels.map(\.alpha), entries: entries))
    entries["ColorSpace"] = .name("DeviceRGB")
    // Viewers scale the colours apart from the mask, so those of clear pixels bleed into the
    // edges. Repeating the last colour that shows leaves no dark fringe.
    var color = picture.pixels.first { $0.alpha > 0 }?.straightColor ?? .zero
    var samples: [UInt8] = []
    samples.reserveCapacity(3 * picture.pixels.count)
    for pixel in picture.pixels {
      if pixel.alpha > 0 { color = pixel.straightColor }
      for channel in 0..<3 { samples.append(UInt8(color[channel] * 255 + 0.5)) }
    }
    return changes.addStream(samples, entries: entries)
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
