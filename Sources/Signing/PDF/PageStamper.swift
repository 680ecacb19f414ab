import Document
import Ink
import QPDFKit

/// Puts marks on the pages of a file: after a page's own content, or else as annotations.
struct PageStamper {
  /// Annotations that may have a solid background. Every annotation paints over the content.
  private static let coveringKinds: Set<String> = [
    "Widget", "FreeText", "Stamp", "Square", "Circle", "Polygon",
  ]
  private static let printFlag: Int = 4
  private static let hiddenFlag: Int = 2

  private let changes: PDFChanges
  private var forms: InkForms
  /// Pages that need the same few operators share a stream.
  private var streams: [String: PDFObject] = [:]

  init(changes: PDFChanges) {
    self.changes = changes
    forms = InkForms(changes: changes)
  }

  /// Adds `marks`, bottom first, which are measured in points from the displayed top left.
  mutating func stamp(_ marks: [Item], on page: PDFPage) {
    let fromDisplay = page.fromDisplay
    let inks = marks.map { mark in
      let bounds = mark.bounds
      return PlacedInk(
        form: forms.form(for: mark), matrix: fromDisplay.starting(at: bounds.origin),
        area: fromDisplay.apply(bounds.expanded(by: InkForms.margin)))
    }
    let contents = page.object["Contents"]
    let ownStreams = (contents.isArray ? contents.elements : [contents]).filter(\.isStream)
    let ending = Self.ending(of: ownStreams)
    let annotations = page.object["Annots"].elements
    let covers = annotations.filter(Self.mayCover)
    var coveredAreas = covers.compactMap { Rect($0["Rect"]) }
    var (inContent, above): ([PlacedInk], [PlacedInk]) = ([], [])
    for ink in inks {
      if ending == nil || coveredAreas.contains(where: ink.area.intersects) {
        above.append(ink)
        coveredAreas.append(ink.area)
      } else {
        inContent.append(ink)
      }
    }

    changes.touch(page.object)
    if page.hasFaultyRotation { page.object.set("Rotate", to: .integer(0)) }
    if let ending, !inContent.isEmpty {
      append(inContent, to: ownStreams, ending: ending, on: page)
    }
    if !above.isEmpty {
      // A new array, since other pages may share the old one.
      let all = annotations + above.map { annotation(showing: $0, on: page) }
      page.object.set("Annots", to: .array(all.map(PDFValue.object)))
      for cover in covers { changes.repeatInk(above, inField: cover) }
    }
    raiseVersionIfNeeded()
  }

  /// The operators that undo all that `streams` leave open, or nil if nothing can safely follow.
  private static func ending(of streams: [PDFObject]) -> [String]? {
    let parts = streams.compactMap { $0.streamData(decoded: true) }
    guard parts.count == streams.count else { return nil }
    let scan = ContentScan(Array(parts.joined(separator: [UInt8(ascii: "\n")])))
    return scan.canBeContinued ? scan.ending : nil
  }

  private static func mayCover(_ annotation: PDFObject) -> Bool {
    coveringKinds.contains(annotation["Subtype"].name ?? "")
      && (annotation["F"].integer ?? 0) & hiddenFlag == 0
  }

  /// Brackets the page's own content with a save and a restore, so the ink starts from a clean state.
  private mutating func append(
    _ inks: [PlacedInk], to ownStreams: [PDFObject], ending: [String], on page: PDFPage
  ) {
    let drawing = inks.map { $0.matrix.drawing(resourceName(for: $0.form, on: page)) }
    let suffix = "\n" + (ending + ["Q\n"]).joined(separator: " ") + drawing.joined()
    let all = [stream("q\n")] + ownStreams + [stream(suffix)]
    page.object.set("Contents", to: .array(all.map(PDFValue.object)))
  }

  private mutating func stream(_ content: String) -> PDFObject {
    let stream = streams[content] ?? changes.addStream(Array(content.utf8))
    streams[content] = stream
    return stream
  }

  /// Lists `form` in the page's resources, wherever they are. One more name does no harm to other
  /// pages that share them, and a copy for each page could be far larger than the ink.
  private func resourceName(for form: PDFObject, on page: PDFPage) -> String {
    var owner = page.lineage.first { $0["Resources"].isDictionary } ?? page.object
    var table = owner
    for key in ["Resources", "XObject"] {
      if !table[key].isDictionary { table.set(key, to: .dictionary([:])) }
      table = table[key]
      if table.reference != nil { owner = table }
    }
    var name = "Nibline\(form.reference?.number ?? 0)"
    while !table[name].isNull, table[name].reference != form.reference { name += "x" }
    table.set(name, to: .object(form))
    changes.touch(owner)
    return name
  }

  private func annotation(showing ink: PlacedInk, on page: PDFPage) -> PDFObject {
    changes.add([
      "Type": .name("Annot"), "Subtype": .name("Stamp"), "Rect": ink.area.pdfValue,
      "F": .integer(Self.printFlag), "P": .object(page.object), "Name": .name("Nibline"),
      "AP": .dictionary(["N": .object(changes.addAppearance(of: [ink], box: ink.area))]),
    ])
  }

  private func raiseVersionIfNeeded() {
    let catalog = changes.file.catalog
    guard forms.usesTransparency, max(changes.file.version, catalog["Version"].name ?? "") < "1.4"
    else { return }
    changes.touch(catalog).set("Version", to: .name("1.4"))
  }
}
