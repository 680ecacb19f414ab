import Ink
import POSIXKit
import Synchronization

// These block, and any thread may call them. They throw `FileProblem` or `Cancelled`.
extension SignableDocument {
  /// Every field and blank: the places to sign, likeliest first, and then the rest in page order.
  package func places(in text: DocumentText, progress: Progress = Progress()) throws -> [Place] {
    try places(onPages: Array(backdrop.pages.indices), in: text, progress: progress)
  }

  /// The same for some pages, which are in order.
  package func places(onPages pages: [Int], in text: DocumentText, progress: Progress = Progress())
    throws
    -> [Place]
  {
    // What a dynamic form shows here is only a notice for readers that cannot run it.
    guard !isDynamicForm else { return [] }
    let text = text.withoutValues(of: formFields.filter { pages.contains($0.page) })
    let fields = Dictionary(grouping: formFields.filter { !$0.isReadOnly }, by: \.page)
    let isInteractive = formFields.count { $0.kind == .text } >= 8
    let done = Atomic(0)
    let results = parallelMap(runs(of: pages)) { run in
      Result {
        try progress.check()
        return zip(run, try pictures(of: run, progress: progress)).flatMap { page, picture in
          defer { progress.report(done.add(1, ordering: .relaxed).newValue, of: pages.count) }
          return PageSurvey(
            page: page, picture: picture, text: text, fields: fields[page] ?? [],
            unit: unit(onPage: page), isInteractive: isInteractive
          ).places
        }
      }
    }
    return try results.flatMap { try $0.get() }.ranked
  }

  /// The pages whose labels or fields ask for a signature, so that a search for the place to sign
  /// need not look at the rest. `withHints` adds those that only look like the end of an agreement.
  package func pagesThatAskForSignature(in text: DocumentText, withHints: Bool = false) -> [Int] {
    let text = text.withoutValues(of: formFields)
    let fields = Dictionary(grouping: formFields, by: \.page)
    return text.pages.indices.filter { page in
      let phrases = PrintedPhrase.phrases(of: text.pages[page])
      let reader = LabelReader(for: phrases)
      return phrases.askForSignature(reader, withHints: withHints)
        || fields[page, default: []].contains {
          $0.kind == .signature || $0.kind == .text && reader.meaning(of: $0).certainty > 0
        }
    }
  }
}

extension [PrintedPhrase] {
  /// Every label or closing that is longer than a few words has one of these.
  private static let stems: [String] = [
    "sign", "schr", "zeichn", "firm", "fdo", "witness", "agreed", "sincere", "faithful",
    "freundl", "approuv", "fait", "foi", "conformidad", "atentam",
  ]

  fileprivate func askForSignature(_ reader: LabelReader, withHints: Bool) -> Bool {
    var hasParty = false
    var hasDate = false
    var hasName = false
    var hasTitle = false
    for phrase in self
    where phrase.wordCount <= 6 || Self.stems.contains(where: phrase.text.hasStem) {
      let meaning = reader.meaning(of: phrase.text)
      if meaning.certainty > 0 { return true }
      guard withHints else { continue }
      let folded = FoldedText(phrase.text)
      if folded.isClosing { return true }
      let words = folded.clauses.first ?? []
      hasName = hasName || words.contains(where: Vocabulary.names.contains)
      hasTitle = hasTitle || words.contains(where: Vocabulary.titles.contains)
      hasParty = hasParty || meaning == .party
      hasDate = hasDate || meaning == .date(isOfSigning: true)
    }
    return hasParty && (hasDate || hasName) || hasName && hasTitle
  }
}
