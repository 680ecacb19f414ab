import QPDFKit

/// The fields that `/Fields` leads to (ISO 32000-1, 12.7.3.1), which need not be those on the pages.
struct FieldTree {
  /// Fields and their widgets, in the order in which a reader meets them.
  private(set) var nodes: [PDFObject] = []
  private var reached: Set<PDFObject.Reference> = []
  private let catalog: PDFObject
  /// Whether `/Fields` is empty, or has fields that are no roots.
  private let listsChildren: Bool

  init(of catalog: PDFObject) {
    self.catalog = catalog
    var pending = Array(catalog["AcroForm"]["Fields"].elements.reversed())
    listsChildren = pending.isEmpty || pending.contains { $0["Parent"].isDictionary }
    while let node = pending.popLast() {
      guard node.isDictionary, node.reference.map({ reached.insert($0).inserted }) ?? true
      else { continue }
      nodes.append(node)
      // A list of children may be what closes a loop.
      let kids = node["Kids"]
      if kids.reference.map({ reached.insert($0).inserted }) ?? true {
        pending += kids.elements.reversed()
      }
    }
  }

  /// Gives each nameless widget the `/Parent` that it lacks, since a field lists it as its own.
  /// That is in memory, and goes into a copy with any other change to the widget.
  func adoptOrphans() {
    for parent in nodes where parent.reference != nil {
      for kid in parent["Kids"].elements where kid.isOrphan {
        kid.set("Parent", to: .object(parent))
      }
    }
  }

  /// Lists `widget`, and each field above it, where it is missing. Acrobat and programs that collect
  /// a form's data know only the fields that they can reach.
  mutating func link(_ widget: WidgetAnnotation, changes: PDFChanges) {
    guard widget.lineage.allSatisfy({ $0.reference != nil }) else { return }
    for (depth, node) in widget.lineage.enumerated() {
      guard let reference = node.reference, reached.insert(reference).inserted else { return }
      let parent = widget.lineage.dropFirst(depth + 1).first
      // Tools that copy pages list the fields themselves. Their root would bring those in twice.
      let isLoose =
        listsChildren && node["T"].text != nil && parent?.reference.map(reached.contains) == false
      edit(listOf: isLoose ? nil : parent, changes: changes) { members in
        members.contains { $0.reference == reference } ? nil : members + [node]
      }
      if isLoose { return }
    }
  }

  /// Puts the field of `widget` before any other of its name. PDFium treats all of them as being of
  /// the first one's kind, and shows nothing for text in what it takes for a button.
  func promote(_ widget: WidgetAnnotation, changes: PDFChanges) {
    for (depth, node) in widget.lineage.enumerated() where node.reference != nil {
      for owner in [widget.lineage.dropFirst(depth + 1).first, nil] {
        edit(listOf: owner, changes: changes) { members in
          guard members.dropFirst().contains(where: { $0.reference == node.reference }) else {
            return nil
          }
          return [node] + members.filter { $0.reference != node.reference }
        }
      }
    }
  }

  /// Changes the children of `parent`, or else the form's own list, unless `change` gives nil.
  private func edit(
    listOf parent: PDFObject?, changes: PDFChanges, _ change: ([PDFObject]) -> [PDFObject]?
  ) {
    let key = parent == nil ? "Fields" : "Kids"
    guard let members = change((parent ?? catalog["AcroForm"])[key].elements) else { return }
    let owner = parent.map { changes.touch($0) } ?? changes.dictionary(in: catalog, at: "AcroForm")
    owner.set(key, to: .array(members.map(PDFValue.object)))
  }
}

extension PDFObject {
  var isOrphan: Bool {
    self["Parent"].isNull && self["T"].isNull && self["Subtype"].name == "Widget"
  }

  /// The full name of a field, or of a widget's field.
  var fieldName: String { lineage.fieldName }
}

// A field or a widget, and then the fields above it.
extension [PDFObject] {
  var fieldName: String { compactMap { $0["T"].text }.reversed().joined(separator: ".") }

  func inherited(_ key: String) -> PDFObject {
    var value = self[0][key]
    for node in dropFirst() where value.isNull { value = node[key] }
    return value
  }
}
