import CairoKit
import Document
import Ink
import QPDFKit
import Rendering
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
    unplaced.id = .unassigned
    unplaced.level = 0
    unplaced.transform.offset = .zero
    let bounds = unplaced.bounds
    if let known = made[bounds]?.first(where: { $0.mark == unplaced }) { return known.form }
    var content = PDFContent()
    var resources = conformance.colorResources
    let coats = [unplaced.applying(Transform(offset: -bounds.origin))].coats
    for leaf in coats.flatMap({ $0.emojiParts ?? [$0] }) {
      draw(leaf, into: &content, resources: &resources)
    }
    let box = bounds.offset(by: -bounds.origin).expanded(by: Self.margin)
    let form = changes.addForm(content.bytes, box: box, resources: resources)
    made[bounds, default: []].append((unplaced, form))
    return form
  }

  /// A form of real text, in the units of the layouts, each of which starts at its point.
  func form(forLines lines: [(layout: TextLayout, origin: Point)], color: Color) -> PDFObject {
    texts.form(forLines: lines, color: color)
  }

  /// A space one unit wide that is not painted, and so needs no font to be embedded.
  private(set) lazy var unseenSpace: PDFObject = changes.addForm(
    Array("BT /Space 1 Tf 3 Tr 359.7 Tz ( ) Tj ET".utf8),
    box: Rect(x: 0, y: -1, width: 1, height: 2),
    resources: [
      "Font": [
        "Space": .dictionary([
          "Type": .name("Font"), "Subtype": .name("Type1"), "BaseFont": .name("Helvetica"),
          "Encoding": .name("WinAnsiEncoding"),
        ])
      ]
    ])

  /// Sets all the text, which waits until now so that each font is embedded once.
  func finish() throws { try texts.finish() }

  private func draw(_ leaf: Item, into content: inout PDFContent, resources: inout Resources) {
    func fill() {
      guard let color = content.fill(leaf, tolerance: Self.tolerance),
        let name = PDFContent.stateName(for: color)
      else { return }
      // Multiplied, a highlighter leaves black print black.
      resources["ExtGState", default: [:]][name] = .dictionary([
        "ca": .real(color.opacity), "BM": .name("Multiply"),
      ])
      usesTransparency = true
    }
    func place(_ object: PDFObject, through matrix: Affine) {
      let name = "Part\(resources["XObject"]?.count ?? 0)"
      resources["XObject", default: [:]][name] = .object(object)
      content.append(matrix.drawing(name))
    }
    func placing(_ frame: Affine) -> Affine { frame.then(Affine(leaf.transform)) }
    switch leaf.content {
    case .stroke, .pieces: fill()
    case .lettering(let lettering):
      let text = texts.text(for: lettering)
      if text?.isVisible != true { fill() }
      if let text { place(text.form, through: text.matrix.then(placing(lettering.frame))) }
    case .picture(let picture):
      // An image fills the unit square, with its first row at y = 1.
      let box = picture.pixelBounds
      let placement = Affine(
        across: Point(x: box.width, y: 0), down: Point(x: 0, y: -box.height),
        offset: Point(x: box.minX, y: box.maxY)
      ).then(placing(picture.frame))
      place(changes.addImage(picture, isSoft: conformance.allowsTransparency), through: placement)
      usesTransparency = usesTransparency || conformance.allowsTransparency
    case .group, .shape: break
    }
  }
}
