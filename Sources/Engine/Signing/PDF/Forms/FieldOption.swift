/// A row of a drop-down or a list, or a button of a group. It is known by its index, since several
/// may show the same text or store the same value.
struct FieldOption: Equatable, Sendable {
  /// What it is called in a field's `value`: its text, with a number if an earlier one has that too.
  let title: String
  let text: String
  /// A row's export value, or the name of a button's state.
  let stored: String

  static func list(_ options: [(text: String, stored: String)]) -> [FieldOption] {
    let texts = options.map { String($0.text.map { $0.isNewline ? " " : $0 }) }
    var taken = Set(texts)
    var counts: [String: Int] = [:]
    return zip(texts, options).map { text, option in
      let plain = text.isEmpty ? option.stored.filter { !$0.isNewline } : text
      var title = plain
      counts[plain, default: 0] += 1
      while !plain.isEmpty, let count = counts[plain],
        count > 1 || text.isEmpty && taken.contains(title)
      {
        title = "\(plain) (\(max(count, 2)))"
        if taken.insert(title).inserted { break }
        counts[plain] = count + 1
      }
      return FieldOption(title: title, text: text, stored: option.stored)
    }
  }
}
