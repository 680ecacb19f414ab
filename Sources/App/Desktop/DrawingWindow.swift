import Comparing
import Editor
import Formats
import Ink
import POSIXKit
import Signing

/// The main window, from launch to exit. It joins the editor to the keepers of its files.
@MainActor package final class DrawingWindow {
  private let preferences: PreferenceKeeper
  private let stand: Stand
  private let shell: Shell
  private let document: OpenDocument
  private let files: FileKeeper
  private let signatures: SignatureDesk
  private let clipboard: WindowClipboard

  private var workspace: Workspace { stand.workspace }

  /// Opens `path` if given, in `view` if given.
  ///
  /// - Throws: A problem with the file or the display, before any window shows.
  package init(path: String?, view: [Contender]?, externals: [ExternalSmoother]) throws {
    var opened: Opened?
    do {
      opened = try path.map { try Opened(path: $0) }
    } catch is PasswordNeeded {
      // It is opened again below, where the window can ask.
    }
    // Until here a problem goes to the terminal, in English.
    Language.start()
    // Warnings are for the window, so a file that has some is read again, unless it is a pipe.
    if let path, !Language.isEnglish, opened?.content.warnings.isEmpty == false,
      !readStart(of: path, count: 1).isEmpty
    {
      opened = nil
    }
    preferences = PreferenceKeeper()
    stand = try Stand(title: tr("Nibline"), preferences: preferences.loaded)
    let workspace = stand.workspace
    let portal = Portal(bus: stand.bus, loop: stand.loop, owner: DialogOwner(stand))
    let dialogs = FileDialogs(popups: workspace.popups, jobs: workspace.jobs, portal: portal)
    document = OpenDocument(board: workspace.board, log: stand.makeLog())
    files = FileKeeper(
      document, in: workspace, dialogs: dialogs, printing: PrintService(portal: portal),
      corrections: CorrectionStore(), onQuit: stand.loop.stop)
    signatures = SignatureDesk(
      store: SignatureStore(), in: workspace, dialogs: dialogs, exporter: files.exporter,
      makeLog: stand.makeLog)
    clipboard = WindowClipboard(
      window: stand.window, jobs: workspace.jobs, notices: workspace.notices)
    let services = Services(
      files: files, clipboard: clipboard, signatures: signatures,
      pages: { [document] in document.pageRenderer }, today: { DateFormat.today(as: $0) })
    shell = Shell(stand, services: services)
    if let opened {
      files.opener.install(opened)
    } else if let path {
      files.open(path)
    }
    workspace.comparison.start(view: view, externals: externals)
  }

  /// Returns when the user quits.
  ///
  /// - Throws: `WindowProblem` after a signal or a lost display, which says if the work is safe.
  package func run() throws(WindowProblem) {
    shell.onCloseRequest = { [self] in afterPopups(files.quit) }
    shell.onDrop = { [self] paths in
      afterPopups { files.drop(paths) }
    }
    shell.onChange = { [self] in
      document.followBoard()
      stand.window.title = document.title.text
      preferences.follow(workspace.preferences, on: stand.loop, jobs: workspace.jobs)
    }
    shell.onShown = { [self] in
      workspace.notices.warn(preferences.warning.map { [$0] } ?? [])
      Recovery(in: workspace, opener: files.opener).offerLeftovers()
      files.corrector.forgetExpired()
    }
    let interruption = shell.run()
    Language.stop()
    workspace.board.interrupt()
    stand.window.hide()
    if interruption != nil { files.exporter.cancel() }
    workspace.jobs.shutDown()
    let outcome = document.close(keepingUnsavedWork: interruption != nil)
    signatures.close()
    preferences.finish(with: workspace.preferences.current)
    guard let interruption else { return clipboard.handOver() }
    throw WindowProblem(description: interruption.description + outcome.remark)
  }

  private func afterPopups(_ proceed: () -> Void) {
    guard let objection = workspace.popups.cancelAll() else { return proceed() }
    workspace.notices.post(Notice(objection))
  }
}

extension OpenDocument.Outcome {
  fileprivate var remark: String {
    switch self {
    // Untranslated: it goes to the terminal.
    case .nothingToKeep: ""
    case .kept: "; the next launch, or 'nibline recover', brings back the unsaved ink"
    case .notKept: "; the recovery log could not be written, so some unsaved ink is lost"
    }
  }
}
