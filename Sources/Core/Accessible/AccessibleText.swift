import Ink

/// The text of a field. Offsets count Unicode scalars, as AT-SPI's do.
package struct AccessibleText: Equatable {
  package enum Unit { case character, word, line }

  package let scalars: [Unicode.Scalar]
  package let caret: Int
  package let selection: Range<Int>
  /// Where the caret is in the window's pixels, for a magnifier to follow.
  package var caretFrame: Rect?

  /// `caret` and `selection` are offsets into the UTF-8. A secret is kept only as dots.
  package init(
    _ text: String, caret: Int = 0, selection: Range<Int> = 0..<0, isSecret: Bool = false
  ) {
    func offset(_ place: Int) -> Int { text.utf8.prefix(place).count { !UTF8.isContinuation($0) } }
    scalars = text.unicodeScalars.map { isSecret ? "•" : $0 }
    self.caret = offset(caret)
    self.selection = offset(selection.lowerBound)..<offset(selection.upperBound)
  }

  package subscript(range: Range<Int>) -> String {
    String(String.UnicodeScalarView(scalars[range.clamped(to: scalars.indices)]))
  }

  /// A reader's two offsets, in either order. A negative one means the end.
  package func range(from first: Int, to second: Int) -> Range<Int> {
    let ends = [first, second].map { $0 < 0 ? scalars.count : min($0, scalars.count) }.sorted()
    return ends[0]..<ends[1]
  }

  /// From the start of the unit at `offset` to the start of the next.
  package func range(of unit: Unit, at offset: Int) -> Range<Int> {
    let place = offset.clamped(to: 0...scalars.count)
    let start = (0...place).last { starts(unit, at: $0) } ?? 0
    let end = (place...scalars.count).dropFirst().first { starts(unit, at: $0) }
    return start..<(end ?? scalars.count)
  }

  private func starts(_ unit: Unit, at offset: Int) -> Bool {
    guard offset > 0 else { return true }
    func isInWord(_ index: Int) -> Bool {
      index < scalars.count && scalars[index].properties.isIDContinue
    }
    return switch unit {
    case .character: true
    case .word: isInWord(offset) && !isInWord(offset - 1)
    case .line: scalars[offset - 1] == "\n"
    }
  }
}
