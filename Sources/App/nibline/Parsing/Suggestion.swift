import Formats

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
