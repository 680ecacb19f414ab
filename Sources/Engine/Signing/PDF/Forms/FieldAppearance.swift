import CairoKit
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
  /// Whether the look is about to become page content.
  let isFlattened: Bool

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
    let toBox = layout.turn.then(entry.widget.page.fromDisplay)
      .then(Affine(Transform(offset: -area.origin)))
    func draw(_ form: PDFObject, as name: String, through matrix: Affine) {
      resources["XObject", default: [:]][name] = .object(form)
      content += matrix.drawing(name)
    }
    func draw(_ items: [Item]) {
      guard !items.isEmpty else { return }
      let ink = PlacedInk(Item(.group(items)), from: forms, toPage: toBox)
      draw(ink.form, as: "Value", through: ink.matrix)
    }

    // Firefox shows the text that it finds in a look, and `/V` only if it finds none.
    let lines = layout.runs.filter { !$0.text.isEmpty }.map {
      (run: $0, set: Typeface.plain.layout($0.text))
    }
    let losesSpaces = entry.field.isComb && value.contains(where: \.isWhitespace)
    let scale = layout.size / Item.letteringSize
    if lines.allSatisfy({ $0.set.readsBackPlainly }), !losesSpaces {
      draw(layout.shapes)
      // In one stream, where a reader can tell the end of a line.
      if let first = lines.first?.run.origin {
        let placed = lines.map { ($0.set, ($0.run.origin - first) / scale) }
        let text = forms.form(forLines: placed, color: layout.style.color)
        draw(text, as: "Text", through: Affine(Transform(scale: scale, offset: first)).then(toBox))
      }
    } else if isFlattened || entry.field.kind != .text {
      draw(layout.shapes + layout.letters)
    } else {
      draw(layout.letters.map(\.outlined))
      // Firefox ignores `/ActualText`, and programs that search a file do not.
      for (run, set) in lines {
        let units = ([0xFEFF] + set.textInPageOrder.utf16).map {
          String(0x10000 + Int($0), radix: 16).dropFirst()
        }
        let line = Affine(
          across: Point(x: run.width * layout.size, y: 0), down: Point(x: 0, y: -layout.size),
          offset: run.origin + Point(x: 0, y: run.baseline * layout.size))
        content += "/Span << /ActualText <\(units.joined())> >> BDC\n"
        draw(forms.unseenSpace, as: "Space", through: line.then(toBox))
        content += "EMC\n"
      }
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
    let isRound =
      entry.widget.flags.contains(.radio) && entry.field.isButton
      && ButtonSymbol(dingbat: entry.field.style.symbol, kind: .radio) == .dot
    func outline(_ area: Rect) -> String {
      guard isRound else { return "\(words([area.minX, area.minY, area.width, area.height])) re\n" }
      let radius = min(area.width, area.height) / 2
      let arcs = ButtonSymbol.quarterArcs(radius: radius).map { arc in
        words(arc.flatMap { [area.center.x + $0.x, area.center.y + $0.y] }) + " c\n"
      }
      return "\(words([area.center.x + radius, area.center.y])) m\n\(arcs.joined())h\n"
    }
    var content = color("BG").map { "\($0) \(outline(box))f\n" } ?? ""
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
        : outline(edge)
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
