import CX11
import Ink

extension X11Window {
  /// Passes on the events of one turn. It ends early where what a key or a press means depends on
  /// something before it that is not yet settled.
  func takeEvents(emit: @escaping @MainActor (X11Event) -> Void) {
    inputMethod.awaitAnswerIfAsked()
    var mayEntryChange = false
    var endsComposition = false
    var lastArrow: UInt32?
    connection.drain { event in
      let isPress = pointers.isPress(event)
      let isNewKey = event.type == KeyPress && !inputMethod.isAnswer(event.xkey)
      if isNewKey {
        // An arrow's repeats type nothing. Taken together, they cannot pile up behind slow turns.
        let isRepeat = textEntry == nil && event.xkey.keycode == lastArrow
        if mayEntryChange && !isRepeat { return false }
        lastArrow = event.xkey.isArrow ? event.xkey.keycode : nil
      }
      if isPress || isNewKey, inputMethod.holdsBack(isKey: isNewKey) { return false }
      endsComposition = isPress && inputMethod.mayBeComposing
      if endsComposition { return false }
      dispatch(&event, emitLater: emit) {
        if $0.mayMoveCaret { mayEntryChange = true }
        observe?($0)
        emit($0)
      }
      return true
    }
    // What is half composed belongs where the caret was before the press.
    if endsComposition, let text = inputMethod.endComposition() { emit(.text(text)) }
  }

  private func dispatch(
    _ event: inout XEvent, emitLater: @escaping @MainActor (X11Event) -> Void,
    emit: (X11Event) -> Void
  ) {
    if event.type != GenericEvent, event.xany.window == keyboardWindow { event.xany.window = id }
    switch event.type {
    case GenericEvent: pointers.handleExtended(&event.xcookie, emit: emit)
    case KeyPress, KeyRelease: handleKey(&event, emit: emit)
    case MappingNotify: XRefreshKeyboardMapping(&event.xmapping)
    case _ where XFilterEvent(&event, 0) == True: break
    case _ where event.xany.window != id: connection.notifyListener(of: event)
    case ButtonPress, ButtonRelease, MotionNotify, EnterNotify, LeaveNotify:
      pointers.handleCore(event, emit: emit)
    case Expose:
      let area = event.xexpose
      let corner = Point(x: Double(area.x), y: Double(area.y))
      emit(
        .exposed(Rect(width: Double(area.width), height: Double(area.height)).offset(by: corner)))
    case ConfigureNotify:
      resizeSync?.noteConfigured()
      let size = (width: Int(event.xconfigure.width), height: Int(event.xconfigure.height))
      guard size != (width, height) else { return }
      width = size.width
      height = size.height
      emit(.resized(width: width, height: height))
    case FocusIn, FocusOut: handleFocus(event.xfocus, emit: emit)
    case DestroyNotify: connection.isLost = true
    case ClientMessage where event.xclient.message_type == connection.atoms[.protocols]:
      handleProtocol(event, emit: emit)
    case ClientMessage: dropTarget.handle(event.xclient) { emitLater(.filesDropped(paths: $0)) }
    default: break
    }
  }

  private func handleFocus(_ event: XFocusChangeEvent, emit: (X11Event) -> Void) {
    guard event.detail != NotifyPointer else { return }
    switch event.mode {
    // A grab only borrows the keyboard. If the focus moves meanwhile, another event says so.
    case NotifyGrab: break
    case NotifyUngrab: for key in keyboard.missedReleases() { emit(.key(key)) }
    default:
      let isGained = event.type == FocusIn
      if !isGained { keyboard.forgetHeldKeys() }
      inputMethod.isWindowFocused = isGained
      emit(.focus(isGained: isGained))
    }
  }

  private func handleKey(_ event: inout XEvent, emit: (X11Event) -> Void) {
    if event.xkey.time != CurrentTime { connection.clock.advance(to: event.xkey.time) }
    if let takesKeyFirst, !inputMethod.isAnswer(event.xkey),
      takesKeyFirst(RawKey(event.xkey, isSecret: textEntry?.isSecret == true))
    {
      return
    }
    guard case .passed(let text) = inputMethod.take(&event) else { return }
    if let key = keyboard.keystroke(from: event.xkey) { emit(.key(key)) }
    if let text { emit(.text(text)) }
  }

  private func handleProtocol(_ event: XEvent, emit: (X11Event) -> Void) {
    let (name, time, third, fourth, _) = event.xclient.data.l
    switch Atom(bitPattern: name) {
    case connection.atoms[.deleteWindow]: emit(.closeRequested)
    case connection.atoms[.syncRequest]: resizeSync?.noteRequest(low: third, high: fourth)
    case connection.atoms[.ping]:
      let numbers = [name, time, third].map { UInt(bitPattern: $0) }
      connection.tellWindowManager(.protocols, numbers, about: connection.root)
    default: break
    }
  }
}

extension XKeyEvent {
  fileprivate var isArrow: Bool {
    var key = self
    return (XK_Left...XK_Down).contains(Int32(truncatingIfNeeded: XLookupKeysym(&key, 0)))
  }
}

extension X11Event {
  /// Whether the event may begin or end the typing of a text, or move it to another.
  fileprivate var mayMoveCaret: Bool {
    switch self {
    case .key(let key): key.isDown
    case .pointer(let pointer):
      switch pointer.phase {
      case .down, .up: true
      case .moved, .entered, .left: false
      }
    default: false
    }
  }
}
