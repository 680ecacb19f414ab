import CX11
import Controls

/// Names the keys that go down and up, whatever the layout.
@MainActor final class Keyboard {

  /// Where an event's state holds the number of the layout.
  private static let layoutShift: UInt32 = 13

  private let display: OpaquePointer
  private var heldKeys: [KeyCode: Key] = [:]

  init(display: OpaquePointer) {
    self.display = display
    // Otherwise a held key repeats as a release and a press.
    XkbSetDetectableAutoRepeat(display, True, nil)
  }

  func forgetHeldKeys() { heldKeys = [:] }

  /// The releases that went to another program while it had grabbed the keyboard.
  func missedReleases() -> [X11Event.Keystroke] {
    guard !heldKeys.isEmpty else { return [] }
    var bits = [CChar](repeating: 0, count: 32)
    var state = XkbStateRec()
    XQueryKeymap(display, &bits)
    XkbGetState(display, UInt32(XkbUseCoreKbd), &state)
    let released = heldKeys.filter { bits[Int($0.key / 8)] >> ($0.key % 8) & 1 == 0 }
    for code in released.keys { heldKeys[code] = nil }
    return released.values.map {
      X11Event.Keystroke(
        key: $0, isDown: false, modifiers: .init(state: state.mods))
    }
  }

  /// Nil for a key that has neither a name nor a character.
  func keystroke(from event: XKeyEvent) -> X11Event.Keystroke? {
    let code = KeyCode(truncatingIfNeeded: event.keycode)
    let isDown = event.type == KeyPress
    let held = heldKeys.removeValue(forKey: code)
    guard let name = (isDown ? nil : held) ?? name(of: code, state: event.state) else { return nil }
    if isDown { heldKeys[code] = name }
    return X11Event.Keystroke(key: name, isDown: isDown, modifiers: Modifiers(state: event.state))
  }

  private func symbol(of code: KeyCode, state: UInt32) -> Int32 {
    var symbol: KeySym = 0
    var consumed: UInt32 = 0
    XkbLookupKeySym(display, code, state, &consumed, &symbol)
    return Int32(truncatingIfNeeded: symbol)
  }

  private func name(of code: KeyCode, state: UInt32) -> Key? {
    let layoutAndNumberLock = state & (3 << Self.layoutShift | UInt32(Mod2Mask))
    let plain = symbol(of: code, state: layoutAndNumberLock)
    let typed = symbol(of: code, state: state & ~UInt32(LockMask | ControlMask | Mod1Mask))
    if let name = Self.names[plain] ?? Self.names[typed] { return name }
    guard plain != XK_KP_Insert else { return nil }
    if (XK_F1...XK_F35).contains(plain) { return .function(Int(plain - XK_F1) + 1) }
    if let character = Self.character(of: typed)?.lowercased().first {
      // French has its digits on Shift, but Ctrl and the bare key are the habit for Ctrl+0.
      let shifted = symbol(of: code, state: layoutAndNumberLock | UInt32(ShiftMask))
      let meansDigit =
        !character.isASCII && state & UInt32(ControlMask) != 0 && (XK_0...XK_9).contains(shifted)
      return (meansDigit ? Self.character(of: shifted) : character).map { .character($0) }
    }
    // The rest of this range is dead keys, locks and the like.
    let isLetterOfAnotherScript =
      Self.character(of: plain) == nil && !(XK_ISO_Lock...XK_Delete).contains(plain)
    return isLetterOfAnotherScript ? latinCharacter(of: code).map { .character($0) } : nil
  }

  /// Goes by the user's Latin layout if there is one, or else by US keycaps.
  private func latinCharacter(of code: KeyCode) -> Character? {
    let symbols = (0..<4).map { symbol(of: code, state: $0 << Self.layoutShift) }
    return symbols.compactMap(Self.character).first ?? Self.usKeycap(of: code)
  }

  private static func character(of symbol: Int32) -> Character? {
    switch symbol {
    case XK_exclam...XK_asciitilde, XK_exclamdown...XK_ydiaeresis:
      Character(Unicode.Scalar(UInt8(symbol)))
    // The keypad's symbols are ASCII plus a constant.
    case XK_KP_Multiply...XK_KP_9: Character(Unicode.Scalar(UInt8(symbol - XK_KP_Space)))
    default: nil
    }
  }

  private static func usKeycap(of code: KeyCode) -> Character? {
    let rows: [(first: KeyCode, caps: String)] = [
      (10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./"),
    ]
    return rows.last { $0.first <= code }.flatMap { $0.caps.dropFirst(Int(code - $0.first)).first }
  }

  private static let names: [Int32: Key] = [
    XK_Escape: .escape, XK_Return: .enter, XK_KP_Enter: .enter, XK_Tab: .tab, XK_space: .space,
    XK_BackSpace: .backspace, XK_Delete: .delete, XK_KP_Delete: .delete,
    XK_Menu: .function(10),
    XK_Left: .left, XK_KP_Left: .left, XK_Right: .right, XK_KP_Right: .right,
    XK_Up: .up, XK_KP_Up: .up, XK_Down: .down, XK_KP_Down: .down,
    XK_Home: .home, XK_KP_Home: .home, XK_End: .end, XK_KP_End: .end,
    XK_Page_Up: .pageUp, XK_KP_Page_Up: .pageUp, XK_Page_Down: .pageDown,
    XK_KP_Page_Down: .pageDown,
  ]
}
