import Ink

/// The panel that slides out from the right.
struct Drawer {
  enum Content {
    case lab, signatures
  }

  static let width: Double = 324
  /// In ms.
  private static let slideTime: Double = 160

  /// Nil once it has begun to close.
  private(set) var content: Content?
  private(set) var lastContent: Content = .lab
  /// From 0 for shut to 1 for open.
  private(set) var progress: Double = 0
  var scrollOffset: Double = 0

  var isSliding: Bool { progress != (content == nil ? 0 : 1) }

  mutating func open(_ content: Content) {
    if content != lastContent { scrollOffset = 0 }
    (self.content, lastContent) = (content, content)
  }

  mutating func close() { content = nil }

  /// Returns whether it moved.
  mutating func advance(by elapsed: Double) -> Bool {
    guard isSliding else { return false }
    progress = (progress + (content == nil ? -elapsed : elapsed) / Self.slideTime).clamped(
      to: 0...1)
    return true
  }
}

extension Editor {
  func drawerWidgets(in window: Rect) -> [Widget] {
    guard drawer.content != nil || drawer.isSliding else { return [] }
    let padding: Double = 16
    let hidden = (1 - drawer.progress) * (1 - drawer.progress)
    let frame = Rect(
      x: (window.maxX - Drawer.width * (1 - hidden)).rounded(), y: Toolbar.height,
      width: Drawer.width + 1,
      height: window.height - Toolbar.height)
    var (column, body) = (
      Column(width: Drawer.width - 2 * padding), Column(width: Drawer.width - 2 * padding)
    )
    let isLab = drawer.lastContent == .lab
    body.take(2)
    if isLab { fillLab(&body) } else { fillSignatures(&body) }
    body.take(padding)
    column.take(10)
    column.heading(
      isLab ? "Lab" : "Signatures", .title,
      keys: [Key("Close", icon: .close, .flat) { $0.drawer.close() }])
    column.scrolling(
      body, height: max(frame.height - column.height, 1), offset: &drawer.scrollOffset
    ) { $0.drawer.scrollOffset += $1 }
    return [Widget(.surface(.drawer), frame, .inert)]
      + column.widgets.map { $0.offset(by: frame.origin + Point(x: padding, y: 0)) }
  }
}
