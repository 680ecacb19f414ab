import Editor
import Formats
import POSIXKit
import Signing

/// Saves the open document, and asks before anything could be lost.
final class Saver {
  private let document: OpenDocument
  private let workspace: Workspace
  private let dialogs: FileDialogs
  /// Two saves must land in the order in which they were asked for.
  private let saves = Job.Lane()

  init(_ document: OpenDocument, in workspace: Workspace, dialogs: FileDialogs) {
    self.document = document
    self.workspace = workspace
    self.dialogs = dialogs
  }

  /// Goes on at once if there is nothing to lose, and otherwise asks first.
  func afterSavingOrDiscarding(_ proceed: @escaping () -> Void) {
    workspace.board.interrupt()
    document.checkFile()
    guard document.hasUnsavedWork else { return proceed() }
    let message =
      document.path.map { tr("Without saving, your changes to “\($0.fileName.legible)” are lost.") }
      ?? tr("Without saving, this drawing is lost.")
    // More may have been drawn while it was saving, so it asks again if need be.
    let save = Answer(tr("Save"), .primary) { [self] in
      self.save(choosingName: false) { self.afterSavingOrDiscarding(proceed) }
    }
    let discard = Answer(tr("Discard"), .destructive, action: proceed)
    workspace.popups.present(
      Dialog(tr("Save your changes?"), message: message, answers: [discard, save]))
  }

  func save(choosingName: Bool, then finish: @escaping () -> Void = {}) {
    workspace.board.interrupt()
    let drawing = workspace.board.drawing
    guard document.source?.backdrop.leavesOut(anyOf: drawing.items) == true else {
      return chooseTarget(asking: choosingName, then: finish)
    }
    let goOn = Answer(tr("Leave it out"), .destructive) { [self] in
      chooseTarget(asking: choosingName, then: finish)
    }
    workspace.popups.present(
      Dialog(
        tr("Some ink lies beside the pages"),
        message: tr("A signed copy can hold only what is on them."), answers: [goOn]))
  }

  private func chooseTarget(asking choosingName: Bool, then finish: @escaping () -> Void) {
    guard let target = document.target, !choosingName else { return askForName(then: finish) }
    guard !workspace.jobs.isBusy(saves), let foreign = document.foreignStamp else {
      return write(to: target, then: finish)
    }
    let message = tr(
      "Something else wrote to it at \(foreign.modified). Saving over it would lose those changes.")
    workspace.popups.present(
      Dialog(
        tr("“\(target.fileName.legible)” has changed on disk"), message: message,
        answers: [
          Answer(tr("Overwrite"), .destructive) { [self] in write(to: target, then: finish) },
          Answer(tr("Save as…"), .primary) { [self] in askForName(then: finish) },
        ]))
  }

  /// Keeps the marks on a document as a drawing. Save goes on making the signed copy.
  func saveDraft() {
    let kind = FileFormat.nibline
    dialogs.chooseNew(
      tr("Save a draft"), suggesting: "\(document.baseName).\(kind.name)",
      extensions: kind.extensions
    ) { [self] in write(to: $0) {} }
  }

  private func askForName(then finish: @escaping () -> Void) {
    let source = document.source
    let usual = source?.suggestedOutputPath ?? "\(document.baseName).\(FileFormat.nibline.name)"
    dialogs.chooseNew(
      source == nil ? tr("Save") : tr("Save a signed copy"),
      suggesting: (document.target ?? usual).fileName,
      extensions: (source?.format.extensionsOfCopies ?? []) + FileFormat.nibline.extensions
    ) { [self] in write(to: $0, then: finish) }
  }

  /// The extension chooses between a signed copy and a drawing.
  private func write(to path: String, then finish: @escaping () -> Void) {
    workspace.board.interrupt()
    let contents = document.contents
    let signed = FileFormat.nibline.extensions.contains(path.pathExtension) ? nil : contents.source
    guard
      let breach = signed?.certificationBreach(
        by: contents.drawing.items, fieldValues: contents.fieldValues)
    else { return write(contents, signing: signed, to: path, then: finish) }
    let goOn = Answer(tr("Sign anyway"), .destructive) { [self] in
      write(contents, signing: signed, to: path, then: finish)
    }
    workspace.popups.present(
      Dialog(
        tr("Break the certification?"),
        message: tr(
          "Readers will say that the copy was changed against its author's wishes, as \(breach)."),
        answers: [goOn]))
  }

  private func write(
    _ contents: OpenDocument.Contents, signing source: SignableDocument?, to path: String,
    then finish: @escaping () -> Void
  ) {
    let name = path.fileName.legible
    let isDraft = source == nil && contents.source != nil
    workspace.jobs.start(tr("Saving \(name)…"), in: saves) { progress in
      let drawing = contents.drawing
      let file: SignedFile =
        try source?.signed(
          with: drawing.items, fieldValues: contents.fieldValues, as: path, progress: progress) ?? (
          FileFormat.nibline.bytes(of: drawing, file: path, progress: progress), []
        )
      try replaceFile(path, with: file.bytes, progress: progress)
      return (file.warnings, isDraft ? nil : FileStamp(path: path))
    } then: { [self, revision = contents.revision] warnings, stamp in
      guard document.didSave(revision, to: path, stamp: stamp) else { return }
      workspace.preferences.current.noteRecent(path)
      workspace.notices.warn(warnings)
      workspace.notices.post(Notice(tr("Saved \(name)")))
      workspace.board.afterDrag(finish)
    }
  }
}
