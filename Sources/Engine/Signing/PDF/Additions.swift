import CairoKit
import Document
import Ink
import POSIXKit

/// All that a signed copy has beyond its original.
struct Additions: Sendable {
  /// By page, and measured from its displayed top left corner.
  private(set) var marks: [Int: [Item]]
  /// By the field's full name, and as the field accepts them.
  private(set) var values: [String: String] = [:]
  /// What will not show as it should, a line each.
  private(set) var warnings: [String] = []

  /// What would make the copy wrong, a line each.
  private(set) var objections: [String] = []

  var isEmpty: Bool { marks.isEmpty && values.isEmpty }

  /// Checks `values` against `fields`. Text that lies in an empty text field becomes its value.
  init(marks: [Int: [Item]], values: [String: String], fields: [FormField], file: String)
    throws(FileProblem)
  {
    self.marks = marks
    let boxes = Dictionary(grouping: fields, by: \.name)
    for (name, text) in values.sorted(by: { $0.key < $1.key }) {
      do {
        for field in boxes[name] ?? [] { self.values[name] = try field.accepting(text) }
      } catch {
        throw FileProblem(file: file, place: localized("field '\(name)'"), cause: error.description)
      }
    }
    for (page, items) in marks.sorted(by: { $0.key < $1.key }) {
      let onPage = fields.filter { $0.page == page }
      let rest = items.filter { !moveText(of: $0, intoOneOf: onPage) }
      self.marks[page] = rest.isEmpty ? nil : rest
      noteMissingGlyphs(
        in: rest.ungrouped.compactMap(\.lettering).map(\.text), at: localized("page \(page + 1)"))
    }
    for (name, value) in self.values.sorted(by: { $0.key < $1.key }) {
      noteMissingGlyphs(in: [value], at: localized("field '\(name)'"))
      if boxes[name]?.contains(where: { $0.scrolls && !$0.layout(of: value).fits }) == true {
        warnings.append(localized("field '\(name)': its box shows only part of the value"))
      }
    }
  }

  /// Values that need no checking.
  init(values: [String: String]) {
    marks = [:]
    self.values = values
  }

  private mutating func moveText(of item: Item, intoOneOf fields: [FormField]) -> Bool {
    guard let text = item.lettering?.text, !text.isEmpty else { return false }
    // Where it starts tells more than its middle, which a long text has far beyond the box.
    let bounds = item.bounds
    let start = Point(x: bounds.minX + min(bounds.height, bounds.width / 2), y: bounds.center.y)
    let field = fields.first {
      $0.kind == .text && $0.isEditable && $0.box.contains(start)
        && (values[$0.name] ?? $0.value).isEmpty
    }
    guard let field, let value = try? field.accepting(text), field.layout(of: value).fits else {
      return false
    }
    values[field.name] = value
    return true
  }

  private mutating func noteMissingGlyphs(in texts: [String], at place: String) {
    let unusual = texts.joined().filter { !$0.isASCII }
    guard !unusual.isEmpty, !Typeface.plain.layout(unusual).hasEveryGlyph else { return }
    let missing = unusual.first { !Typeface.plain.layout(String($0)).hasEveryGlyph }
    warnings.append(
      localized("\(place): no installed font has '\(missing.map(String.init) ?? unusual)'"))
  }
}
