extension FoldedText {
  static let senderFavor: Int = -6

  /// How much likelier it makes a place the user's own, by whom it names.
  var favor: Int {
    let words = words
    if !isClosing, words.contains(where: Vocabulary.bystanders.contains) {
      // "Signature of applicant or guardian" is still the applicant's.
      let first = words.first {
        Vocabulary.bystanders.contains($0) || Vocabulary.signers.contains($0)
      }
      let isEither = words.contains { ["or", "oder", "bzw", "ou", "o"].contains($0) }
      let isAside = !clauses.joined().contains(where: Vocabulary.bystanders.contains)
      if !(first.map(Vocabulary.signers.contains) == true && (isEither || isAside)) { return -35 }
    }
    if words.contains(where: Vocabulary.signers.contains) { return 6 }
    return words.contains(where: Vocabulary.senders.contains) ? Self.senderFavor : 0
  }
}
