import CX11
import Ink

/// A device with the last value of its axes, since an event need carry only those that changed.
final class DeviceState {
  struct ScrollAxis {
    let number: Int
    let clicksPerUnit: Point
    /// The axis counts all scrolling ever, in any window; nil until it is seen in this one.
    var last: Double?
  }

  let device: PointerDevice
  let kind: PointerKind
  /// The time of the last scroll whose size was unknown. The wheel clicks that the server makes
  /// from that one scroll stand in for it.
  private(set) var unmeasuredScrollStamp: Time?
  private let pressureAxis: PointerDevice.Axis?
  private var rawPressure: Double
  private var scrollAxes: [ScrollAxis]

  init(device: PointerDevice, rawPressure: Double = 0, scrollAxes: [ScrollAxis] = []) {
    (self.device, self.rawPressure, self.scrollAxes) = (device, rawPressure, scrollAxes)
    kind = device.classification.kind
    pressureAxis = kind == .stylus || kind == .eraser ? device.pressureAxis : nil
  }

  var pressure: Double? {
    pressureAxis.map { ((rawPressure - $0.minimum) / ($0.maximum - $0.minimum)).clamped(to: 0...1) }
  }

  func forgetScrolling() {
    for index in scrollAxes.indices { scrollAxes[index].last = nil }
  }

  /// Takes in an event's axes, whose values are packed in the order of the mask's bits.
  func update(from event: XIDeviceEvent) -> (clicks: Point, isOnlyScrolling: Bool) {
    let axes = event.valuators
    var (clicks, count, scrollCount) = (Point.zero, 0, 0)
    for number in 0..<Int(axes.mask_len) * 8 where axes.mask[number / 8] >> (number % 8) & 1 == 1 {
      let value = axes.values[count]
      count += 1
      if number == pressureAxis?.number { rawPressure = value }
      guard let index = scrollAxes.firstIndex(where: { $0.number == number }) else { continue }
      scrollCount += 1
      if let last = scrollAxes[index].last {
        clicks += scrollAxes[index].clicksPerUnit * (value - last)
        if unmeasuredScrollStamp != event.time { unmeasuredScrollStamp = nil }
      } else {
        unmeasuredScrollStamp = event.time
      }
      scrollAxes[index].last = value
    }
    return (clicks, scrollCount > 0 && scrollCount == count)
  }
}
