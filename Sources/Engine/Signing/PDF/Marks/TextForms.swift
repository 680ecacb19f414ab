import CairoKit
import Document
import Ink
import POSIXKit
import QPDFKit
import Shapes

/// Turns lettering into form XObjects of real text.
///
/// Cairo sets it all in a PDF of its own, with subset fonts and their maps back to Unicode. Each
/// page of that then becomes a form here.
struct TextForms {
  struct Text {
    let form: PDFObject
    /// From the form's units to those of the lettering's outline.
    let matrix: Affine
    /// False where the fonts here differ from those that it was typed in. The stored outline is then
    /// what shows, and the text lies over it only to be found and copied.
    let isVisible: Bool
  }

  private struct Entry {
    let text: Text
    let lines: [(layout: TextLayout, origin: Point)]
    let color: Color
    var lettering: Lettering?
  }

  /// Keeps the numbers of a long line within the limits of PDF/A-1.
  private static let scale: Double = 1 / 16
  /// Room for glyphs that reach beyond their line, in the units of a layout.
  private static let overhang: Double = 2 * Item.letteringSize

  private let changes: PDFChanges
  private let conformance: Conformance
  private var entries: [Entry] = []
  private var indicesByText: [String: [Int]] = [:]

  init(changes: PDFChanges, conformance: Conformance) {
    self.changes = changes
    self.conformance = conformance
  }

  /// The form stays empty until `finish()`. Nil if there is no text to set.
  mutating func text(for lettering: Lettering) -> Text? {
    let known = indicesByText[lettering.text]?.first { entries[$0].lettering == lettering }
    if let known { return entries[known].text }
    let face = lettering.color.alpha == 255 ? lettering.typeface : nil
    let layout = (face ?? .plain).layout(lettering.text, wrapWidth: lettering.wrapWidth)
    var matrix = Affine.identity
    if face == nil {
      let hull = layout.outline.hull
      guard !hull.isEmpty, !lettering.outline.hull.isEmpty else { return nil }
      matrix = Affine(from: hull, to: lettering.outline.hull)
    }
    let text = Text(form: changes.addStream([]), matrix: matrix, isVisible: face != nil)
    indicesByText[lettering.text, default: []].append(entries.count)
    entries.append(
      Entry(text: text, lines: [(layout, .zero)], color: lettering.color, lettering: lettering))
    return text
  }

  /// The same for several lines, each at its place.
  mutating func form(forLines lines: [(layout: TextLayout, origin: Point)], color: Color)
    -> PDFObject
  {
    let text = Text(form: changes.addStream([]), matrix: .identity, isVisible: true)
    entries.append(Entry(text: text, lines: lines, color: color))
    return text.form
  }

  func finish() throws(PDFFile.Failure) {
    guard !entries.isEmpty else { return }
    let boxes = entries.flatMap { entry in
      entry.lines.map { $0.layout.bounds.offset(by: $0.origin) } + [
        entry.lettering?.outline.hull ?? .null
      ]
    }
    let reach = boxes.reduce(Rect.null) { $0.union($1) }.expanded(by: Self.overhang)
    let toPage = Transform(offset: -reach.origin).then(Transform(scale: Self.scale))
    let page = toPage.apply(reach).integral
    let texts = entries.map { ($0.lines, $0.color.withOpacity(1)) }
    guard let bytes = Canvas.pdf(of: texts, transform: toPage, page: page) else {
      throw .unreadable(localized("Cairo cannot set the text"))
    }
    let upright = Affine(
      across: Point(x: 1, y: 0), down: Point(x: 0, y: -1), offset: Point(x: 0, y: page.maxY))
    let toLayout = upright.then(Affine(toPage.inverse))
    var copier = ObjectCopier(into: changes.file, references: .copying)
    for (entry, source) in zip(entries, try PDFFile(bytes: bytes, password: []).pages()) {
      let resources = copier.copy(source["Resources"])
      for (category, table) in conformance.colorResources {
        resources.set(category, to: .dictionary(table))
      }
      let mode = entry.text.isVisible ? "" : "3 Tr\n"
      let form = entry.text.form
      form.replaceData(with: mode.utf8 + (source["Contents"].streamData(decoded: true) ?? []))
      form.dictionary.set("Type", to: .name("XObject"))
      form.dictionary.set("Subtype", to: .name("Form"))
      form.dictionary.set("BBox", to: page.pdfValue)
      form.dictionary.set("Matrix", to: .array(toLayout.numbers.map(PDFValue.real)))
      form.dictionary.set("Resources", to: .object(resources))
    }
    let added = copier.added.sorted { $0.reference?.number ?? 0 < $1.reference?.number ?? 0 }
    for object in added {
      changes.touch(object)
      changes.completeFont(object, listingGlyphs: conformance.archivalPart == 1)
    }
  }
}
