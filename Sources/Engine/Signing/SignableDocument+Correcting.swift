import Document
import Formats
import GLibKit
import Ink
import POSIXKit
import Rendering

extension SignableDocument {
  /// Whether it holds a record of its marks, as a copy from release 1.1.0 does.
  package var hasEmbeddedRecord: Bool { pdf?.hasEmbeddedRecord ?? false }

  /// What a signed copy was made of, to edit and sign afresh. It blocks.
  ///
  /// The original goes by this copy's path, and the marks lie on its sheet.
  package func reopenedForCorrection(from store: CorrectionStore) throws -> (
    original: SignableDocument, marks: Drawing
  ) {
    guard let pdf, let correction = try store.correction(of: pdf.bytes) ?? pdf.embeddedCorrection()
    else {
      throw FileProblem(
        file: name, cause: localized("was not signed here, or has been changed since"))
    }
    let original = standingIn(
      for: try pdf.sibling(correction.original), fingerprint: correction.fingerprint)
    let marks = correction.marks
    return (
      original,
      Drawing(items: marks.items, backdrop: original.backdrop, fieldValues: marks.fieldValues)
    )
  }

  /// The document that marks were made on: where it was, or else beside `draft`, with which it may
  /// have been moved. If it is in neither place, this is whatever has its path now. It blocks.
  package static func find(
    under marked: Backdrop, beside draft: String?, password: String?, corrections: CorrectionStore
  ) throws -> SignableDocument {
    guard marked.crops.isEmpty else { return try pages(under: marked, beside: draft) }
    guard marked.turns.isEmpty else {
      return try find(
        under: marked.unturned, beside: draft, password: password, corrections: corrections
      )
      .turned(by: marked.turns)
    }
    func open(_ path: String) throws -> SignableDocument {
      try SignableDocument(path: path, password: password).version(under: marked, in: corrections)
    }
    let inPlace = Result { try open(marked.path) }
    if let found = try? inPlace.get(),
      [.same, .unknown].contains(marked.compared(with: found.backdrop))
    {
      return found
    }
    guard let folder = draft?.absolutePath.folderPath else { return try inPlace.get() }
    let neighbours = ((try? listFolder(folder)) ?? []).map { "\(folder)/\($0.name)" }
      .filter { $0.pathExtension == marked.path.pathExtension && !isSameFile($0, marked.path) }
    let namesake = "\(folder)/\(marked.path.fileName)"
    for path in neighbours.filter({ $0 == namesake }) + neighbours.filter({ $0 != namesake })
    where FileStamp(path: path)?.size ?? 0 > 0 {
      guard let bytes = try? readFile(path, limit: largestFile) else { continue }
      if sha256(of: bytes) == marked.fingerprint { return try open(path) }
      // It may be the copy that the marks were correcting.
      if path == namesake, let found = try? open(path),
        [.same, .unknown].contains(marked.compared(with: found.backdrop))
      {
        return found
      }
    }
    return try inPlace.get()
  }

  /// This document, unless `marked` is the original from which it was made.
  private func version(under marked: Backdrop, in store: CorrectionStore) -> SignableDocument {
    guard marked.compared(with: backdrop) != .same,
      let original = try? reopenedForCorrection(from: store).original,
      marked.compared(with: original.backdrop) == .same
    else { return self }
    return original
  }

  /// What to keep at home of a copy with these marks. Nil for an image, or if nothing is added.
  func correction(marks: [Int: [Item]], values: [String: String]) -> Correction? {
    guard let pdf, !marks.isEmpty || !values.isEmpty else { return nil }
    // An item of a drawing that lies on two pages comes once.
    var seen: Set<Item.ID> = []
    let items = backdrop.pages.enumerated().flatMap { page, frame in
      marks[page, default: []].filter { $0.id == .unassigned || seen.insert($0.id).inserted }
        .map { $0.applying(Transform(offset: frame.origin)) }
    }
    let drawing = Drawing(
      items: items.reducedToShapes(tolerance: InkForms.tolerance), fieldValues: values)
    let known = originalPath == nil ? nil : backdrop.fingerprint
    return Correction(
      original: pdf.bytes, fingerprint: known ?? sha256(of: pdf.bytes), marks: drawing)
  }
}
