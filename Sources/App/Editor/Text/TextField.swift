import Ink

/// A text editor in a widget, as one scene shows it. Points are measured from the widget's corner.
package struct TextField {
  /// Between the frame and the text.
  static let inset: Double = 9

  package let editor: TextEditor
  package let caret: Rect
  /// How far the text is slid to the left.
  private let slide: Double
  /// The place in the text that is nearest to a point.
  private let place: (Point) -> Int

  package init(
    _ editor: TextEditor, caret: Rect, slide: Double = 0, place: @escaping (Point) -> Int
  ) {
    self.editor = editor
    self.caret = caret
    self.slide = slide
    self.place = place
  }

  /// The editor, ready for a key. The text stays slid as the user now sees it.
  var engagedEditor: TextEditor {
    editor.slide = slide
    return editor
  }

  package func press(at point: Point, clicks: Int, isExtending: Bool) {
    engagedEditor.press(at: place(point), clicks: clicks, isExtending: isExtending)
  }

  package func drag(to point: Point) { engagedEditor.drag(to: place(point)) }
}

extension Widget {
  /// A field of one line. A long text slides no further than keeps the caret in view.
  package static func field(
    _ name: Name, _ label: Wording, editing editor: TextEditor, in frame: Rect,
    wantsFocus: Bool = true
  ) -> Widget {
    let shown = editor.shown
    let room = frame.width - 2 * TextField.inset
    let overhang = editor.bounds.width - room
    let slide = max(min(editor.slide, shown.caret.minX, overhang), shown.caret.minX - room, 0)
    let origin = Point(x: TextField.inset - slide, y: (frame.height - shown.caret.height) / 2)
    let field = TextField(editor, caret: shown.caret.offset(by: origin), slide: slide) {
      editor.place(nearest: $0 - origin)
    }
    var widget = Widget(
      name, .field, label, look: .field(shown, origin: origin), frame: frame,
      behavior: .edit(field))
    widget.wantsFocus = wantsFocus
    return widget
  }
}
