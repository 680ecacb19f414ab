/// One line of text being edited.
package final class TextField {
  private var characters: [Character]
  private(set) var caret: Int
  /// A suggestion is selected whole at first, so that typing replaces it.
  private(set) var isAllSelected: Bool
  let isSecret: Bool
  var onChange: (String) -> Void = { _ in }

  package init(_ text: String = "", isSelected: Bool = true, isSecret: Bool = false) {
    characters = Array(text)
    (caret, isAllSelected, self.isSecret) = (
      characters.count, isSelected && !text.isEmpty, isSecret
    )
  }

  package var text: String {
    get { String(characters) }
    set {
      characters = Array(newValue)
      (caret, isAllSelected) = (characters.count, !newValue.isEmpty)
    }
  }

  var shownText: String { isSecret ? String(repeating: "•", count: characters.count) : text }

  func insert(_ typed: String) {
    let printable = typed.unicodeScalars.filter { $0.properties.generalCategory != .control }
    guard !printable.isEmpty else { return }
    replace(caret..<caret, with: String(printable))
    isAllSelected = false
  }

  /// Applies a key, and returns whether it was one for editing or typing.
  func edit(with shortcut: Shortcut) -> Bool {
    if shortcut == .control("a") {
      isAllSelected = true
      return true
    }
    switch shortcut.key {
    case .left: caret = isAllSelected ? 0 : max(caret - 1, 0)
    case .right: caret = min(caret + 1, characters.count)
    case .home: caret = 0
    case .end: caret = characters.count
    case .backspace: replace(max(caret - 1, 0)..<caret, with: "")
    case .delete: replace(caret..<min(caret + 1, characters.count), with: "")
    case .character, .space: return shortcut.modifiers.isSubset(of: .shift)
    default: return false
    }
    isAllSelected = false
    return true
  }

  private func replace(_ range: Range<Int>, with inserted: String) {
    let range = isAllSelected ? characters.indices : range
    // Joined as text first, so that a combining mark becomes part of the letter before it.
    let head = Array(String(characters[..<range.lowerBound]) + inserted)
    characters = head + characters[range.upperBound...]
    caret = head.count
    onChange(text)
  }
}
