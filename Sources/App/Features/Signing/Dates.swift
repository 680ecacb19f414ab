import Editor
import Signing

/// Today's date, in the form that the user has chosen.
struct Dates {
  /// A `strftime` pattern, or empty for that of the locale.
  let format: Preference<String>
  /// Writes today by a pattern.
  let write: (_ pattern: String) -> String

  func today() -> String { write(pattern(asked: nil)) }

  /// A form that asks for a pattern of its own gets that.
  func pattern(asked: String?) -> String {
    asked ?? (format.value.isEmpty ? DateFormat.local : format.value)
  }
}
