import CX11
import Controls
import Ink

/// A device with the last value of its axes, since an event need carry only those that changed.
final class DeviceState {
  struct ScrollAxis {
    let number: Int
    let clicksPerUnit: Point
    /// The axis counts all scrolling ever, in any window; nil until it is seen in this one.
    var last: Double?
    /// The time of the last scroll, if its size was unknown.
    var unmeasuredStamp: Time?
  }

  let device: PointerDevice
  let kind: PointerKind
  /// Xwayland reports the tip's press at once, where the pen last was, and only then the position
  /// and pressure that came with it.
  let pressesBeforeMoving: Bool
  /// Whether the tip is down at a place that the next event will give.
  var hasUnplacedPress: Bool = false
  private let pressureAxis: PointerDevice.Axis?
  private var rawPressure: Double
  private var scrollAxes: [ScrollAxis]

  init(device: PointerDevice, rawPressure: Double = 0, scrollAxes: [ScrollAxis] = []) {
    self.device = device
    self.rawPressure = rawPressure
    self.scrollAxes = scrollAxes
    pressesBeforeMoving = device.name.hasPrefix("xwayland-tablet ")
    kind = device.classification.kind
    pressureAxis = kind == .stylus || kind == .eraser ? device.pressureAxis : nil
  }

  var pressure: Double? {
    pressureAxis.map { ((rawPressure - $0.minimum) / ($0.maximum - $0.minimum)).clamped(to: 0...1) }
  }

  /// Mice go by the cursor that they move, because one may press while another moves, as in a
  /// virtual machine or with a TrackPoint's buttons.
  func pointerID(master: Int32) -> Int { kind == .mouse ? Int(master) : device.id }

  /// Whether a wheel's click that the server made from a scroll must stand in for that scroll.
  func missedScroll(_ click: Point, at stamp: Time) -> Bool {
    scrollAxes.contains {
      $0.unmeasuredStamp == stamp && ($0.clicksPerUnit.x == 0) == (click.x == 0)
    }
  }

  func forgetScrolling() {
    for index in scrollAxes.indices { scrollAxes[index].last = nil }
  }

  /// Takes in an event's axes, whose values are packed in the order of the mask's bits.
  func update(from event: XIDeviceEvent) -> (clicks: Point, isOnlyScrolling: Bool) {
    let axes = event.valuators
    var clicks = Point.zero
    var count = 0
    var scrollCount = 0
    for number in 0..<Int(axes.mask_len) * 8 where axes.mask[number / 8] >> (number % 8) & 1 == 1 {
      let value = axes.values[count]
      count += 1
      if number == pressureAxis?.number { rawPressure = value }
      guard let index = scrollAxes.firstIndex(where: { $0.number == number }) else { continue }
      scrollCount += 1
      if let last = scrollAxes[index].last {
        clicks += scrollAxes[index].clicksPerUnit * (value - last)
        scrollAxes[index].unmeasuredStamp = nil
      } else {
        scrollAxes[index].unmeasuredStamp = event.time
      }
      scrollAxes[index].last = value
    }
    return (clicks, scrollCount > 0 && scrollCount == count)
  }
}
