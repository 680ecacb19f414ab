import Document
import Editor
import Formats
import Rendering
import X11Kit

/// Copies ink as strokes and as pictures, and pastes strokes and text.
@MainActor final class InkClipboard {
  private static let strokesType: String = "application/x-nibline"
  private static let formats: [(type: String, format: FileFormat)] = [
    ("image/png", .png), ("image/svg+xml", .svg), (strokesType, .nibline),
  ]
  /// A larger picture is scaled down: few programs could take it.
  private static let largestSide: Double = 8000

  private let editor: Editor
  private let tasks: Tasks
  private let clipboard: X11Clipboard

  init(shell: Shell, tasks: Tasks) {
    (editor, self.tasks, clipboard) = (shell.editor, tasks, X11Clipboard(shell.window.connection))
  }

  /// Each form is made only when some program asks for it.
  func copy(_ snapshot: Snapshot) {
    let bounds = snapshot.bounds
    let scale = min(editor.scale, Self.largestSide / max(bounds.width, bounds.height))
    clipboard.copy(types: Self.formats.map(\.type)) { [tasks] type, deliver in
      guard let format = Self.formats.first(where: { $0.type == type })?.format else {
        return deliver(nil)
      }
      let options = WriteOptions(scale: format.name == FileFormat.png.name ? scale : 1)
      tasks.run("Copying") {
        try format.bytes(of: snapshot.drawing(for: format), file: "clipboard", options: options)
      } failed: { _ in
        deliver(nil)
        return false
      } then: {
        deliver($0)
      }
    }
    editor.post(Notice("Copied"))
  }

  func pasteInk() {
    clipboard.paste(types: [Self.strokesType]) { [self] content in
      guard let bytes = content?.bytes else {
        editor.post(Notice("There is no ink on the clipboard."))
        return
      }
      tasks.run(
        "Pasting",
        { try readDrawing(from: bytes, file: "clipboard", format: .nibline).drawing.items },
        then: editor.paste)
    }
  }

  func pasteText() {
    clipboard.paste(types: ["UTF8_STRING", "text/plain;charset=utf-8"]) { [editor] content in
      let longestLine = 2000
      if let content {
        editor.type(String(decoding: content.bytes.prefix(longestLine), as: UTF8.self))
      }
    }
  }

  func handOver() { clipboard.handOver() }
}
