import CQPDF

extension PDFFile {
  /// Makes a numbered object null for everything that refers to it, so that no rewriting keeps it.
  package func remove(_ object: PDFObject) {
    guard let reference = object.reference else { return }
    replace(reference, with: PDFObject(self, qpdf.oh_new_null(handle)))
  }
}
