import CEvdev
import Glibc
import Ink
import POSIXKit
import Touch

/// An open touchpad. Closing it, as the end of the process does, lets go of any grab.
///
/// One thread opens it, and from then on only the loop uses it.
package final class TouchpadDevice: @unchecked Sendable {
  /// In mm. No fingertip is longer.
  private static let largestFinger: Double = 22

  package let descriptor: Int32
  private let library: nibline_evdev
  private let handle: OpaquePointer?
  private let axes: TouchpadAxes
  /// None where the device gives one true position, however many fingers there are.
  private let slots: Range<UInt32>
  /// The length of a palm in the device's units, if those are known.
  private let palmLength: Int32?
  /// For a device with no slots: the id of the touch, which changes between touches.
  private var loneID: Int = 0

  static func loadLibrary() throws(TouchpadProblem) -> nibline_evdev {
    var functions = nibline_evdev()
    guard nibline_load_evdev(&functions) else {
      let missing = FileProblem(file: "libevdev.so.2", cause: localized("is not installed"))
      throw TouchpadProblem(cause: missing.description)
    }
    return functions
  }

  init(owning descriptor: Int32, path: String, library: nibline_evdev)
    throws(TouchpadProblem)
  {
    var handle: OpaquePointer?
    let status = library.new_from_fd(descriptor, &handle)
    guard status == 0 else {
      close(descriptor)
      throw TouchpadProblem(path: path, code: -status)
    }
    func info(_ code: Int32) -> input_absinfo? {
      library.get_abs_info(handle, UInt32(code))?.pointee
    }
    func axis(_ code: Int32) -> TouchpadAxes.Axis? {
      info(code).flatMap {
        TouchpadAxes.Axis(
          minimum: Int($0.minimum), maximum: Int($0.maximum), resolution: Int($0.resolution))
      }
    }
    // A "semi-multitouch" pad's slots hold only the corners of a box round the fingers.
    let isSemi = library.has_property(handle, UInt32(INPUT_PROP_SEMI_MT)) == 1
    slots = 0..<UInt32(isSemi ? 0 : max(library.get_num_slots(handle), 0))
    guard let x = axis(slots.isEmpty ? ABS_X : ABS_MT_POSITION_X),
      let y = axis(slots.isEmpty ? ABS_Y : ABS_MT_POSITION_Y)
    else {
      library.free(handle)
      close(descriptor)
      throw TouchpadProblem(path: path, code: ERANGE)
    }
    self.descriptor = descriptor
    self.library = library
    self.handle = handle
    axes = TouchpadAxes(x: x, y: y)
    let unit = Double(info(ABS_MT_TOUCH_MAJOR)?.resolution ?? 0)
    palmLength = unit > 0 ? Int32(clamping: Int(unit * Self.largestFinger)) : nil
    // The default is the time of day, which can jump.
    _ = library.set_clock_id(handle, CLOCK_MONOTONIC)
  }

  deinit {
    library.free(handle)
    close(descriptor)
  }

  /// In mm.
  package var size: Point { axes.size }

  /// Keeps its events from every other program, or stops that. It fails if another does the same.
  package func setGrabbed(_ isGrabbed: Bool) -> Bool {
    library.grab(handle, isGrabbed ? LIBEVDEV_GRAB : LIBEVDEV_UNGRAB) == 0
  }

  /// What is on it, as far as has been read.
  package var currentFrame: TouchFrame { frame(at: uptime()) }

  /// The frames that have arrived, and whether more can come.
  package func read() -> (frames: [TouchFrame], isPluggedIn: Bool) {
    var frames: [TouchFrame] = []
    var event = input_event()
    func next(_ flag: libevdev_read_flag) -> Int32 {
      library.next_event(handle, flag.rawValue, &event)
    }
    let outOfStep = Int32(LIBEVDEV_READ_STATUS_SYNC.rawValue)
    while true {
      let status = next(LIBEVDEV_READ_FLAG_NORMAL)
      guard status >= 0 else { return (frames, status == -EAGAIN || status == -EINTR) }
      if status == outOfStep {
        // The kernel's buffer overflowed, and libevdev catches up with the device's present state.
        while next(LIBEVDEV_READ_FLAG_SYNC) == outOfStep {}
        frames.append(currentFrame)
        frames[frames.count - 1].followsGap = true
      } else if event.type == EV_SYN, event.code == SYN_REPORT {
        frames.append(frame(at: Double(event.time.tv_sec * 1000 + event.time.tv_usec / 1000)))
      }
    }
  }

  private func frame(at time: Double) -> TouchFrame {
    TouchFrame(
      time: time.rounded(.down),
      touches: slots.isEmpty ? followLoneTouch() : slots.compactMap(touch(inSlot:)),
      isButtonDown: [BTN_LEFT, BTN_RIGHT, BTN_MIDDLE].contains(where: isDown))
  }

  private func touch(inSlot slot: UInt32) -> TouchFrame.Touch? {
    func value(_ code: Int32) -> Int32 { library.get_slot_value(handle, slot, UInt32(code)) }
    guard value(ABS_MT_TRACKING_ID) >= 0 else { return nil }
    let units = Point(x: Double(value(ABS_MT_POSITION_X)), y: Double(value(ABS_MT_POSITION_Y)))
    // Some touchpads also follow a finger that hovers.
    guard isDown(BTN_TOUCH), value(ABS_MT_DISTANCE) == 0 else { return nil }
    return TouchFrame.Touch(
      id: Int(value(ABS_MT_TRACKING_ID)), position: axes.millimetres(at: units),
      isPalm: value(ABS_MT_TOOL_TYPE) == MT_TOOL_PALM
        || value(ABS_MT_TOUCH_MAJOR) > palmLength ?? .max)
  }

  /// With several fingers the position may be any of theirs, so together they count as a palm. A new
  /// touch begins when one finger is left.
  private func followLoneTouch() -> [TouchFrame.Touch] {
    func value(_ code: Int32) -> Double {
      Double(library.get_event_value(handle, UInt32(EV_ABS), UInt32(code)))
    }
    let position = axes.millimetres(at: Point(x: value(ABS_X), y: value(ABS_Y)))
    guard isDown(BTN_TOUCH), isDown(BTN_TOOL_FINGER) else {
      loneID += 1
      return isDown(BTN_TOUCH) ? [TouchFrame.Touch(id: -1, position: position, isPalm: true)] : []
    }
    return [TouchFrame.Touch(id: loneID, position: position)]
  }

  private func isDown(_ key: Int32) -> Bool {
    library.get_event_value(handle, UInt32(EV_KEY), UInt32(key)) != 0
  }
}
