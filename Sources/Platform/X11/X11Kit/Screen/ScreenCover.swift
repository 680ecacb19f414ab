import CX11
import Ink
import POSIXKit

/// Decides when a window that lies over all others takes the pointer and the keyboard.
///
/// It grabs neither, so the desktop's own shortcuts go on working.
@MainActor package final class ScreenCover {
  /// Runs when the monitors have changed, or the compositor has gone.
  package var onScreenChange: @MainActor () -> Void = {}

  private let window: X11Window
  private let connection: X11Connection
  private var isTakingInput = false
  private var hasFocus = false
  private var earlierFocus: Window = 0
  private var compositor: Window = 0
  private lazy var isOnXwayland: Bool = connection.isXwayland

  private var display: OpaquePointer { connection.display }

  /// `window` must have been made as an overlay.
  package init(_ window: X11Window) {
    self.window = window
    connection = window.connection
    window.observe = { [weak self] in self?.follow($0) }
    connection.onScreenChange = { [weak self] in self?.onScreenChange() }
  }

  /// Whether what lies under the window shows through it.
  package var isTransparent: Bool {
    guard window.hasAlpha, !connection.isLost else { return false }
    connection.stopListening(to: compositor)
    compositor = connection.compositor
    guard compositor != 0 else { return false }
    connection.listen(to: compositor, mask: StructureNotifyMask) { [weak self] in
      if $0.type == DestroyNotify { self?.onScreenChange() }
    }
    return true
  }

  /// The opaque pixels of a window that `isTransparent`, each with its index.
  package var opaquePixels: [(index: Int, color: UInt32)] {
    let width = Int(window.bounds.width)
    let height = Int(window.bounds.height)
    guard !connection.isLost,
      let image = XGetImage(display, window.id, 0, 0, UInt32(width), UInt32(height), .max, ZPixmap)
    else { return [] }
    defer { nibline_destroy_image(image) }
    guard image.pointee.bits_per_pixel == 32 else { return [] }
    let all = UnsafeRawPointer(image.pointee.data).assumingMemoryBound(to: UInt32.self)
    return (0..<width * height).lazy.filter { all[$0] >> 24 == 255 }.map { ($0, all[$0]) }
  }

  package func move(to area: Rect) {
    guard !connection.isLost else { return }
    XMoveResizeWindow(
      display, window.id, Int32(area.minX), Int32(area.minY), UInt32(area.width),
      UInt32(area.height))
  }

  /// Shows the window in front of all others, and gives it every click and key.
  package func takeInput() {
    guard !connection.isLost else { return }
    XShapeCombineMask(display, window.id, ShapeInput, 0, 0, 0, ShapeSet)
    XMapRaised(display, window.id)
    guard !exchange(&isTakingInput, with: true) else { return }
    var mode: Int32 = 0
    XGetInputFocus(display, &earlierFocus, &mode)
    if isOnXwayland { showKeyboardWindow() }
    watchEscape(true)
    takeFocus()
  }

  /// Lets clicks through, but for those in `spared`, and gives the keyboard back.
  package func passInput(sparing spared: Rect? = nil) {
    guard !connection.isLost else { return }
    var areas = [spared?.integral].compactMap { $0 }.map {
      XRectangle(
        x: Int16(clamping: Int($0.minX)), y: Int16(clamping: Int($0.minY)),
        width: UInt16(clamping: Int($0.width)), height: UInt16(clamping: Int($0.height)))
    }
    XShapeCombineRectangles(
      display, window.id, ShapeInput, 0, 0, &areas, Int32(areas.count), ShapeSet, Unsorted)
    guard exchange(&isTakingInput, with: false) else { return }
    watchEscape(false)
    var focus: Window = 0
    var mode: Int32 = 0
    XGetInputFocus(display, &focus, &mode)
    if focus == window.id || focus == window.keyboardWindow {
      // The second request fails if that window has gone.
      XSetInputFocus(display, Window(PointerRoot), Int32(RevertToPointerRoot), Time(CurrentTime))
      XSetInputFocus(display, earlierFocus, Int32(RevertToPointerRoot), Time(CurrentTime))
    }
    if let keyboard = window.keyboardWindow.take() { XDestroyWindow(display, keyboard) }
  }

  /// Takes the window off the screen, until `takeInput`.
  package func hide() {
    passInput()
    if !connection.isLost { XUnmapWindow(display, window.id) }
  }

  private func takeFocus() {
    XSetInputFocus(display, window.id, Int32(RevertToPointerRoot), Time(CurrentTime))
    guard let keyboard = window.keyboardWindow else { return }
    let fromPager: UInt = 2
    connection.tellWindowManager(
      .activeWindow, [fromPager, connection.clock.stamp], about: keyboard)
  }

  /// Another window may take the focus from under it. Escape then still comes here, and a press
  /// brings the other keys back.
  private func follow(_ event: X11Event) {
    switch event {
    case .focus(let isGained):
      hasFocus = isGained
      if isTakingInput { watchEscape(!isGained) }
    case .pointer(let pointer) where isTakingInput && !hasFocus:
      if case .down = pointer.phase { takeFocus() }
    default: break
    }
  }

  private func watchEscape(_ isOn: Bool) {
    let key = Int32(XKeysymToKeycode(display, KeySym(XK_Escape)))
    // Key 0 stands for every key.
    guard key != 0 else { return }
    // With Caps Lock and Num Lock on or off.
    for locks in [0, LockMask, Mod2Mask, LockMask | Mod2Mask].map(UInt32.init) {
      if isOn {
        XGrabKey(display, key, locks, connection.root, False, GrabModeAsync, GrabModeAsync)
      } else {
        XUngrabKey(display, key, locks, connection.root)
      }
    }
  }

  /// A Wayland desktop gives the keyboard only to a window that it manages. This one is a clear
  /// pixel, whose keys count as the overlay's.
  private func showKeyboardWindow() {
    let corner = window.originOnScreen
    let keyboard = connection.makeWindow(
      Rect(x: corner.x, y: corner.y, width: 1, height: 1), hasAlpha: window.hasAlpha)
    XSelectInput(display, keyboard, KeyPressMask | KeyReleaseMask | FocusChangeMask)
    var hints = XSizeHints()
    hints.flags = PMinSize | PMaxSize | USPosition
    hints.min_width = 1
    hints.min_height = 1
    hints.max_width = 1
    hints.max_height = 1
    XSetWMNormalHints(display, keyboard, &hints)
    XStoreName(display, keyboard, "Nibline")
    let names = connection.atoms.named(["_MOTIF_WM_HINTS", "_NET_WM_STATE_SKIP_TASKBAR"])
    let noDecorations: [UInt] = [2, 0, 0, 0, 0]
    connection.setProperty(names[0], of: keyboard, type: names[0], numbers: noDecorations)
    connection.setProperty(
      connection.atoms[.state], of: keyboard, type: .atomType, numbers: [names[1]])
    XMapWindow(display, keyboard)
    window.keyboardWindow = keyboard
  }
}
