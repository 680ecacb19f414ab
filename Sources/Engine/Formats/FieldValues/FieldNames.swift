/// What a file of values may call the fields of a form.
package struct FieldNames: Sendable {
  private let names: Set<String>
  private let spellings: [String: Set<String>]
  private let labelled: [String: Set<String>]

  package init(_ names: Set<String>, labels: [(label: String, name: String)] = []) {
    self.names = names
    spellings = Dictionary(names.map { ($0.folded, [$0]) }) { $0.union($1) }
    labelled = Dictionary(labels.map { (Self.plain($0.label), [$0.name]) }) { $0.union($1) }
  }

  /// The fields that `title` may mean: by name, then whatever its spaces and capitals, then by label.
  func fields(titled title: String) -> Set<String> {
    guard !title.isEmpty else { return [] }
    if names.contains(title) { return [title] }
    let bare = String(title.trimmingPrefix("'"))
    return spellings[title.folded] ?? spellings[bare.folded] ?? labelled[Self.plain(title)] ?? []
  }

  /// The one field that `title` means, or else `title` itself.
  func name(for title: String) throws(FormatError) -> String {
    let found = fields(titled: title).sorted()
    guard found.count > 1 else { return found.first ?? title }
    let list = found.prefix(4).map { "'\($0)'" }.joined(separator: ", ")
    throw FormatError(
      "\(title.quoted) could mean \(found.count) fields; use a name: \(list)"
        + (found.count > 4 ? " and so on" : ""))
  }

  /// Without the quote that keeps a spreadsheet from taking it for a formula, or a last colon.
  private static func plain(_ label: String) -> String {
    let words = label.trimmingPrefix("'").lowercased().split { $0.isWhitespace || $0 == ":" }
    return words.joined(separator: " ")
  }
}
