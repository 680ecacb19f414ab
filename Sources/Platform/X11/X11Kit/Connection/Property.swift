import CX11

/// The value of a window's property: bytes or 32-bit numbers, whichever it holds.
struct Property {
  /// The most that is read from another program.
  static let byteLimit: Int = 1 << 28

  var type: Atom
  var bytes: [UInt8] = []
  var numbers: [UInt] = []
}

extension X11Connection {
  /// Nil if the window or the property is missing, or the value is over the limit.
  func property(_ name: Atom, of window: Window, deleting: Bool = false) -> Property? {
    var type: Atom = 0
    var format: Int32 = 0
    var count: UInt = 0
    var unread: UInt = 0
    var data: UnsafeMutablePointer<UInt8>?
    let status = XGetWindowProperty(
      display, window, name, 0, Property.byteLimit / 4, deleting ? True : False,
      Atom(AnyPropertyType), &type, &format, &count, &unread, &data)
    guard status == Success, let data else { return nil }
    defer { XFree(data) }
    guard unread == 0 else { return nil }
    guard format == 32 else {
      return Property(type: type, bytes: Array(UnsafeBufferPointer(start: data, count: Int(count))))
    }
    // Xlib widens each 32-bit number to a C long.
    return data.withMemoryRebound(to: UInt.self, capacity: Int(count)) {
      Property(type: type, numbers: Array(UnsafeBufferPointer(start: $0, count: Int(count))))
    }
  }

  func setProperty(_ name: Atom, of window: Window, type: Atom, bytes: ArraySlice<UInt8>) {
    bytes.withUnsafeBytes { change(name, of: window, type: type, format: 8, $0, bytes.count) }
  }

  func setProperty(_ name: Atom, of window: Window, type: Atom, numbers: [UInt]) {
    numbers.withUnsafeBytes { change(name, of: window, type: type, format: 32, $0, numbers.count) }
  }

  private func change(
    _ name: Atom, of window: Window, type: Atom, format: Int32, _ data: UnsafeRawBufferPointer,
    _ count: Int
  ) {
    guard !isLost else { return }
    let start = data.baseAddress?.assumingMemoryBound(to: UInt8.self)
    XChangeProperty(display, window, name, type, format, PropModeReplace, start, Int32(count))
  }
}
