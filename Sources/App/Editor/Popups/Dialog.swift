/// A question with a few answers, and perhaps a line to type. Enter gives a primary last answer.
package final class Dialog: Popup {
  private enum Part: String, WidgetName { case field }

  /// Ink to look at before answering.
  package var preview: SharedInk?

  private let title: Wording
  private let message: Wording?
  private let field: TextEditor?
  private let answers: [Answer]

  /// Cancel comes before `answers`. Every answer closes the dialog.
  package init(
    _ title: Wording, message: Wording? = nil, field: TextEditor? = nil, answers: [Answer],
    onCancel: @escaping () -> Void = {}
  ) {
    self.title = title
    self.message = message
    self.field = field
    self.answers = [Answer(tr("Cancel"), action: onCancel)] + answers
  }

  package func widget(in context: SceneContext, close: @escaping () -> Void) -> Widget {
    .card(title, width: 420, padding: 22, in: context.layout) { column in
      column.text(title, .title)
      if let message { column.text(message, then: 12) }
      if let preview {
        column.widgets.append(.decoration(.preview(preview), column.take(120)))
        column.take(12)
      }
      if let field { column.field(Part.field.name, title, editing: field) }
      column.answers(answers.enumerated().map { $1.button(at: $0, first: close) })
    }
  }

  package func handle(_ shortcut: Shortcut, in scene: Scene, close: @escaping () -> Void) {
    guard shortcut.key == .enter, let last = answers.last, last.emphasis == .primary else { return }
    close()
    last.action()
  }

  package func cancel(close: @escaping () -> Void) {
    close()
    answers[0].action()
  }
}
