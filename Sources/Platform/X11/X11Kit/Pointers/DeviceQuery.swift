import CX11
import Ink
import POSIXKit

/// What the server's version of XInput2 offers.
struct InputExtension {
  let opcode: Int32
  let hasTouches: Bool
  let hasGestures: Bool
}

extension X11Connection {
  /// The physical pointers by id, or nil if only core events are to be had.
  package func pointerDevices() -> [PointerDevice]? {
    guard openInputExtension() != nil else { return nil }
    return queryDevices(XIAllDevices).map(\.device).sorted { $0.id < $1.id }
  }

  /// Nil if XInput2 is missing or turned off.
  func openInputExtension() -> InputExtension? {
    var opcode: Int32 = 0
    var firstEvent: Int32 = 0
    var firstError: Int32 = 0
    var major: Int32 = 2
    var minor: Int32 = 4
    guard environmentValue("NIBLINE_CORE_INPUT") != "1",
      XQueryExtension(display, "XInputExtension", &opcode, &firstEvent, &firstError) == True,
      XIQueryVersion(display, &major, &minor) == Success
    else { return nil }
    return InputExtension(opcode: opcode, hasTouches: minor >= 2, hasGestures: minor >= 4)
  }

  /// The physical pointers among the devices that `id` names.
  func queryDevices(_ id: Int32) -> [DeviceState] {
    var count: Int32 = 0
    guard let devices = XIQueryDevice(display, id, &count) else { return [] }
    defer { XIFreeDeviceInfo(devices) }
    return UnsafeBufferPointer(start: devices, count: Int(count))
      .filter { $0.use == XISlavePointer || $0.use == XIFloatingSlave || $0.use == XISlaveKeyboard }
      .map(describe)
      .filter { !$0.device.axes.isEmpty }
  }

  private func describe(_ info: XIDeviceInfo) -> DeviceState {
    var device = PointerDevice(id: Int(info.deviceid), name: String(cString: info.name), axes: [])
    var scrollAxes: [DeviceState.ScrollAxis] = []
    var rawPressure = 0.0
    for case let entry? in UnsafeBufferPointer(start: info.classes, count: Int(info.num_classes)) {
      let raw = UnsafeRawPointer(entry)
      switch entry.pointee.type {
      case XIValuatorClass:
        let axis = raw.loadUnaligned(as: XIValuatorClassInfo.self)
        if axis.label == atoms[.pressure] { rawPressure = axis.value }
        device.axes.append(
          PointerDevice.Axis(
            number: Int(axis.number), label: atoms.name(of: axis.label), minimum: axis.min,
            maximum: axis.max))
      case XIScrollClass:
        let axis = raw.loadUnaligned(as: XIScrollClassInfo.self)
        guard axis.increment != 0 else { continue }
        let isVertical = axis.scroll_type == XIScrollTypeVertical
        let direction = isVertical ? Point(x: 0, y: 1) : Point(x: 1, y: 0)
        scrollAxes.append(
          DeviceState.ScrollAxis(
            number: Int(axis.number), clicksPerUnit: direction / axis.increment))
      case XITouchClass:
        let isDirect = raw.loadUnaligned(as: XITouchClassInfo.self).mode == XIDirectTouch
        device.touchSurface = isDirect ? .screen : .pad
      default: break
      }
    }
    device.isEnabled = info.enabled != False
    device.wacomToolType = wacomToolType(of: info.deviceid)
    return DeviceState(device: device, rawPressure: rawPressure, scrollAxes: scrollAxes)
  }

  private func wacomToolType(of id: Int32) -> String? {
    var type: Atom = 0
    var format: Int32 = 0
    var count: UInt = 0
    var unread: UInt = 0
    var data: UnsafeMutablePointer<UInt8>?
    let status = XIGetProperty(
      display, id, atoms[.wacomToolType], 0, 1, False, .atomType, &type, &format, &count, &unread,
      &data)
    guard status == Success, let data else { return nil }
    defer { XFree(data) }
    guard format == 32, count == 1 else { return nil }
    // Unlike a window's property, this is not widened to a C long.
    return atoms.name(of: Atom(UnsafeRawPointer(data).loadUnaligned(as: UInt32.self)))
  }
}
