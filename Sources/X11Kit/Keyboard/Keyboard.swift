import CX11

/// Names the keys that go down and up, whatever the layout.
@MainActor final class Keyboard {
  private let display: OpaquePointer
  private var heldKeys: Set<UInt32> = []

  init(display: OpaquePointer) {
    self.display = display
    // Otherwise a held key repeats as a release and a press.
    XkbSetDetectableAutoRepeat(display, True, nil)
  }

  func forgetHeldKeys() { heldKeys = [] }

  /// Nil for a key that has neither a name nor a character.
  func key(from event: XKeyEvent) -> X11Event.Key? {
    let isDown = event.type == KeyPress
    let isRepeat = isDown && !heldKeys.insert(event.keycode).inserted
    if !isDown { heldKeys.remove(event.keycode) }

    let code = KeyCode(truncatingIfNeeded: event.keycode)
    let typed = symbol(of: code, state: event.state & ~UInt32(LockMask))
    guard let name = name(of: code, state: event.state) else { return nil }
    var modifiers = X11Event.Modifiers(state: event.state)
    if let own = Self.modifierKeys[name] {
      modifiers = isDown ? modifiers.union(own) : modifiers.subtracting(own)
    }
    return X11Event.Key(
      name: name, symbol: Self.character(of: typed), isDown: isDown, isRepeat: isRepeat,
      modifiers: modifiers)
  }

  private func symbol(of code: KeyCode, state: UInt32) -> Int32 {
    var (symbol, consumed): (KeySym, UInt32) = (0, 0)
    XkbLookupKeySym(display, code, state, &consumed, &symbol)
    return Int32(truncatingIfNeeded: symbol)
  }

  private func name(of code: KeyCode, state: UInt32) -> X11Event.Key.Name? {
    let (layoutShift, numberLock): (UInt32, UInt32) = (13, UInt32(Mod2Mask))
    let plain = symbol(of: code, state: state & (3 << layoutShift | numberLock))
    if let name = Self.names[plain] { return name }
    if (XK_F1...XK_F35).contains(plain) { return .function(Int(plain - XK_F1) + 1) }
    if let character = Self.character(of: plain) { return .character(character) }
    // The rest of this range is dead keys, locks and the like.
    if (XK_ISO_Lock...XK_Delete).contains(plain) { return nil }
    // In another script, go by the user's Latin layout if there is one, or else by US keycaps.
    let latin = (0..<4).lazy
      .compactMap { Self.character(of: self.symbol(of: code, state: $0 << layoutShift)) }.first
    return (latin ?? Self.usKeycap(of: code)).map { .character($0) }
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

  private static let modifierKeys: [X11Event.Key.Name: X11Event.Modifiers] = [
    .shift: .shift, .control: .control, .alt: .alt,
  ]

  private static let names: [Int32: X11Event.Key.Name] = [
    XK_Escape: .escape, XK_Return: .enter, XK_KP_Enter: .enter, XK_Tab: .tab, XK_space: .space,
    XK_BackSpace: .backspace, XK_Delete: .delete, XK_KP_Delete: .delete,
    XK_Insert: .insert, XK_KP_Insert: .insert, XK_Menu: .menu,
    XK_Left: .left, XK_KP_Left: .left, XK_Right: .right, XK_KP_Right: .right,
    XK_Up: .up, XK_KP_Up: .up, XK_Down: .down, XK_KP_Down: .down,
    XK_Home: .home, XK_KP_Home: .home, XK_End: .end, XK_KP_End: .end,
    XK_Page_Up: .pageUp, XK_KP_Page_Up: .pageUp, XK_Page_Down: .pageDown,
    XK_KP_Page_Down: .pageDown, XK_Shift_L: .shift, XK_Shift_R: .shift,
    XK_Control_L: .control, XK_Control_R: .control, XK_Alt_L: .alt, XK_Alt_R: .alt,
  ]
}
