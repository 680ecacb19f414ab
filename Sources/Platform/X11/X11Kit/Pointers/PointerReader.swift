import CX11
import Ink

/// Turns XInput2's events, or core events where there are no others, into pointer events.
@MainActor final class PointerReader {
  private let connection: X11Connection
  private let opcode: Int32?
  /// Each device is asked about when it first speaks.
  private var devices: [Int32: DeviceState] = [:]
  private var pinchScale: Double = 1

  init(connection: X11Connection, window: Window) {
    self.connection = connection
    let input = connection.openInputExtension()
    opcode = input?.opcode
    guard let input else { return }
    // Only master devices have right positions; `sourceid` tells which device moved them.
    var events = [XI_ButtonPress, XI_ButtonRelease, XI_Motion, XI_Enter, XI_Leave]
    if input.hasTouches { events += [XI_TouchBegin, XI_TouchUpdate, XI_TouchEnd] }
    if input.hasGestures {
      events += [XI_GesturePinchBegin, XI_GesturePinchUpdate, XI_GesturePinchEnd]
    }
    select(events, from: XIAllMasterDevices, on: window)
    select([XI_HierarchyChanged, XI_DeviceChanged], from: XIAllDevices, on: connection.root)
  }

  /// The core events that the window must select as well.
  var coreMask: Int {
    guard opcode == nil else { return NoEventMask }
    return ButtonPressMask | ButtonReleaseMask | PointerMotionMask | EnterWindowMask
      | LeaveWindowMask
  }

  /// Whether `event` is a button going down or a finger landing.
  func isPress(_ event: XEvent) -> Bool {
    guard event.type == GenericEvent else { return event.type == ButtonPress }
    let type = event.xcookie.evtype
    return event.xcookie.extension == opcode && (type == XI_ButtonPress || type == XI_TouchBegin)
  }

  func handleExtended(_ cookie: inout XGenericEventCookie, emit: (X11Event) -> Void) {
    guard cookie.extension == opcode, XGetEventData(connection.display, &cookie) == True else {
      return
    }
    defer { XFreeEventData(connection.display, &cookie) }
    guard let data = cookie.data else { return }
    switch cookie.evtype {
    case XI_HierarchyChanged:
      handle(data.load(as: XIHierarchyEvent.self), emit: emit)
    case XI_DeviceChanged:
      let change = data.load(as: XIDeviceChangedEvent.self)
      if change.reason == XIDeviceChange { devices[change.sourceid] = nil }
      devices[change.sourceid]?.forgetScrolling()
    case XI_Enter, XI_Leave:
      handle(data.load(as: XIEnterEvent.self), emit: emit)
    case XI_TouchBegin, XI_TouchUpdate, XI_TouchEnd:
      handleTouch(data.load(as: XIDeviceEvent.self), emit: emit)
    case XI_GesturePinchBegin, XI_GesturePinchUpdate, XI_GesturePinchEnd:
      handle(data.load(as: XIGesturePinchEvent.self), emit: emit)
    default:
      handlePointer(data.load(as: XIDeviceEvent.self), emit: emit)
    }
  }

  func handleCore(_ event: XEvent, emit: (X11Event) -> Void) {
    // All five kinds of event are laid out alike as far as their position.
    let common = event.xbutton
    var state = common.state
    let phase: X11Event.Pointer.Phase
    switch event.type {
    case ButtonPress: phase = .down(button: Int(common.button))
    case ButtonRelease: phase = .up(button: Int(common.button))
    case MotionNotify: phase = .moved
    default:
      guard event.xcrossing.mode != NotifyGrab else { return }
      phase = event.type == EnterNotify ? .entered : .left
      state = event.xcrossing.state
    }
    let pointer = X11Event.Pointer(
      phase: phase, position: Point(x: Double(common.x), y: Double(common.y)),
      time: connection.clock.advance(to: common.time), modifiers: .init(state: state))
    deliver(pointer, emit: emit)
  }

  private func select(_ events: [Int32], from device: Int32, on window: Window) {
    var bits = events.reduce(UInt32(0)) { $0 | 1 << $1 }.littleEndian
    withUnsafeMutableBytes(of: &bits) { bytes in
      var mask = XIEventMask(
        deviceid: device, mask_len: Int32(bytes.count),
        mask: bytes.baseAddress?.assumingMemoryBound(to: UInt8.self))
      XISelectEvents(connection.display, window, &mask, 1)
    }
  }

  private func device(_ id: Int32) -> DeviceState {
    if let known = devices[id] { return known }
    let found =
      connection.queryDevices(id).first
      ?? DeviceState(device: PointerDevice(id: Int(id), name: "", axes: []))
    devices[id] = found
    return found
  }

  private func handle(_ event: XIHierarchyEvent, emit: (X11Event) -> Void) {
    for change in UnsafeBufferPointer(start: event.info, count: Int(event.num_info)) {
      guard change.flags != 0 else { continue }
      let known = devices.removeValue(forKey: change.deviceid)
      let isGone = change.flags & (XISlaveRemoved | XISlaveDetached | XIDeviceDisabled) != 0
      // The server releases a mouse's buttons as it goes, and the other mice carry on.
      let isOwnPointer = known.map { $0.kind != .mouse } ?? false
      if isGone && isOwnPointer || change.flags & XIMasterRemoved != 0 {
        emit(.deviceRemoved(id: Int(change.deviceid)))
      }
    }
  }

