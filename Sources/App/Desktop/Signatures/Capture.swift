import Document
import Editor
import Features
import Ink
import POSIXKit

/// Shows just the signature pad, and gives its ink to `keep`. Returns false on Cancel.
///
/// It may be a visitor's ink, so nothing is logged before Done. If `keep` then throws, the ink goes
/// into a recovery log.
@MainActor package func captureSignature(
  prompt: String?, isFullScreen: Bool, usesTouchpad: Bool, keep: (Drawing) throws -> Void
) throws
  -> Bool
{
  Language.start()
  var preferences = PreferenceWriter().loaded
  preferences.windowSize = Point(x: 900, y: 480)
  let context = try WindowContext(title: tr("Signature – Nibline"), preferences: preferences)
  context.window.isFullScreen = isFullScreen
  let host = EditorHost(context, clipboard: nil)
  let pad = SignaturePad(
    prompt: prompt.map(Wording.init(verbatim:)) ?? tr("Please sign above the line"),
    fillsWindow: true,
    preferences: context.preferences, touchpad: context.state.touchpad)
  var ink: [Item]?
  pad.onCancel = context.loop.stop
  pad.onDone = {
    ink = $0
    context.loop.stop()
  }
  host.onCloseRequest = context.loop.stop
  if usesTouchpad { host.onShown = pad.toggleTouchpad }
  context.state.popups.present(pad)
  let interruption = host.run()
  context.state.touchpad.end()
  Language.stop()
  guard let ink else {
    if let interruption { throw WindowProblem(description: interruption.description) }
    return false
  }
  do {
    try keep(Drawing(items: ink))
  } catch {
    let log = context.makeLog()
    log.recordWhole(Drawing(items: ink))
    log.close()
    throw error
  }
  return true
}
