import Document
import Editor
import Ink

/// Shows just the signature pad, and gives its ink to `keep`. Returns false on Cancel.
///
/// If `keep` throws, the ink stays in the recovery log.
@MainActor package func captureSignature(
  prompt: String, isFullScreen: Bool, keep: (Drawing) throws -> Void
) throws
  -> Bool
{
  var preferences = Preferences()
  preferences.windowSize = Point(x: 900, y: 480)
  preferences.theme = PreferenceKeeper().loaded.theme
  let shell = try Shell(title: "Signature – Nibline", preferences: preferences)
  shell.window.isFullScreen = isFullScreen
  let pad = SignaturePad(prompt: prompt, fillsWindow: true)
  let log = shell.startLog(of: pad.board)
  var ink: [Item]?
  pad.onCancel = shell.loop.stop
  pad.onDone = {
    ink = $0
    shell.loop.stop()
  }
  shell.onCloseRequest = shell.loop.stop
  shell.editor.present(pad)
  do {
    if let interruption = shell.run() { throw WindowProblem(description: interruption.description) }
    if let ink { try keep(Drawing(items: ink)) }
  } catch {
    log.close()
    throw error
  }
  log.discard()
  return ink != nil
}
