import Ink

extension Editor {
  private static let barPadding: Double = 4
  private static let barKeyHeight: Double = 28

  /// Keys for the selection, just above it.
  func selectionBar() -> [Widget] {
    guard board.gesture == nil, let selection = board.selectionFrame else { return [] }
    let pane = board.currentPane.frame
    let toLayout = Transform(scale: 1 / scale)
    let (frame, room) = (
      toLayout.apply(selection.offset(by: pane.origin)), toLayout.apply(pane).expanded(by: -6)
    )
    guard frame.intersects(room) else { return [] }
    let commands: [Command] =
      [.copy, .duplicate, .delete] + (Command.allPages.isEnabled(self) ? [.allPages] : [])
    return bar(commands.map { Key($0, in: self, .flat) }, group: "Selection ") { size in
      let above = frame.minY - 12 - size.height
      return Point(
        x: room.leftEdge(centering: size.width, at: frame.center.x),
        y: above >= room.minY ? above : min(frame.maxY + 12, room.maxY - size.height))
    }
  }

  /// The zoom and the page, once there is anything to say of them.
  var viewKeys: [Key] {
    guard isSigning || drawer.content == .lab || board.viewport.transform != Transform(scale: scale)
    else { return [] }
    var zoom = Key(.actualSize, in: self, .flat)
    zoom.title = "\((board.viewport.zoom * 100).decimal(places: 0))%"
    var keys = [
      Key(.zoomOut, in: self, .flat), zoom, Key(.zoomIn, in: self, .flat),
      Key(.fit, in: self, .flat),
    ]
    if let page = board.currentPage, let count = board.drawing.backdrop?.pages.count, count > 1 {
      let first = Key("\(page + 1) of \(count)", .flat, tooltip: "Go to a page") {
        $0.perform(.goToPage)
      }
      keys = [Key(.previousPage, in: self, .flat), first, Key(.nextPage, in: self, .flat)] + keys
    }
    return keys
  }

  /// In Draw, the view's keys float in the corner.
  func viewBar(in area: Rect) -> [Widget] {
    let keys = isComparing ? [] : viewKeys
    return keys.isEmpty
      ? [] : bar(keys, group: "View ") { area.farCorner - $0.farCorner - Point(x: 12, y: 12) }
  }

  private func bar(_ keys: [Key], group: String, origin: (_ size: Rect) -> Point) -> [Widget] {
    let size = Rect(
      width: keys.naturalWidth + 2 * Self.barPadding,
      height: Self.barKeyHeight + 2 * Self.barPadding)
    let frame = size.offset(by: origin(size).rounded)
    return [Widget(.surface(.card), frame, .inert)]
      + keys.row(
        at: frame.expanded(by: -Self.barPadding).origin, height: Self.barKeyHeight, group: group)
  }
}
