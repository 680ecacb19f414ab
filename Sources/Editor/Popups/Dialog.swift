/// A question with a few answers, and perhaps a line to type. Enter gives the last answer.
package final class Dialog: Popup {
  private let title: String
  private let message: String
  private let field: TextField?
  private let answers: [Key]

  /// A Cancel key comes before `answers`. Every answer closes the dialog.
  package init(
    _ title: String, message: String = "", field: TextField? = nil, answers: [Key],
    onCancel: @escaping () -> Void = {}
  ) {
    (self.title, self.message, self.field) = (title, message, field)
    self.answers = [Key("Cancel") { _ in onCancel() }] + answers
  }

  package func build(in scene: inout Scene, for editor: Editor) {
    scene.addCard(width: 420, padding: 22) { column in
      column.text(title, .title)
      if !message.isEmpty { column.text(message, then: 12) }
      if let field { column.field(field, id: "Answer") }
      column.answers(
        answers.map { answer in
          var key = answer
          key.action = { self.give(answer, in: $0) }
          return key
        })
    }
  }

  package func handle(_ shortcut: Shortcut, in editor: Editor) -> Bool {
    guard shortcut.key == .enter, let last = answers.last, last.emphasis == .primary else {
      return false
    }
    give(last, in: editor)
    return true
  }

  package func cancel(in editor: Editor) { give(answers[0], in: editor) }

  private func give(_ answer: Key, in editor: Editor) {
    editor.close(self)
    answer.action(editor)
  }
}
