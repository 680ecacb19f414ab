/// The fewest insertions, deletions and replacements that turn one word into the other.
package func editDistance(_ first: String, _ second: String) -> Int {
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

extension [String] {
  /// The `count` that someone who typed `word` most likely meant: first those that contain it.
  package func nearest(to word: String, count: Int) -> [String] {
    let longest = 200
    let typed = String(word.lowercased().suffix(longest))
    let ranked = enumerated().map { index, known in
      let folded = String(known.lowercased().suffix(longest))
      return (folded.contains(typed) ? 0 : 1, editDistance(typed, folded), index)
    }
    return ranked.sorted(by: <).prefix(count).map { self[$0.2] }
  }
}
