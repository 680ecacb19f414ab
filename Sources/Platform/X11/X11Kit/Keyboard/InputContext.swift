import CX11
import Glibc
import Ink

/// The window's connection to one input method: Xlib's own, or that of a server such as ibus.
final class InputContext {
  /// Whether keys are meant for this method. Xlib filters them only meanwhile.
  var hasFocus: Bool = false {
    didSet {
      guard hasFocus != oldValue, let context else { return }
      if hasFocus { XSetICFocus(context) } else { XUnsetICFocus(context) }
    }
  }
  var isOpen: Bool { context != nil }

  private let display: OpaquePointer
  /// The server's window, or nil for Xlib's own method.
  private let server: Window?
  /// Nil once the server has ended. Xlib then frees it.
  private var context: XIC?
  private var spot: Point?

  /// Nil if the method does not answer. It must be kept for as long as it `isOpen`.
  init?(display: OpaquePointer, window: Window, server: Window?) {
    self.display = display
    self.server = server
    // Xlib chooses its Compose table by the locale. Numbers and messages are left alone.
    let locale = setlocale(LC_CTYPE, "").map { String(cString: $0) } ?? "C"
    if locale == "C" || XSupportsLocale() == False { setlocale(LC_CTYPE, "C.UTF-8") }
    XSetLocaleModifiers(server == nil ? "@im=none" : "")
    guard let method = XOpenIM(display, nil, nil, nil) else { return nil }
    // The method draws the composition itself: fcitx5 offers nothing else until it is told to.
    for style in [XIMPreeditPosition, XIMPreeditNothing] where context == nil {
      context = nibline_create_input_context(method, window, XIMStyle(style | XIMStatusNothing))
    }
    guard context != nil else {
      XCloseIM(method)
      return nil
    }
    let owner = Unmanaged.passUnretained(self).toOpaque().assumingMemoryBound(to: CChar.self)
    var onDestroy = XIMCallback(client_data: owner) { _, owner, _ in
      guard let owner else { return }
      Unmanaged<InputContext>.fromOpaque(owner).takeUnretainedValue().context = nil
    }
    nibline_watch_input_method(method, &onDestroy)
  }

  /// Whether the method takes a key for itself.
  ///
  /// Xlib expects to see each key that a server sends back, even after the focus has gone.
  /// Otherwise it takes the next key that is typed for that one, and lets it past the method.
  func consumes(_ event: inout XEvent) -> Bool {
    let hadFocus = hasFocus
    hasFocus = true
    defer { hasFocus = hadFocus }
    return XFilterEvent(&event, 0) == True
  }

  /// What a key press types, without control characters.
  func text(from event: XKeyEvent) -> String {
    guard let context else { return "" }
    var event = event
    var status: Int32 = 0
    var bytes = [CChar](repeating: 0, count: 64)
    var count = Xutf8LookupString(context, &event, &bytes, Int32(bytes.count), nil, &status)
    if status == XBufferOverflow {
      bytes = [CChar](repeating: 0, count: Int(count))
      count = Xutf8LookupString(context, &event, &bytes, count, nil, &status)
    }
    guard status == XLookupChars || status == XLookupBoth else { return "" }
    var text = String(
      decoding: bytes.prefix(Int(count)).map(UInt8.init(bitPattern:)), as: UTF8.self)
    text.unicodeScalars.removeAll { $0.properties.generalCategory == .control }
    return text
  }

  func showCandidates(below caret: Rect) {
    let new = Point(x: caret.minX, y: caret.maxY)
    guard server != nil, new != spot, let context = answeringContext() else { return }
    spot = new
    func whole(_ value: Double) -> Int16 { Int16(value.rounded().clamped(to: -32_000...32_000)) }
    nibline_set_input_spot(context, XPoint(x: whole(new.x), y: whole(new.y)))
  }

  /// Ends the composition, and returns as much of it as the method counts as typed.
  func reset() -> String {
    guard let context = answeringContext() else { return "" }
    let rest = Xutf8ResetIC(context)
    defer { XFree(rest) }
    var text = rest.map { String(cString: $0) } ?? ""
    // Some methods commit it instead. Xlib puts that first in the queue, as a key with no code.
    var event = XEvent()
    while XQLength(display) > 0 {
      XPeekEvent(display, &event)
      guard event.type == KeyPress, event.xkey.keycode == 0 else { break }
      XNextEvent(display, &event)
      if !consumes(&event) { text += self.text(from: event.xkey) }
    }
    return text
  }

  /// The context, for a call that waits for the server. Xlib would wait for a dead one for ever.
  private func answeringContext() -> XIC? {
    guard let server, context != nil else { return context }
    var event = XEvent()
    XSync(display, False)
    if XCheckTypedWindowEvent(display, server, DestroyNotify, &event) == True {
      XFilterEvent(&event, 0)
    }
    return context
  }
}
