import Ink

/// A text editor in a widget, as one scene shows it. Points are measured from the widget's corner.
struct TextField {
  /// Between the frame and the text.
  static let inset: Double = 9

  let editor: TextEditor
  /// Whether it has the focus until the user moves that.
  let wantsFocus: Bool
  fileprivate let origin: Point

  /// The editor, ready for a key. The text stays slid as the user now sees it.
  var engagedEditor: TextEditor {
    editor.slide = Self.inset - origin.x
    return editor
  }

  var caret: Rect { editor.shown.caret.offset(by: origin) }

  func press(at point: Point, clicks: Int, isExtending: Bool) {
    engagedEditor.press(at: point - origin, clicks: clicks, isExtending: isExtending)
  }

  func drag(to point: Point) { engagedEditor.drag(to: point - origin) }
}

extension Widget {
  /// A field of one line. A long text slides no further than keeps the caret in view.
  static func field(
    _ name: Name, _ label: Wording, editing editor: TextEditor, in frame: Rect,
    wantsFocus: Bool = true
  ) -> Widget {
    let shown = editor.shown
    let room = frame.width - 2 * TextField.inset
    let overhang = editor.bounds.width - room
    let slide = max(min(editor.slide, shown.caret.minX, overhang), shown.caret.minX - room, 0)
    let origin = Point(x: TextField.inset - slide, y: (frame.height - shown.caret.height) / 2)
    return Widget(
      name, .field, label, look: .field(shown, origin: origin), frame: frame,
      behavior: .edit(TextField(editor: editor, wantsFocus: wantsFocus, origin: origin)))
  }
}
