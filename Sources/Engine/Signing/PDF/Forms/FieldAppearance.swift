import Document
import Ink
import QPDFKit
import Shapes

/// Makes the look of a widget: its background and border (ISO 32000-1, 12.5.6.19), and a value.
struct FieldAppearance {
  /// What precedes a value in the content, so that a viewer that edits it knows what to replace.
  static let valueStart: String = "/Tx BMC\n% Value\n"
  private static let mostCombCells: Int = 1000

  let changes: PDFChanges
  let forms: InkForms

  /// Nil for a widget that has no area. A `blank` look takes the place of background and border.
  func look(of entry: AcroForm.Entry, showing value: String, over blank: PDFObject? = nil)
    -> PDFObject?
  {
    guard let area = entry.widget.area else { return nil }
    let box = area.offset(by: -area.origin)
    let base = blank.flatMap { changes.place($0, over: box) }
    var content = base?.matrix.drawing("Blank") ?? Self.decoration(of: entry, box: box)
    content += Self.valueStart
    var resources = forms.conformance.colorResources
    if let base { resources["XObject"] = ["Blank": .object(base.form)] }
    let layout = entry.field.layout(of: value)
    let items = layout.uprightItems
    if !items.isEmpty {
      let toBox = layout.turn.then(entry.widget.page.fromDisplay)
        .then(Affine(Transform(offset: -area.origin)))
      let ink = PlacedInk(Item(.group(items)), from: forms, toPage: toBox)
      resources["XObject", default: [:]]["Value"] = .object(ink.form)
      content += ink.matrix.drawing("Value")
    }
    return changes.addForm(Array((content + "EMC\n").utf8), box: box, resources: resources)
  }

  private static func decoration(of entry: AcroForm.Entry, box: Rect) -> String {
    func words(_ numbers: [Double]) -> String {
      numbers.map { $0.decimal(places: 3) }.joined(separator: " ")
    }
    func color(_ key: String) -> String? {
      let components = entry.widget.color(key)
      return [1: "g", 3: "rg", 4: "k"][components.count].map { "\(words(components)) \($0)" }
    }
    var content = color("BG").map { "\($0) 0 0 \(words([box.width, box.height])) re f\n" } ?? ""
    let width = entry.widget.borderWidth
    if let color = color("BC"), width > 0 {
      let border = entry.widget.object["BS"]
      let edge = box.expanded(by: -width / 2)
      content += "\(color.uppercased()) \(words([width])) w\n"
      if border["S"].name == "D" {
        let dashes = border["D"].elements.compactMap(\.number).filter { $0 > 0 }
        content += "[\(words(dashes.isEmpty ? [3] : dashes))] 0 d\n"
      }
      content +=
        border["S"].name == "U"
        ? "\(words([0, edge.minY])) m \(words([box.maxX, edge.minY])) l\n"
        : "\(words([edge.minX, edge.minY, edge.width, edge.height])) re\n"
      let cells = entry.field.isComb ? min(entry.field.maxLength ?? 1, mostCombCells) : 1
      let isTurned = !entry.widget.quarterTurns.isMultiple(of: 2)
      for cell in 1..<cells {
        let at = (isTurned ? box.height : box.width) * Double(cell) / Double(cells)
        let start = isTurned ? [0, at] : [at, 0]
        content += "\(words(start)) m \(words(isTurned ? [box.maxX, at] : [at, box.maxY])) l\n"
      }
      content += "S\n"
    }
    return content.isEmpty ? "" : "q\n\(content)Q\n"
  }
}
