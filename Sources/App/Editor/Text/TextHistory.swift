/// Text, with a selection from `anchor` to `caret`. Both are offsets into its UTF-8.
struct TextState: Equatable {
  var text: String
  var anchor: Int
  var caret: Int

  var selection: Range<Int> { min(anchor, caret)..<max(anchor, caret) }

  subscript(range: Range<Int>) -> String {
    String(decoding: text.utf8.dropFirst(range.lowerBound).prefix(range.count), as: UTF8.self)
  }

  /// With `range` replaced, and the caret after what came in.
  func replacing(_ range: Range<Int>, with inserted: String) -> TextState {
    let head = self[0..<range.lowerBound] + inserted
    return TextState(
      text: head + self[range.upperBound..<text.utf8.count], anchor: head.utf8.count,
      caret: head.utf8.count)
  }
}

/// Undo inside one text. A run of typing, up to the end of a word, is one step, as is of deleting.
struct TextHistory {
  enum Run {
    case typing, deleting
  }

  private var done: [TextState] = []
  private var undone: [TextState] = []
  private var run: Run?

  /// `old` is about to be changed, as part of `run` or else as a step of its own.
  mutating func record(_ old: TextState, in run: Run?) {
    if run == nil || run != self.run { done.append(old) }
    undone = []
    self.run = run
  }

  mutating func endRun() { run = nil }

  mutating func undo(from current: TextState) -> TextState {
    endRun()
    guard let earlier = done.popLast() else { return current }
    undone.append(current)
    return earlier
  }

  mutating func redo(from current: TextState) -> TextState {
    endRun()
    guard let later = undone.popLast() else { return current }
    done.append(current)
    return later
  }
}
