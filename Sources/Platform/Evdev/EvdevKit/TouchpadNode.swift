import CEvdev
import POSIXKit

/// A touchpad that the kernel knows.
package struct TouchpadNode: Equatable, Sendable {
  package let name: String
  /// Such as `/dev/input/event5`.
  package let path: String

  /// Those that are plugged in. Anyone may read the list, though not the devices.
  package static var all: [TouchpadNode] {
    let list = (try? readFile("/proc/bus/input/devices", limit: 1 << 20)) ?? []
    return all(in: String(decoding: list, as: UTF8.self))
  }

  /// `list` has a paragraph for each device.
  static func all(in list: String) -> [TouchpadNode] {
    let lines = list.split(separator: "\n", omittingEmptySubsequences: false)
    return lines.split(whereSeparator: \.isEmpty).compactMap { device in
      func value(after start: String) -> Substring {
        device.first { $0.hasPrefix(start) }?.dropFirst(start.count) ?? ""
      }
      // The words are in hexadecimal, and the highest comes first.
      func bitmap(_ name: String) -> [UInt] {
        let words = value(after: "B: \(name)=").split(separator: " ").reversed()
        return words.map { UInt($0, radix: 16) ?? 0 }
          + repeatElement(0, count: nibline_bitmap_words)
      }
      let handlers = value(after: "H: Handlers=").split(separator: " ")
      guard nibline_is_touchpad(bitmap("KEY"), bitmap("ABS"), bitmap("PROP")),
        let node = handlers.first(where: { $0.hasPrefix("event") })
      else { return nil }
      let quoted = value(after: "N: Name=")
      return TouchpadNode(name: String(quoted.dropFirst().dropLast()), path: "/dev/input/\(node)")
    }
  }
}
