import QPDFKit

// What has left the pages may still be reached from elsewhere, and rewriting would keep it.
extension PDFFile {
  /// Bounds a walk through a tree that loops.
  private static let deepest: Int = 256

  /// Removes each field whose widgets have all been removed, and then the form if it is empty.
  func pruneFields(all isEveryField: Bool) {
    var seen: Set<PDFObject.Reference> = []
    func survivors(of list: PDFObject, depth: Int) -> [PDFValue] {
      list.elements.filter { field in
        guard field.isDictionary, depth < Self.deepest,
          field.reference.map({ seen.insert($0).inserted }) ?? true
        else { return false }
        let hadKids = !field["Kids"].elements.isEmpty
        let kids = survivors(of: field["Kids"], depth: depth + 1)
        if hadKids { field.set("Kids", to: .array(kids)) }
        let isGone = isEveryField || hadKids && kids.isEmpty
        if isGone { remove(field) }
        return !isGone
      }.map(PDFValue.object)
    }
    let form = catalog["AcroForm"]
    guard form.isDictionary else { return }
    let fields = survivors(of: form["Fields"], depth: 0)
    guard !fields.isEmpty else {
      for key in ["AcroForm", "NeedsRendering", "Perms", "DSS"] { catalog.set(key, to: nil) }
      return
    }
    form.set("Fields", to: .array(fields))
    // It has its own copy of every value and label.
    form.set("XFA", to: nil)
    if form["CO"].isArray {
      form.set("CO", to: .array(form["CO"].elements.filter(\.isDictionary).map(PDFValue.object)))
    }
  }

  /// Removes the tags of annotations that are gone, and of all that is on `pages`.
  func pruneStructure(emptying pages: [PDFPage] = []) {
    let emptied = Set(pages.compactMap(\.object.reference))
    var seen: Set<PDFObject.Reference> = []
    /// Whether it stays, and whether it has lost anything.
    func prune(_ node: PDFObject, page: PDFObject.Reference?, depth: Int) -> (
      stays: Bool, isCut: Bool
    ) {
      let page = node["Pg"].reference ?? page
      let isEmptied = page.map(emptied.contains) ?? false
      if node.integer != nil || !node["MCID"].isNull { return (!isEmptied, isEmptied) }
      if node["Type"].name == "OBJR" { return node["Obj"].isNull ? (false, true) : (true, false) }
      guard depth < Self.deepest, node.reference.map({ seen.insert($0).inserted }) ?? true else {
        return (true, false)
      }
      let kids = node["K"].isArray ? node["K"].elements : [node["K"]].filter { !$0.isNull }
      let fates = kids.map { prune($0, page: page, depth: depth + 1) }
      guard fates.contains(where: \.isCut) || kids.isEmpty && isEmptied else {
        return (true, false)
      }
      let kept = zip(kids, fates).filter(\.1.stays).map { PDFValue.object($0.0) }
      node.set("K", to: .array(kept))
      // These repeat the words of the content.
      if !emptied.isEmpty { for key in ["ActualText", "Alt", "E", "T"] { node.set(key, to: nil) } }
      // An empty cell keeps its table whole, and new marks go under the document's element.
      let stays = !kept.isEmpty || depth < 2 || ["TD", "TH"].contains(node["S"].name)
      if !stays { remove(node) }
      return (stays, true)
    }
    _ = prune(catalog["StructTreeRoot"], page: nil, depth: 0)
  }

  /// Leaves each page only the images and forms that it draws itself.
  func pruneResources() throws(Failure) {
    let pages = try pages().map(PDFPage.init)
    for page in pages { page.dropUnusedResources() }
    for node in pages.flatMap({ $0.lineage.dropFirst() }) { node.set("Resources", to: nil) }
  }

  /// Leaves the pages at `indices`, in that order, and nothing that does not print.
  func keepOnly(pages indices: [Int]) throws(Failure) {
    try pruneResources()
    let all = try pages()
    let tree = add(.dictionary(["Type": .name("Pages"), "Count": .integer(indices.count)]))
    let kids = indices.map { index in
      let page = add(all[index].copy(setting: "Parent", to: .object(tree)))
      for key in ["MediaBox", "CropBox", "Rotate"] {
        let value = all[index].lineage.map { $0[key] }.first { !$0.isNull }
        page.set(key, to: value.map(PDFValue.object))
      }
      for key in ["Thumb", "PieceInfo", "Metadata", "B", "AA", "AF"] { page.set(key, to: nil) }
      let notes = page["Annots"].elements.filter {
        !$0["AP"].isNull || !["Link", "Popup"].contains($0["Subtype"].name)
      }
      page.set(
        "Annots",
        to: .array(notes.filter { $0["Subtype"].name != "FileAttachment" }.map(PDFValue.object)))
      return PDFValue.object(page)
    }
    tree.set("Kids", to: .array(kids))
    for page in all { remove(page) }
    var root: [String: PDFValue] = ["Type": .name("Catalog"), "Pages": .object(tree)]
    for key in ["OCProperties", "OutputIntents", "Version"] where !catalog[key].isNull {
      root[key] = .object(catalog[key])
    }
    trailer.set("Root", to: .object(add(.dictionary(root))))
    trailer.set("Info", to: nil)
  }
}
