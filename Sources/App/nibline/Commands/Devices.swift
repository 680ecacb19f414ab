import Ink
import POSIXKit
import X11Kit

extension Subcommand {
  static let devices: Subcommand = Subcommand(
    "devices", "List the pointers, their axes, and what each is taken for",
    details: """
      A stylus draws with its pressure, an eraser erases, and a touch is ignored while a pen is \
      near. Some drivers list a pen only once it has been near the tablet.
      """
  ) { _ in
    guard let devices = try X11Connection(loop: EventLoop()).pointerDevices() else {
      return try printLines(["XInput2 is not in use, so every pointer is taken for one mouse."])
    }
    var lines = devices.flatMap { $0.explanation + [""] }
    let hasPen = devices.contains { $0.classification.kind == .stylus && $0.isEnabled }
    lines +=
      hasPen ? [] : ["No pen is listed. If you have one, touch the tablet and try again.", ""]
    try printLines(lines.dropLast().map(\.onOneLine))
  }
}

extension PointerDevice {
  fileprivate var explanation: [String] {
    let (kind, reason) = classification
    return ["\(name) (id \(id)\(isEnabled ? "" : ", disabled"))", "  \(kind), because \(reason)"]
      + axes.map { "  axis \($0.number): \($0.explanation)" }
  }
}

extension PointerDevice.Axis {
  fileprivate var explanation: String {
    let range = "\(minimum.decimal(places: 3)) to \(maximum.decimal(places: 3))"
    return (label ?? "unlabelled") + (maximum > minimum ? ", \(range)" : "")
  }
}
