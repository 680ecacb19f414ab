import CairoKit
import Document
import Editor
import Formats
import ImageKit
import POSIXKit
import Rendering
import Signing

/// Carries out what the window asks of the store of signatures.
final class SignatureDesk: SignatureActions {
  typealias Listener = (_ all: [SavedSignature], _ added: SavedSignature?) -> Void

  private let store: SignatureStore
  private let workspace: Workspace
  private let dialogs: FileDialogs
  private let exporter: Exporter
  private let makeLog: () -> RecoveryLog
  /// Every use of the store goes in order, so that the newest list comes last.
  private let changes = Job.Lane()
  /// Read as a new signature is begun, in time to suggest a free name for it.
  private var knownNames: [String] = []
  private var open: (pad: SignaturePad, log: RecoveryLog)?

  init(
    store: SignatureStore, in workspace: Workspace, dialogs: FileDialogs, exporter: Exporter,
    makeLog: @escaping () -> RecoveryLog
  ) {
    self.store = store
    self.workspace = workspace
    self.dialogs = dialogs
    self.exporter = exporter
    self.makeLog = makeLog
  }

  func perform(_ request: SignatureRequest, then listed: @escaping Listener) {
    switch request {
    case .list: change({ _ in }, then: { listed($0, nil) })
    case .draw: draw(then: listed)
    case .type: type(then: listed)
    case .importFile: importFile(then: listed)
    case .rename(let signature):
      askName(tr("Rename the signature"), suggesting: signature.name) { [self] name in
        change({ try $0.rename(signature.name, to: name) }, then: { listed($0, nil) })
      }
    case .export(let signature):
      exporter.export(
        Snapshot(signature: signature.ink.items), named: signature.name, as: .png,
        options: WriteOptions(scale: 2))
    case .remove(let signature):
      let remove = Answer(tr("Remove"), .destructive) { [self] in
        change({ try $0.remove(signature.name) }, then: { listed($0, nil) })
      }
      workspace.popups.present(
        Dialog(
          tr("Remove “\(signature.name)”?"), message: tr("Signed documents do not change."),
          answers: [remove]))
    }
  }

  /// Leaves the ink of an open pad in its log.
  func close() { open?.log.close() }

  /// The pad stays open until its ink is stored, so that a failure loses nothing.
  private func draw(then listed: @escaping Listener) {
    guard open == nil else { return }
    learnNames()
    let pad = SignaturePad(prompt: tr("Sign above the line"), preferences: workspace.preferences)
    let log = makeLog()
    pad.board.journal = log
    pad.onCancel = { [self] in closePad() }
    pad.onDone = { [self] items in
      keep(items) { [self] all, added in
        if open?.pad.board.drawing.items == items { closePad() }
        listed(all, added)
      }
    }
    open = (pad, log)
    workspace.popups.present(pad)
  }

  private func closePad() {
    guard let (pad, log) = open.take() else { return }
    pad.board.interrupt()
    workspace.popups.close(pad)
    log.discard()
  }

  private func type(then listed: @escaping Listener) {
    learnNames()
    let field = TextEditor()
    let color = workspace.preferences.current.signatureColor
    func ink(of name: String) -> [Item] { [Item](typedSignature: name, color: color) }
    let goOn = Answer(tr("Keep…"), .primary) { [self] in
      let items = ink(of: field.text)
      if items.isEmpty { type(then: listed) } else { keep(items, then: listed) }
    }
    let dialog = Dialog(tr("Type your name"), field: field, answers: [goOn])
    dialog.preview = SharedInk([])
    field.onChange = { [weak dialog] in dialog?.preview = SharedInk(ink(of: $0)) }
    workspace.popups.present(dialog)
  }

  private func importFile(then listed: @escaping Listener) {
    learnNames()
    let extensions =
      Opened.extensions.filter { !DocumentFormat.pdf.extensions.contains($0) }
      + PixbufFormat.extensions
    dialogs.chooseExisting(tr("Choose a scan or an ink file"), extensions: extensions) {
      [self] path in
      workspace.jobs.start(tr("Reading \(path.fileName.legible)…")) { _ in
        try readSignature(at: path)
      } then: { [self] result in
        workspace.notices.warn(result.warnings)
        keep(result.drawing.items, then: listed)
      }
    }
  }

  private func keep(_ items: [Item], then listed: @escaping Listener) {
    let usual =
      [tr("Full", context: "signature"), tr("Initials")]
      + (1...knownNames.count + 1).map { tr("Signature \($0 + 2)") }
    let free = usual.map(\.text).first { !knownNames.contains($0) }
    askName(tr("Name the signature"), suggesting: free ?? "", preview: SharedInk(items)) {
      [self] name in
      func save() {
        change(
          { try $0.save(items, as: name) },
          then: { listed($0, SavedSignature(name: name, items: items)) })
      }
      // Another window may have taken the name meanwhile.
      learnNames { [self] in
        guard knownNames.contains(name) else { return save() }
        workspace.popups.present(
          Dialog(
            tr("Replace “\(name)”?"), message: tr("A signature has that name already."),
            answers: [Answer(tr("Replace"), .destructive, action: save)]))
      }
    }
  }

  private func learnNames(then proceed: @escaping () -> Void = {}) {
    workspace.jobs.start(in: changes) { [store] _ in
      (try? store.names()) ?? []
    } then: { [self] in
      knownNames = $0
      proceed()
    }
  }

  private func askName(
    _ title: Wording, suggesting name: String, preview: SharedInk? = nil, objection: Wording? = nil,
    then use: @escaping (String) -> Void
  ) {
    let field = TextEditor(name)
    let save = Answer(tr("Save"), .primary) { [self] in
      guard let reason = SignatureStore.objection(to: field.text) else { return use(field.text) }
      let objection = tr("That name cannot be used: \(reason).")
      askName(title, suggesting: field.text, preview: preview, objection: objection, then: use)
    }
    let dialog = Dialog(title, message: objection, field: field, answers: [save])
    dialog.preview = preview
    workspace.popups.present(dialog)
  }

  /// Changes the store, and then lists it afresh. A damaged signature hides no other.
  private func change(
    _ work: @escaping @Sendable (SignatureStore) throws -> Void,
    then finish: @escaping ([SavedSignature]) -> Void
  ) {
    workspace.jobs.start(in: changes) { [store] _ in
      try work(store)
      var signatures: [SavedSignature] = []
      var problems: [String] = []
      for name in try store.names() {
        do {
          signatures.append(SavedSignature(name: name, items: try store.load(name)))
        } catch {
          problems.append("\(error)")
        }
      }
      return (signatures, problems)
    } then: { [self] signatures, problems in
      workspace.notices.warn(problems)
      finish(signatures)
    }
  }
}
