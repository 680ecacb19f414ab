import POSIXKit

extension SignableDocument {
  /// Whether it has fields or a place to sign. Nil if it has no words to tell by. It blocks.
  package func asksForSignature(progress: Progress = Progress()) throws -> Bool? {
    guard !isImage else { return nil }
    if isDynamicForm || formFields.contains(where: { !$0.isReadOnly }) { return true }
    let text = try text(progress: progress)
    guard !text.isEmpty else { return nil }
    // People sign at either end, and looking at a page takes far longer than reading it.
    let asking = pagesThatAskForSignature(in: text, withHints: true)
    let pagesAtEachEnd = 4
    for page in Set(asking.prefix(pagesAtEachEnd) + asking.suffix(pagesAtEachEnd)).sorted(by: >) {
      let found = try places(onPages: [page], in: text, progress: progress)
      if found.contains(where: { $0.kind == .signature }) { return true }
    }
    return false
  }
}
