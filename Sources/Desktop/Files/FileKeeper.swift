import Document
import Editor
import Formats
import POSIXKit
import Rendering
import Signing

/// Opens, saves and exports the window's drawing, and asks before anything could be lost.
@MainActor final class FileKeeper {
  typealias Loader = @Sendable (_ password: String?) throws -> Opened

  private let shell: Shell
  private let tasks: Tasks
  private let dialogs: FileDialogs
  private let log: RecoveryLog
  /// Where Save writes without asking, and how that file was when it was last read or written.
  private var target: (path: String, stamp: FileStamp?)?
  private var isSaving = false

  private var editor: Editor { shell.editor }
  private var baseName: String { editor.path?.fileName.deletingPathExtension ?? "Drawing" }

  init(shell: Shell, tasks: Tasks, dialogs: FileDialogs, log: RecoveryLog) {
    (self.shell, self.tasks, self.dialogs, self.log) = (shell, tasks, dialogs, log)
  }

  // MARK: Opening

  func new() {
    afterSavingOrDiscarding { [self] in
      install(Opened(drawing: Drawing(paper: editor.preferences.paper)))
    }
  }

  func open(_ path: String?) {
    guard let path else {
      return dialogs.chooseExisting("Open", extensions: Opened.extensions) { [self] in open($0) }
    }
    read(
      "Opening \(path.fileName)", { try Opened(path: path, password: $0) },
      then: { [self] in install($0) })
  }

  /// Makes way for another drawing, and only then runs `load`, since saving may change its file.
  func read(
    _ progress: String, _ load: @escaping Loader, then finish: @escaping (Opened) -> Void
  ) {
    afterSavingOrDiscarding { [self] in
      let revision = editor.board.history.revision
      unlock(progress, password: nil, load) { [self] opened in
        editor.finishWork()
        guard editor.board.history.revision == revision else {
          return read(progress, load, then: finish)
        }
        finish(opened)
      }
    }
  }

  /// Runs `load`, and asks for a password if it turns out to need one.
  private func unlock(
    _ progress: String, password: String?, _ load: @escaping Loader,
    then finish: @escaping (Opened) -> Void
  ) {
    tasks.run(progress) {
      try load(password)
    } failed: { [self] error in
      guard let locked = error as? PasswordNeeded else { return false }
      let field = TextField(isSecret: true)
      editor.present(
        Dialog(
          locked.wasWrong ? "That password is wrong" : "Password needed",
          message: "“\(locked.file.fileName)” is encrypted.", field: field,
          answers: [
            Key("Open", .primary) { [self] _ in
              unlock(progress, password: field.text, load, then: finish)
            }
          ]))
      return true
    } then: {
      finish($0)
    }
  }

  func install(_ opened: Opened, isSaved: Bool = true) {
    editor.load(opened.drawing, path: opened.path, isSaved: isSaved)
    shell.pages.document = opened.document
    log.markSaved(opened.drawing, path: opened.path)
    target = opened.path.flatMap { path in opened.stamp.map { (path, $0) } }
    if let path = opened.path {
      dialogs.folder = path.folderPath
      editor.preferences.noteRecent(path)
    }
    editor.warn(opened.warnings)
  }

  /// Goes on at once if there is nothing to lose, and otherwise asks first.
  func afterSavingOrDiscarding(_ proceed: @escaping () -> Void) {
    editor.finishWork()
    guard editor.hasUnsavedWork else { return proceed() }
    let name = editor.path.map { "“\($0.fileName)”" } ?? "this drawing"
    editor.present(
      Dialog(
        "Save your changes?", message: "Without saving, your changes to \(name) are lost.",
        answers: [
          Key("Discard", .destructive) { _ in proceed() },
          // More may have been drawn while it was saving, so it asks again if need be.
          Key("Save", .primary) { [self] _ in
            save(choosingName: false) { self.afterSavingOrDiscarding(proceed) }
          },
        ]))
  }

  // MARK: Saving

  func save(choosingName: Bool, then finish: @escaping () -> Void = {}) {
    editor.finishWork()
    let drawing = editor.board.drawing
    guard shell.pages.document?.backdrop.leavesOut(anyOf: drawing.items) == true else {
      return chooseTarget(asking: choosingName, then: finish)
    }
    let save = Key("Leave it out", .destructive) { [self] _ in
      chooseTarget(asking: choosingName, then: finish)
    }
    editor.present(
      Dialog(
        "Some ink lies beside the pages", message: "A signed copy can hold only what is on them.",
        answers: [save]))
  }

  private func chooseTarget(asking choosingName: Bool, then finish: @escaping () -> Void) {
    guard let target, !choosingName else {
      let document = shell.pages.document
      return dialogs.chooseNew(
        document == nil ? "Save" : "Save a signed copy",
        suggesting: target?.path.fileName ?? document?.suggestedOutputPath.fileName
          ?? "\(baseName).\(FileFormat.nibline.name)",
        extensions: document?.format.extensions ?? FileFormat.nibline.extensions
      ) { [self] in write(to: $0, then: finish) }
    }
    guard let current = FileStamp(path: target.path), current != target.stamp, !isSaving else {
      return write(to: target.path, then: finish)
    }
    editor.present(
      Dialog(
        "“\(target.path.fileName)” has changed on disk",
        message:
          """
          Something else wrote to it at \(current.modified). Saving over it would lose those \
          changes.
          """,
        answers: [
          Key("Overwrite", .destructive) { [self] _ in write(to: target.path, then: finish) },
          Key("Save as…", .primary) { [self] _ in chooseTarget(asking: true, then: finish) },
        ]))
  }

  private func write(to path: String, then finish: @escaping () -> Void) {
    // Two saves at once could land in the wrong order.
    guard !isSaving else {
      editor.post(Notice("Still saving. Try again when that is done."))
      return
    }
    editor.finishWork()
    let (drawing, revision, document) = (
      editor.board.drawing, editor.board.history.revision, shell.pages.document
    )
    isSaving = true
    tasks.run("Saving \(path.fileName)", isWriting: true) {
      let file: SignedFile =
        try document?.signed(with: drawing.items, as: path) ?? (
          FileFormat.nibline.bytes(of: drawing, file: path), []
        )
      try replaceFile(path, with: file.bytes)
      return (file.warnings, FileStamp(path: path))
    } failed: { [self] _ in
      isSaving = false
      return false
    } then: { [self] warnings, stamp in
      isSaving = false
      guard editor.didSave(revision, to: path) else { return }
      target = (path, stamp)

      editor.post(Notice("Saved \(path.fileName)"))
      editor.warn(warnings)
      finish()
    }
  }

  /// `drawing` runs on another thread. An extension typed in the dialog overrules `format`.
  func export(
    named name: String? = nil, as format: FileFormat, options: WriteOptions,
    drawing: @escaping @Sendable (FileFormat) -> Drawing
  ) {
    let extensions = format.extensions + FileFormat.writable.flatMap(\.extensions)
    dialogs.chooseNew(
      "Export", suggesting: "\(name ?? baseName).\(format.name)", extensions: extensions
    ) { [self] path in
      let format = FileFormat.writing(path: path) ?? format
      tasks.run("Exporting \(path.fileName)", isWriting: true) {
        try replaceFile(path, with: format.bytes(of: drawing(format), file: path, options: options))
      } then: { [self] in
        editor.post(Notice("Exported \(path.fileName)"))
      }
    }
  }
}
