import Document

/// What a mark is, for someone who cannot see it.
struct MarkDescription: Equatable {
  let words: String
  /// Whether the mark is nothing but those words, typed.
  let isText: Bool
}

extension MarkDescription {
  init(of mark: Item) {
    let leaves = [mark].ungrouped
    let texts = leaves.compactMap(\.lettering).map(\.text).filter { !$0.isEmpty }
    isText = texts.count == leaves.count
    if isText {
      words = texts.joined(separator: " ")
    } else if mark.isTranslucent {
      words = "Highlight"
    } else {
      // Untranslated: it goes into the file.
      words = (["Handwritten signature or mark"] + texts).joined(separator: ": ")
    }
  }
}
