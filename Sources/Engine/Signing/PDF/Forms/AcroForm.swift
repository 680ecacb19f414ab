import Ink
import QPDFKit

/// A file's interactive form (ISO 32000-1, 12.7).
///
/// Its fields are found from the pages, as viewers find them: merging files often breaks `/Fields`.
struct AcroForm {
  /// A widget, and what it stands for.
  struct Entry {
    let widget: WidgetAnnotation
    var field: FormField
  }

  /// In the order of the Tab key, hidden ones too.
  private(set) var entries: [Entry] = []
  let dictionary: PDFObject
  private let catalog: PDFObject

  init(of file: PDFFile, pages: [PDFPage]) {
    catalog = file.catalog
    dictionary = catalog["AcroForm"]
    for (index, page) in pages.enumerated() {
      let widgets = page.object["Annots"].elements.compactMap {
        WidgetAnnotation($0, on: page, index: index)
      }
      let found = widgets.compactMap { widget in
        FormField(widget, form: dictionary).map { Entry(widget: widget, field: $0) }
      }
      entries += Self.inTabOrder(found, rule: page.object["Tabs"].name)
    }
    let buttons = entries.indices.filter { [.checkbox, .radio].contains(entries[$0].field.kind) }
    for group in Dictionary(grouping: buttons, by: { entries[$0].field.name }).values {
      unite(buttons: group)
    }
    applyLocks()
  }

  /// Those that show.
  var fields: [FormField] { entries.filter(\.widget.isShown).map(\.field) }

  /// Whether a viewer would check, format or work out values.
  var hasScripts: Bool {
    let xfa = dictionary["XFA"]
    let packets = (xfa.isArray ? xfa.elements : [xfa]).lazy.compactMap {
      $0.streamData(decoded: true)
    }
    return catalog["Names"]["JavaScript"].isDictionary
      || entries.contains { !$0.widget.scripts.isEmpty }
      || packets.contains { $0.contains("</script".utf8) }
  }

  private static func inTabOrder(_ entries: [Entry], rule: String?) -> [Entry] {
    guard rule == "R" || rule == "C" else { return entries }
    let along: KeyPath<Rect, Double> = rule == "R" ? \.minX : \.minY
    let across: KeyPath<Point, Double> = rule == "R" ? \.y : \.x
    // A row is the boxes that start before the middle of its first, and likewise a column.
    var rest = entries.sorted {
      $0.field.box.origin[keyPath: across] < $1.field.box.origin[keyPath: across]
    }[...]
    var ordered: [Entry] = []
    while let first = rest.first {
      let middle = first.field.box.center[keyPath: across]
      let line = [first] + rest.dropFirst().prefix { $0.field.box.origin[keyPath: across] < middle }
      ordered += line.sorted { $0.field.box[keyPath: along] < $1.field.box[keyPath: along] }
      rest = rest.dropFirst(line.count)
    }
    return ordered
  }

  /// Buttons of one name but different states exclude each other, even if they are check boxes.
  private mutating func unite(buttons group: [Int]) {
    var seen: Set<String> = []
    let choices = group.compactMap { entries[$0].field.ownChoice }.filter {
      seen.insert($0).inserted
    }
    let chosen = group.first { entries[$0].widget.isOn }.flatMap { entries[$0].field.ownChoice }
    let isRadio = choices.count > 1 || group.contains { entries[$0].field.kind == .radio }
    for index in group {
      if isRadio {
        entries[index].field.kind = .radio
        entries[index].field.choices = choices
        entries[index].field.value = chosen ?? ""
      } else {
        entries[index].field.value = String(chosen != nil)
      }
    }
  }

  /// A digital signature may lock fields (12.7.4.5).
  private mutating func applyLocks() {
    let signed = entries.filter { $0.field.kind == .signature && !$0.field.value.isEmpty }
    for lock in signed.map({ $0.widget.inherited("Lock") }) where lock.isDictionary {
      let listed = lock["Fields"].elements.compactMap(\.text)
      for index in entries.indices {
        let name = entries[index].field.name
        let isListed = listed.contains { name == $0 || name.hasPrefix($0 + ".") }
        let action = lock["Action"].name
        if action == "All" || action == (isListed ? "Include" : "Exclude") {
          entries[index].field.isReadOnly = true
        }
      }
    }
  }
}
