import Ink

/// A few buttons on a small card, over the paper.
package struct FloatingBar {
  private static let padding: Double = 4
  private static let buttonHeight: Double = 28
  private static let distance: Double = 12

  package let name: Name
  package let label: Wording
  package let buttons: [Button]

  package init(name: Name, label: Wording, buttons: [Button]) {
    self.name = name
    self.label = label
    self.buttons = buttons
  }

  private var size: Rect {
    Rect(
      width: buttons.naturalWidth + 2 * Self.padding, height: Self.buttonHeight + 2 * Self.padding)
  }

  /// In the bottom right corner of `area`. The first buttons make way if that is too narrow.
  package func widget(inCornerOf area: Rect) -> Widget {
    if size.width + Self.distance > area.width, buttons.count > 1 {
      let shorter = FloatingBar(name: name, label: label, buttons: Array(buttons.dropFirst()))
      return shorter.widget(inCornerOf: area)
    }
    return widget(at: area.farCorner - size.farCorner - Point(x: Self.distance, y: Self.distance))
  }

  /// In the bottom left corner of `area`.
  package func widget(inLeftCornerOf area: Rect) -> Widget {
    widget(at: Point(x: area.minX + Self.distance, y: area.maxY - size.height - Self.distance))
  }

  /// Hanging from a button of the toolbar.
  package func widget(under button: Rect, in layout: Layout) -> Widget {
    let left = layout.stage.expanded(by: -6).leftEdge(centering: size.width, at: button.center.x)
    let below = button.maxY + 6
    let fits = below + size.height <= layout.stage.maxY
    return widget(at: Point(x: left, y: fits ? below : button.minY - 6 - size.height))
  }

  /// Above a box in the pixels of the board's current pane, or else below. None if it is unseen.
  package func widgets(beside box: Rect, on board: Board, in layout: Layout) -> [Widget] {
    let pane = board.currentPane.frame
    let frame = layout.frame(ofPixels: box.offset(by: pane.origin))
    let room = layout.frame(ofPixels: pane).expanded(by: -6)
    guard frame.intersects(room) else { return [] }
    let above = frame.minY - Self.distance - size.height
    let below = min(frame.maxY + Self.distance, room.maxY - size.height)
    let left = room.leftEdge(centering: size.width, at: frame.center.x)
    return [widget(at: Point(x: left, y: above >= room.minY ? above : below))]
  }

  private func widget(at origin: Point) -> Widget {
    let frame = size.offset(by: origin.rounded)
    return Widget(
      name, .toolbar, label, look: .surface(.card), frame: frame, behavior: .inert,
      children: buttons.row(at: frame.expanded(by: -Self.padding).origin, height: Self.buttonHeight)
    )
  }
}
