import Editor
import Signing

/// Shows the user's details, to change or forget.
final class DetailsDialog: Popup {
  private enum Part: String, WidgetName { case field, forget, cancel, save }

  private let editors: [(detail: Detail, editor: TextEditor)]
  private let isStored: Bool
  private let save: (PersonalDetails) -> Void
  private var refused: Detail?

  init(_ details: PersonalDetails, save: @escaping (PersonalDetails) -> Void) {
    editors = Detail.kept.map { ($0, TextEditor(details.entry($0) ?? "")) }
    isStored = !details.isEmpty
    self.save = save
  }

  func widget(in context: SceneContext, close: @escaping () -> Void) -> Widget {
    let title = tr("My details")
    let forget = Button(Part.forget.name, tr("Forget them"), .destructive, isEnabled: isStored) {
      [save] in
      close()
      save(PersonalDetails())
    }
    let answers = [
      forget, Button(Part.cancel.name, tr("Cancel"), action: close),
      Button(Part.save.name, tr("Remember"), .primary) { self.accept(close: close) },
    ]
    return .card(title, width: 480, padding: 20, in: context.layout) { column in
      column.text(title, .title)
      if let refused {
        column.text(
          tr(
            "“\(refused.title)” does not look like one. Identity, tax and account numbers are never kept."
          ),
          .note.with(tone: .error))
      } else {
        column.text(tr("They stay on this computer, in a file that only you can read."), .note)
      }
      for (detail, editor) in editors {
        column.text(detail.title, .small, then: 3)
        column.field(Part.field[detail.rawValue], detail.title, editing: editor)
      }
      column.answers(answers)
    }
  }

  func handle(_ shortcut: Shortcut, in scene: Scene, close: @escaping () -> Void) {
    if shortcut.key == .enter { accept(close: close) }
  }

  private func accept(close: () -> Void) {
    var details = PersonalDetails()
    refused = editors.first { !details.set($0.detail, to: $0.editor.text) }?.detail
    guard refused == nil else { return }
    close()
    save(details)
  }
}

extension Detail {
  fileprivate var title: Wording {
    switch whole {
    case .address: tr("Address")
    case .email: tr("Email")
    case .phone: tr("Phone")
    default: tr("Full name")
    }
  }
}
