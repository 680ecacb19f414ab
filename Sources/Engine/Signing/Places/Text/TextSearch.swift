import Ink
import POSIXKit

extension DocumentText {
  package struct Match: Equatable, Sendable {
    /// Counted from zero.
    package let page: Int
    /// One for each line that the match is on, from the top left of the page as displayed.
    package let boxes: [Rect]
  }

  package var isEmpty: Bool { pages.allSatisfy(\.isEmpty) }

  /// Every occurrence in order, whatever its case, accents, ligatures or line breaks. Once
  /// cancelled, it gives those that it has.
  package func matches(of query: String, progress: Progress = Progress()) -> [Match] {
    let wanted = query.folded
    var matches: [Match] = []
    for (page, words) in pages.enumerated() where !wanted.isEmpty && !progress.isCancelled {
      let text = RunningText(words)
      matches += text.ranges(of: wanted).map { Match(page: page, boxes: text.boxes(of: $0)) }
      progress.report(page + 1, of: pages.count)
    }
    return matches
  }
}

/// A page's words as one folded text that remembers where each scalar came from.
private struct RunningText {
  private struct Letter {
    let scalar: Unicode.Scalar
    let word: Int
    /// In the word's scalars; nil for a space after it.
    let offset: Int?
    /// True of a hyphen at the end of a line, which may or may not belong to the word.
    var isOptional: Bool = false
  }

  private let words: [Word]
  private var letters: [Letter] = []

  init(_ words: [Word]) {
    self.words = words
    for (index, word) in words.enumerated() {
      for (offset, scalar) in word.text.unicodeScalars.enumerated() {
        scalar.fold { letters.append(Letter(scalar: $0, word: index, offset: offset)) }
      }
      guard index + 1 < words.count, let last = letters.last, last.scalar != " " else { continue }
      if last.scalar == "-", last.offset != 0, word.gap(to: words[index + 1]) == nil {
        letters[letters.count - 1].isOptional = true
      } else if !word.runs(into: words[index + 1]) {
        letters.append(Letter(scalar: " ", word: index, offset: nil))
      }
    }
  }

  func ranges(of wanted: [Unicode.Scalar]) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    for start in letters.indices where letters[start].scalar == wanted[0] {
      guard start >= ranges.last?.upperBound ?? 0 else { continue }
      var end = start
      var matched = 0
      while matched < wanted.count, end < letters.count {
        if letters[end].scalar == wanted[matched] {
          matched += 1
        } else if !letters[end].isOptional {
          break
        }
        end += 1
      }
      if matched == wanted.count { ranges.append(start..<end) }
    }
    return ranges
  }

  func boxes(of range: Range<Int>) -> [Rect] {
    var boxes: [Rect] = []
    var previous: Int?
    for letter in letters[range] {
      guard let offset = letter.offset else { continue }
      let word = words[letter.word]
      // Which way a turned word runs is not known, so all of it is marked.
      let box = word.isTurned ? word.box : word.box(of: offset..<offset + 1)
      if let previous, previous == letter.word || words[previous].gap(to: word) != nil {
        boxes[boxes.count - 1].formUnion(box)
      } else {
        boxes.append(box)
      }
      previous = letter.word
    }
    return boxes
  }
}
