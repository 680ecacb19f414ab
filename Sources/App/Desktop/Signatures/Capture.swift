import Document
import Editor
import Ink
import POSIXKit

/// Shows just the signature pad, and gives its ink to `keep`. Returns false on Cancel.
///
/// If `keep` throws, the ink stays in the recovery log.
@MainActor package func captureSignature(
  prompt: String?, isFullScreen: Bool, keep: (Drawing) throws -> Void
) throws
  -> Bool
{
  Language.start()
  var preferences = PreferenceKeeper().loaded
  preferences.windowSize = Point(x: 900, y: 480)
  let stand = try Stand(title: tr("Signature – Nibline"), preferences: preferences)
  stand.window.isFullScreen = isFullScreen
  let shell = Shell(stand, services: nil)
  let pad = SignaturePad(
    prompt: prompt.map(Wording.init(verbatim:)) ?? tr("Please sign above the line"),
    fillsWindow: true,
    preferences: stand.workspace.preferences)
  let log = stand.makeLog()
  pad.board.journal = log
  var ink: [Item]?
  pad.onCancel = stand.loop.stop
  pad.onDone = {
    ink = $0
    stand.loop.stop()
  }
  shell.onCloseRequest = stand.loop.stop
  stand.workspace.popups.present(pad)
  let interruption = shell.run()
  Language.stop()
  do {
    if let interruption { throw WindowProblem(description: interruption.description) }
    if let ink { try keep(Drawing(items: ink)) }
  } catch {
    log.close()
    throw error
  }
  log.discard()
  return ink != nil
}
