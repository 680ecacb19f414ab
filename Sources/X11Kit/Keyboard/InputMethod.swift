import CX11
import Glibc

/// Makes text from keys, with dead keys, Compose and the desktop's input method.
final class InputMethod {
  private let display: OpaquePointer
  private let window: Window
  private var method: XIM?
  /// Nil until text is first wanted, and again if the input method's server ends.
  private var context: XIC?

  init(display: OpaquePointer, window: Window) {
    (self.display, self.window) = (display, window)
  }

  func setActive(_ isActive: Bool) {
    if isActive, context == nil { open() }
    guard let context else { return }
    if isActive { return XSetICFocus(context) }
    XFree(Xutf8ResetIC(context))
    XUnsetICFocus(context)
  }

  /// Whether the input method takes `event` for itself.
  func consumes(_ event: inout XEvent) -> Bool {
    context != nil && XFilterEvent(&event, 0) == True
  }

  /// What a key press types, without control characters.
  func text(from event: XKeyEvent) -> String {
    guard let context else { return "" }
    var (event, status) = (event, Int32(0))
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

  private func open() {
    // Xlib chooses its Compose table by the locale. Numbers and messages are left alone.
    let locale = setlocale(LC_CTYPE, "").map { String(cString: $0) } ?? "C"
    if locale == "C" || XSupportsLocale() == False { setlocale(LC_CTYPE, "C.UTF-8") }
    var onDestroy = XIMCallback(
      client_data: Unmanaged.passUnretained(self).toOpaque().assumingMemoryBound(to: CChar.self)
    ) { _, owner, _ in
      guard let owner else { return }
      let input = Unmanaged<InputMethod>.fromOpaque(owner).takeUnretainedValue()
      (input.method, input.context) = (nil, nil)
    }
    // The desktop's input method if it answers, or else the one inside Xlib.
    for modifiers in ["", "@im=none"] where context == nil {
      if let method { XCloseIM(method) }
      XSetLocaleModifiers(modifiers)
      method = XOpenIM(display, nil, nil, nil)
      if let method { context = nibline_create_input_context(method, window, &onDestroy) }
    }
  }
}
