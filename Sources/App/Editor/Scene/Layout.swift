import Ink

/// The room that the window has, in units of layout.
package struct Layout {
  let bounds: Rect
  /// Pixels in one unit.
  let scale: Double
  /// The same without the user's larger text, which is no reason for larger ink.
  let paperScale: Double
  /// What the toolbar and the drawer leave for the paper.
  let stage: Rect

  /// Controls grow with their text, as far as leaves the room of the smallest window.
  init(size: Rect, scale paperScale: Double, textScale: Double = 1, drawerWidth: Double) {
    let least = Preferences.smallestWindow * paperScale
    self.paperScale = paperScale
    scale = paperScale * max(min(textScale, size.width / least.x, size.height / least.y), 1)
    bounds = Transform(scale: 1 / scale).apply(size)
    stage = Rect(minX: 0, minY: Toolbar.height, maxX: bounds.maxX - drawerWidth, maxY: bounds.maxY)
  }

  /// `frame` in whole pixels. Frames of one size get one size, wherever they lie.
  func pixels(of frame: Rect) -> Rect {
    let size = Rect(
      width: max((frame.width * scale).rounded(), 1),
      height: max((frame.height * scale).rounded(), 1))
    return size.offset(by: (frame.origin * scale).rounded)
  }

  func frame(ofPixels pixels: Rect) -> Rect { Transform(scale: 1 / scale).apply(pixels) }
}

/// What widgets are built from, beside the state of whoever builds them.
package struct SceneContext {
  let layout: Layout
  let commands: CommandSet
  let toolbar: Widget
  /// Whether a screen reader wants a document's fields and places even where they are out of view.
  var isNarrated = false

  /// A button for one of the commands.
  func button(_ name: some CommandName, _ emphasis: Look.Emphasis = .normal) -> Button {
    Button(commands[name], emphasis)
  }
}