  private func handle(_ event: XIEnterEvent, emit: (X11Event) -> Void) {
    for device in devices.values { device.forgetScrolling() }
    let source = device(event.sourceid)
    // A window manager's grab on each click is no real crossing.
    guard event.mode != XINotifyGrab, event.mode != XINotifyPassiveGrab, source.kind != .touch
    else { return }
    let pointer = X11Event.Pointer(
      phase: event.evtype == XI_Enter ? .entered : .left,
      position: Point(x: event.event_x, y: event.event_y),
      time: connection.clock.advance(to: event.time),
      deviceID: source.pointerID(master: event.deviceid), kind: source.kind,
      modifiers: .init(state: event.mods.effective))
    emit(.pointer(pointer))
  }

  /// The server counts the scale from the gesture's beginning.
  private func handle(_ event: XIGesturePinchEvent, emit: (X11Event) -> Void) {
    guard event.evtype == XI_GesturePinchUpdate else {
      pinchScale = 1
      return
    }
    guard event.scale > 0 else { return }
    let pinch = X11Event.Pinch(
      factor: event.scale / pinchScale, step: Point(x: event.delta_x, y: event.delta_y),
      position: Point(x: event.event_x, y: event.event_y),
      modifiers: .init(state: event.mods.effective))
    pinchScale = event.scale
    emit(.pinch(pinch))
  }

  private func handleTouch(_ event: XIDeviceEvent, emit: (X11Event) -> Void) {
    let source = device(event.sourceid)
    guard source.device.touchSurface != .pad else { return }
    var touch = pointer(from: event, of: source)
    if event.evtype == XI_TouchBegin { touch.phase = .down(button: 1) }
    if event.evtype == XI_TouchEnd { touch.phase = .up(button: 1) }
    touch.touchID = Int(UInt32(bitPattern: event.detail))
    emit(.pointer(touch))
  }

  private func handlePointer(_ event: XIDeviceEvent, emit: (X11Event) -> Void) {
    let source = device(event.sourceid)
    let (clicks, isOnlyScrolling) = source.update(from: event)
    var pointer = pointer(from: event, of: source)
    if event.evtype == XI_ButtonPress { pointer.phase = .down(button: Int(event.detail)) }
    if event.evtype == XI_ButtonRelease { pointer.phase = .up(button: Int(event.detail)) }
    // The server copies a touch as a pointer, and each kind of scrolling as the other kind.
    if event.flags & XIPointerEmulated != 0 {
      guard let click = Self.wheelClicks(of: Int(event.detail)) else { return }
      if source.missedScroll(click, at: event.time) { deliver(pointer, emit: emit) }
      return
    }
    if source.pressesBeforeMoving { return placePress(pointer, of: source, emit: emit) }
    if clicks != .zero { emit(Self.scroll(clicks, at: pointer)) }
    if !isOnlyScrolling || pointer.phase != .moved { deliver(pointer, emit: emit) }
  }

  /// Holds the tip's press back until the pen says where it is.
  private func placePress(
    _ pointer: X11Event.Pointer, of source: DeviceState, emit: (X11Event) -> Void
  ) {
    if pointer.phase == .down(button: 1) {
      source.hasUnplacedPress = true
      return
    }
    guard source.hasUnplacedPress else { return deliver(pointer, emit: emit) }
    source.hasUnplacedPress = false
    var press = pointer
    press.phase = .down(button: 1)
    emit(.pointer(press))
    if pointer.phase != .moved { deliver(pointer, emit: emit) }
  }

  private func pointer(from event: XIDeviceEvent, of source: DeviceState) -> X11Event.Pointer {
    X11Event.Pointer(
      phase: .moved, position: Point(x: event.event_x, y: event.event_y),
      time: connection.clock.advance(to: event.time),
      deviceID: source.pointerID(master: event.deviceid), kind: source.kind,
      pressure: source.pressure, modifiers: .init(state: event.mods.effective))
  }

  /// Passes `pointer` on, or the scroll that it stands for.
  private func deliver(_ pointer: X11Event.Pointer, emit: (X11Event) -> Void) {
    if case .up(let button) = pointer.phase, Self.wheelClicks(of: button) != nil { return }
    if case .down(let button) = pointer.phase, let clicks = Self.wheelClicks(of: button) {
      return emit(Self.scroll(clicks, at: pointer))
    }
    emit(.pointer(pointer))
  }

  private static func scroll(_ clicks: Point, at pointer: X11Event.Pointer) -> X11Event {
    .scroll(
      X11Event.Scroll(clicks: clicks, position: pointer.position, modifiers: pointer.modifiers))
  }

  private static func wheelClicks(of button: Int) -> Point? {
    switch button {
    case 4: Point(x: 0, y: -1)
    case 5: Point(x: 0, y: 1)
    case 6: Point(x: -1, y: 0)
    case 7: Point(x: 1, y: 0)
    default: nil
    }
  }
}
