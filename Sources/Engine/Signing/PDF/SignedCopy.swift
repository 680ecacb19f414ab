import Document
import Ink
import POSIXKit
import QPDFKit

/// A parsed PDF on its way to being a signed copy.
struct SignedCopy {
  let changes: PDFChanges
  /// What was lost on the way, a line each.
  private(set) var warnings: [String] = []

  /// Changes `file`, in memory.
  init(
    of file: PDFFile, with additions: Additions, keepsCertification: Bool,
    progress: Progress = Progress()
  ) throws {
    changes = PDFChanges(to: file)
    let pages = try file.pages().map(PDFPage.init)
    let conformance = Conformance(of: file)
    let forms = InkForms(changes: changes, conformance: conformance)
    let form = AcroForm(of: file, pages: pages)
    if !additions.values.isEmpty || Self.couldHide(additions.marks, form: form) {
      FormFiller(form, changes: changes, forms: forms).fill(additions.values)
    }
    // Tags are no part of what a certification allows, but PDF/UA cannot do without them.
    let isTagged = !keepsCertification || conformance.isAccessible
    var stamper = PageStamper(
      changes: changes, forms: forms, structure: isTagged ? StructureTree(changes: changes) : nil,
      keepsContent: Protection(of: file).keepsContent)
    for (index, page) in pages.enumerated() {
      guard let items = additions.marks[index] else { continue }
      let share = Double(index) / Double(pages.count)...Double(index + 1) / Double(pages.count)
      try stamper.stamp(items, on: page, progress: progress.part(share))
    }
    try forms.finish()
    if forms.usesTransparency { allowTransparency(conformance) }
    if !keepsCertification { dropUsageRights() }
    changes.setModificationDate(.forDocuments, conformance: conformance)
  }

  /// Whether a mark lies on a field whose background a viewer would paint over it.
  private static func couldHide(_ marks: [Int: [Item]], form: AcroForm) -> Bool {
    form.entries.contains { entry in
      marks[entry.field.page]?.contains { $0.bounds.intersects(entry.field.box) } == true
        && !entry.widget.color("BG").isEmpty
    }
  }

  private mutating func allowTransparency(_ conformance: Conformance) {
    if !conformance.allowsTransparency {
      warnings.append(
        localized("the copy is no longer PDF/A-1, which allows no translucent ink there"))
    }
    let catalog = changes.file.catalog
    guard max(changes.file.version, catalog["Version"].name ?? "") < "1.4" else { return }
    changes.touch(catalog).set("Version", to: .name("1.4"))
  }

  /// Any change voids the rights that Adobe Reader was granted, and it would say so on opening.
  private func dropUsageRights() {
    let catalog = changes.file.catalog
    let keys = ["UR", "UR3"]
    guard keys.contains(where: { !catalog["Perms"][$0].isNull }) else { return }
    let permissions = changes.dictionary(in: catalog, at: "Perms")
    for key in keys { permissions.set(key, to: nil) }
    if permissions.keys.isEmpty { changes.touch(catalog).set("Perms", to: nil) }
  }
}
