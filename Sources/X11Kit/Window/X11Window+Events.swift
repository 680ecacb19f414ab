import CX11
import Ink

extension X11Window {
  func dispatch(_ event: inout XEvent, emit: @escaping @MainActor (X11Event) -> Void) {
    switch event.type {
    case GenericEvent: pointers.handleExtended(&event.xcookie, emit: emit)
    case KeyPress, KeyRelease: handleKey(&event, emit: emit)
    case MappingNotify: XRefreshKeyboardMapping(&event.xmapping)
    case _ where inputMethod.consumes(&event): break
    case _ where event.xany.window != id: connection.notifyListener(of: event)
    case ButtonPress, ButtonRelease, MotionNotify, EnterNotify, LeaveNotify:
      pointers.handleCore(event, emit: emit)
    case Expose:
      let area = event.xexpose
      let corner = Point(x: Double(area.x), y: Double(area.y))
      emit(
        .exposed(Rect(width: Double(area.width), height: Double(area.height)).offset(by: corner)))
    case ConfigureNotify:
      let size = (width: Int(event.xconfigure.width), height: Int(event.xconfigure.height))
      guard size != (width, height) else { return }
      (width, height) = size
      emit(.resized(width: width, height: height))
    case FocusIn, FocusOut:
      guard event.xfocus.detail != NotifyPointer else { return }
      if event.type == FocusOut { keyboard.forgetHeldKeys() }
      emit(.focus(isGained: event.type == FocusIn))
    case DestroyNotify: connection.isLost = true
    case ClientMessage where event.xclient.message_type == connection.atoms[.protocols]:
      handleProtocol(event, emit: emit)
    case ClientMessage: dropTarget.handle(event.xclient) { emit(.filesDropped(paths: $0)) }
    default: break
    }
  }

  private func handleKey(_ event: inout XEvent, emit: (X11Event) -> Void) {
    if event.xkey.time != CurrentTime { connection.clock.advance(to: event.xkey.time) }
    // The key may itself begin text entry, and then it is not part of the text.
    let isText = isEnteringText
    if isText, inputMethod.consumes(&event) { return }
    if let key = keyboard.key(from: event.xkey) { emit(.key(key)) }
    let modifiers = X11Event.Modifiers(state: event.xkey.state)
    guard isText, isEnteringText, event.type == KeyPress, modifiers.isSubset(of: .shift) else {
      return
    }
    let text = inputMethod.text(from: event.xkey)
    if !text.isEmpty { emit(.text(text)) }
  }

  private func handleProtocol(_ event: XEvent, emit: (X11Event) -> Void) {
    switch Atom(bitPattern: event.xclient.data.l.0) {
    case connection.atoms[.deleteWindow]: emit(.closeRequested)
    case connection.atoms[.ping]:
      var reply = event
      reply.xclient.window = connection.root
      let mask = SubstructureNotifyMask | SubstructureRedirectMask
      XSendEvent(connection.display, connection.root, False, mask, &reply)
    default: break
    }
  }
}
