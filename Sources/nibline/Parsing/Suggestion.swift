extension Topic {
  /// An error that suggests the known word nearest to what was typed, if one is near.
  func usageError(_ problem: String, typed: String, known: [String]) -> UsageError {
    let typed = typed.lowercased()
    let nearest = known.map { (editDistance(typed, $0), $0) }
      .filter { distance, word in distance <= min(2, word.count / 2) }
      .min(by: <)?.1
    guard let guess = nearest ?? known.first(where: { typed.count > 2 && $0.hasPrefix(typed) })
    else { return usageError(problem) }
    return UsageError("\(problem); did you mean '\(guess)'?")
  }
}

/// The fewest insertions, deletions and replacements that turn one word into the other.
private func editDistance(_ first: String, _ second: String) -> Int {
  var row = Array(0...second.count)
  for letter in first {
    var next = [row[0] + 1]
    for (column, other) in second.enumerated() {
      next.append(
        min(row[column] + (letter == other ? 0 : 1), row[column + 1] + 1, next[column] + 1))
    }
    row = next
  }
  return row[second.count]
}
