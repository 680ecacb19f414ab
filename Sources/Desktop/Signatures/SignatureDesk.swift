import Document
import Editor
import Formats
import POSIXKit
import Rendering
import Signing

/// Carries out what the signature drawer asks of the store.
@MainActor final class SignatureDesk {
  private let shell: Shell
  private let tasks: Tasks
  private let dialogs: FileDialogs
  private let files: FileKeeper
  private let store = SignatureStore()
  private(set) var open: (pad: SignaturePad, log: RecoveryLog)?

  private var editor: Editor { shell.editor }

  init(shell: Shell, tasks: Tasks, dialogs: FileDialogs, files: FileKeeper) {
    (self.shell, self.tasks, self.dialogs, self.files) = (shell, tasks, dialogs, files)
  }

  func handle(_ request: SignatureRequest) {
    switch request {
    case .list: change { _ in }
    case .draw: draw()
    case .importFile: importFile()
    case .rename(let signature):
      askName("Rename the signature", suggesting: signature.name) { [self] name in
        change { try $0.rename(signature.name, to: name) }
      }
    case .export(let signature):
      files.export(named: signature.name, as: .png, options: WriteOptions(scale: 2)) { _ in
        Drawing(items: signature.ink.items)
      }
    case .remove(let signature):
      let remove = Key("Remove", .destructive) { [self] _ in
        change { try $0.remove(signature.name) }
      }
      editor.present(
        Dialog(
          "Remove “\(signature.name)”?", message: "Signed documents do not change.",
          answers: [remove]))
    }
  }

  /// The pad stays open until its ink is stored, so that a failure loses nothing.
  private func draw() {
    guard open == nil else { return }
    let pad = SignaturePad(prompt: "Sign above the line")
    pad.onCancel = { [self] in closePad() }
    pad.onDone = { [self] items in
      keep(items) { [self] in if open?.pad.board.drawing.items == items { closePad() } }
    }
    open = (pad, shell.startLog(of: pad.board))
    editor.present(pad)
  }

  private func closePad() {
    guard let (pad, log) = open.take() else { return }
    editor.close(pad)
    log.discard()
  }

  private func importFile() {
    let extensions = Opened.extensions.filter { !DocumentFormat.pdf.extensions.contains($0) }
    dialogs.chooseExisting("Choose a scan or an ink file", extensions: extensions) { [self] path in
      tasks.run("Reading \(path.fileName)") {
        try readSignature(at: path)
      } then: { [self] result in
        editor.warn(result.warnings)
        keep(result.drawing.items)
      }
    }
  }

  private func keep(_ items: [Item], then finish: @escaping () -> Void = {}) {
    // The store is asked, because the drawer may never have listed it.
    let taken = (try? store.names()) ?? []
    let usual = ["Full", "Initials"] + (1...taken.count + 1).map { "Signature \($0 + 2)" }
    askName("Name the signature", suggesting: usual.first { !taken.contains($0) } ?? "") {
      [self] name in
      guard taken.contains(name) else { return save(items, as: name, then: finish) }
      let replace = Key("Replace", .destructive) { [self] _ in save(items, as: name, then: finish) }
      editor.present(
        Dialog(
          "Replace “\(name)”?", message: "A signature has that name already.", answers: [replace]))
    }
  }

  private func save(_ items: [Item], as name: String, then finish: @escaping () -> Void) {
    change {
      try $0.save(items, as: name)
    } then: { [self] in
      finish()
      if editor.isSigning { editor.pickUp(SavedSignature(name: name, items: items)) }
    }
  }

  private func askName(
    _ title: String, suggesting name: String, objection: String = "",
    then use: @escaping (String) -> Void
  ) {
    let field = TextField(name)
    let save = Key("Save", .primary) { [self] _ in
      guard let objection = SignatureStore.objection(to: field.text) else { return use(field.text) }
      askName(
        title, suggesting: field.text, objection: "That name cannot be used: \(objection).",
        then: use)
    }
    editor.present(Dialog(title, message: objection, field: field, answers: [save]))
  }

  /// Changes the store, and then lists it afresh. A damaged signature hides no other.
  private func change(
    _ work: @escaping @Sendable (SignatureStore) throws -> Void,
    then finish: @escaping () -> Void = {}
  ) {
    tasks.run(nil, isWriting: true) { [store] in
      try work(store)
      var (signatures, problems): ([SavedSignature], [String]) = ([], [])
      for name in try store.names() {
        do { signatures.append(SavedSignature(name: name, items: try store.load(name))) } catch {
          problems.append("\(error)")
        }
      }
      return (signatures, problems)
    } then: { [self] signatures, problems in
      editor.signatures = signatures
      editor.warn(problems)
      finish()
    }
  }
}
