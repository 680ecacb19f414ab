import Document
import Ink
import POSIXKit

/// All that a signed copy has beyond its original.
struct Additions: Sendable {
  /// By page, and measured from its displayed top left corner.
  private(set) var marks: [Int: [Item]]
  /// By the field's full name, and as the field accepts them.
  private(set) var values: [String: String] = [:]
  /// What is worth knowing, a line each.
  private(set) var warnings: [String] = []
  /// What would make the copy wrong, a line each.
  private(set) var objections: [String] = []

  var isEmpty: Bool { marks.isEmpty && values.isEmpty }

  /// Checks `values` against `fields`, and adds those that follow by the `rules`. Text that lies in
  /// an empty text field becomes its value.
  init(
    marks: [Int: [Item]], values: [String: String], fields: [FormField], rules: FormRules,
    file: String
  )
    throws(FileProblem)
  {
    self.marks = marks
    let boxes = Dictionary(grouping: fields, by: \.name)
    var faults: [(field: String, cause: String)] = []
    for (name, text) in values.sorted(by: { $0.key < $1.key }) {
      do {
        let accepted = try boxes[name, default: []].accepting(text)
        if boxes[name]?.contains(where: { $0.isEditable || $0.isTotal }) == true {
          self.values[name] = accepted
        }
      } catch {
        throw FileProblem(file: file, place: localized("field '\(name)'"), cause: error.description)
      }
      if let cause = boxes[name]?.first?.objection(toEntering: text) {
        faults.append((name, cause))
      }
    }
    for (page, items) in marks.sorted(by: { $0.key < $1.key }) {
      let onPage = fields.filter { $0.page == page }
      let rest = items.filter { !moveText(of: $0, intoOneOf: onPage) }
      self.marks[page] = rest.isEmpty ? nil : rest
      if let cause = rest.ungrouped.compactMap(\.lettering?.text).joined().missingLetter {
        objections.append(localized("page \(page + 1)") + ": " + cause)
      }
    }
    let outcome = rules.outcome(of: self.values)
    self.values = outcome.values
    for (name, value) in self.values.sorted(by: { $0.key < $1.key }) {
      if let cause = boxes[name]?.objection(toShowing: value) { faults.append((name, cause)) }
    }
    var named: Set<String> = []
    objections += (faults + outcome.objections).filter { named.insert($0.field).inserted }.map(
      Self.line)
    warnings = outcome.warnings.map(Self.line)
  }

  private static func line(about field: String, cause: String) -> String {
    localized("field '\(field)'") + ": " + cause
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
    let boxes = fields.filter { $0.name == field?.name }
    // A value would show in the field's other boxes too.
    guard let field, boxes.count == 1, let value = try? boxes.accepting(text),
      field.objection(toEntering: text) ?? boxes.objection(toShowing: value) == nil
    else { return false }
    values[field.name] = value
    return true
  }
}
