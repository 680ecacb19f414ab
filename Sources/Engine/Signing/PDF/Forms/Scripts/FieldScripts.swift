/// What a field's scripts declare, and what they would do that Nibline cannot.
struct FieldScripts: Equatable, Sendable {
  /// The triggers that a change of value sets off, apart from calculation (ISO 32000-1, 12.6.3).
  private static let checks: [String] = ["F", "K", "V"]
  private static let gestures: [String] = ["Bl", "D", "U", "A"]

  private(set) var format: FieldFormat?
  /// From `AFRange_Validate`.
  private(set) var least: Double?
  private(set) var most: Double?
  /// The form of date that it asks for, as `strftime` takes it.
  private(set) var dateFormat: String?
  /// Whether a script of the author's own decides how the value shows.
  private(set) var hasOwnFormat: Bool = false
  /// Whether such a script checks or formats the value, or acts on other fields.
  private(set) var reacts: Bool = false
  /// Whether one may give other fields their values.
  private(set) var setsFields: Bool = false
}

extension FieldScripts {
  /// `library` has the scripts of the whole document.
  init(of widget: WidgetAnnotation, library: () -> [Script]) {
    for trigger in Self.checks + Self.gestures {
      guard let script = widget.script(on: trigger) else { continue }
      if let declared = FieldFormat(script) {
        format = format ?? declared
      } else if let (name, limits) = script.soleCall, name == "AFRange_Validate", limits.count == 4
      {
        least = ["true", "1"].contains(limits[0]) ? Double(limits[1]) : nil
        most = ["true", "1"].contains(limits[2]) ? Double(limits[3]) : nil
      } else {
        hasOwnFormat = hasOwnFormat || trigger == "F"
        reacts = reacts || Self.checks.contains(trigger) || script.inputs != []
        setsFields = setsFields || script.setsFields(library: library())
        let pattern = script.arguments(of: "AFDate_FormatEx").first?.flatMap(DatePattern.init)
        dateFormat = dateFormat ?? pattern?.strftime
      }
    }
    if case .date(let pattern) = format { dateFormat = pattern.strftime }
  }
}
