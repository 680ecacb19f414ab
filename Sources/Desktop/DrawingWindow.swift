import Editor
import Formats
import Ink
import POSIXKit
import Rendering
import Signing

/// The main window, from launch to exit. It hands each of the editor's effects to its keeper.
@MainActor package final class DrawingWindow {
  private let preferences: PreferenceKeeper
  private let shell: Shell
  private let tasks: Tasks
  private let dialogs: FileDialogs
  private let log: RecoveryLog
  private let files: FileKeeper
  private let signatures: SignatureDesk
  private var madeClipboard: InkClipboard?
  private var titled: (path: String?, isUnsaved: Bool)?

  private var editor: Editor { shell.editor }

  private var clipboard: InkClipboard {
    let clipboard = madeClipboard ?? InkClipboard(shell: shell, tasks: tasks)
    madeClipboard = clipboard
    return clipboard
  }

  /// Opens `path` if given, in `view` if given.
  ///
  /// - Throws: A problem with the file or the display, before any window shows.
  package init(path: String?, view: [Smoothing]?) throws {
    var opened: Opened?
    do {
      opened = try path.map { try Opened(path: $0) }
    } catch is PasswordNeeded {
      // It is opened again below, where the window can ask.
    }
    preferences = PreferenceKeeper()
    shell = try Shell(title: "Nibline", preferences: preferences.loaded)
    tasks = Tasks(shell: shell)
    dialogs = FileDialogs(editor: shell.editor, tasks: tasks)
    log = shell.startLog(of: shell.editor.board)
    files = FileKeeper(shell: shell, tasks: tasks, dialogs: dialogs, log: log)
    signatures = SignatureDesk(shell: shell, tasks: tasks, dialogs: dialogs, files: files)
    editor.exportFormats = FileFormat.pictures
    if let opened {
      files.install(opened)
    } else if let path {
      files.open(path)
    }
    if let view { editor.show(view) }
  }

  /// Returns when the user quits.
  ///
  /// - Throws: `WindowProblem` after a signal or a lost display, with the work safe in the log.
  package func run() throws(WindowProblem) {
    shell.onEffect = { [self] in carryOut($0) }
    shell.onCloseRequest = { [self] in if editor.cancelPopups() { carryOut(.quit) } }
    shell.onDrop = { [self] paths in
      if let path = paths.first, editor.cancelPopups() { files.open(path) }
    }
    shell.onTurn = { [self] in
      followSavedState()
      preferences.follow(shell, tasks: tasks)
    }
    shell.onShown = { [self] in
      editor.warn(preferences.warning.map { [$0] } ?? [])
      Recovery(editor: editor, tasks: tasks, files: files, log: log).offerLeftovers()
    }
    let interruption = shell.run()
    shell.window.hide()
    dialogs.close()
    tasks.finishWriting()
    let keepsWork = interruption != nil && editor.hasUnsavedWork
    if keepsWork { log.close() } else { log.discard() }
    signatures.open?.log.close()
    preferences.finish(with: editor.preferences)
    guard let interruption else { return madeClipboard?.handOver() ?? () }
    let comfort = "; the next launch, or 'nibline recover', brings back the unsaved ink"
    throw WindowProblem(description: interruption.description + (keepsWork ? comfort : ""))
  }

  private func carryOut(_ effect: Effect) {
    switch effect {
    case .new: files.new()
    case .open(let path): files.open(path)
    case .save(let choosingName): files.save(choosingName: choosingName)
    case .export(let snapshot, let format, let options):
      files.export(as: format, options: options) { snapshot.drawing(for: $0) }
    case .quit: tasks.afterWriting { [self] in files.afterSavingOrDiscarding(shell.loop.stop) }
    case .copy(let snapshot): clipboard.copy(snapshot)
    case .pasteInk: clipboard.pasteInk()
    case .pasteText: clipboard.pasteText()
    case .measure(let request):
      tasks.run(nil, request.measure) { [editor] in editor.show(figures: $0, for: request) }
    case .resmooth(let request):
      tasks.run("Re-smoothing", request.run) { [editor] in editor.apply($0, for: request) }
    case .signature(let request): signatures.handle(request)
    }
  }

  /// Keeps the title current, and drops the log once saving or undoing has left nothing to recover.
  private func followSavedState() {
    let current = (path: editor.path, isUnsaved: editor.hasUnsavedWork)
    if let titled, titled == current { return }
    if !current.isUnsaved, !editor.board.isInking {
      log.markSaved(editor.board.drawing, path: editor.path)
    }
    titled = current
    shell.window.title =
      "\(current.isUnsaved ? "*" : "")\(current.path?.fileName ?? "Untitled") – Nibline"
  }
}
