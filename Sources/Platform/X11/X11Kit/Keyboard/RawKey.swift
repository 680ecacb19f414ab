import CX11

/// A key's press or release as the server reports it, which is how a screen reader wants it.
package struct RawKey {
  package let isDown: Bool
  package let code: UInt32
  package let symbol: UInt32
  /// The character of a Latin key, or else X's name for the symbol, such as `Tab`.
  package let name: String
  package let state: UInt32
  package let time: UInt32

  /// With `isSecret`, every key that could be part of a password is the same asterisk.
  init(_ event: XKeyEvent, isSecret: Bool) {
    var found: KeySym = 0
    var consumed: UInt32 = 0
    XkbLookupKeySym(event.display, KeyCode(clamping: event.keycode), event.state, &consumed, &found)
    let isCommand = [XK_BackSpace...XK_KP_Delete, XK_F1...XK_Delete, XK_ISO_Lock...XK_ISO_Left_Tab]
      .contains { $0.contains(Int32(truncatingIfNeeded: found)) }
    let isHidden = isSecret && !isCommand
    isDown = event.type == KeyPress
    code = isHidden ? 0 : event.keycode
    symbol = isHidden ? UInt32(XK_asterisk) : UInt32(truncatingIfNeeded: found)
    state = isHidden ? 0 : event.state
    time = UInt32(truncatingIfNeeded: event.time)
    let isLatin = (0x21...0x7E).contains(symbol) || (0xA1...0xFF).contains(symbol)
    name =
      isLatin
      ? String(Unicode.Scalar(UInt8(symbol)))
      : XKeysymToString(found).map { String(cString: $0) } ?? ""
  }
}
