import Document
import Editor
import Ink
import POSIXKit

/// Shows just the signature pad, and gives its ink to `keep`. Returns false on Cancel.
///
/// It may be a visitor's ink, so nothing is logged before Done. If `keep` then throws, the ink goes
/// into a recovery log.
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
  guard let ink else {
    if let interruption { throw WindowProblem(description: interruption.description) }
    return false
  }
  do {
    try keep(Drawing(items: ink))
  } catch {
    let log = stand.makeLog()
    log.recordWhole(Drawing(items: ink))
    log.close()
    throw error
  }
  return true
}
