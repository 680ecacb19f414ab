import Editor
import Signing

/// Offers today in the usual forms.
final class DateFormatList: Popup {
  private enum Part: String, WidgetName { case format }

  let kind: PopupKind = .panel
  private let format: Preference<String>
  private let choices: [(pattern: String, example: String)]

  init(_ dates: Dates) {
    format = dates.format
    // The first is the locale's, and goes on following it.
    choices = DateFormat.usual.enumerated().map { ($0 == 0 ? "" : $1, dates.write($1)) }
  }

  func widget(in context: SceneContext, close: @escaping () -> Void) -> Widget {
    let title = tr("Date format")
    return .card(
      title, width: 260, anchor: context.layout.bounds.maxX, padding: 12, in: context.layout
    ) {
      column in
      column.text(title, .strong)
      for (pattern, example) in choices {
        let face = Button.Face.row(icon: pattern == format.value ? .tick : "")
        let row = Button(Part.format[pattern], Wording(verbatim: example), face: face) { [format] in
          format.value = pattern
          close()
        }
        column.widgets.append(row.widget(column.take(29)))
      }
    }
  }
}
