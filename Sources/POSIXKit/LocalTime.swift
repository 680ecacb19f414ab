import Glibc

/// A moment, shown in the user's time zone.
package struct LocalTime: Comparable, Sendable, CustomStringConvertible {
  private let seconds: Int
  private let nanoseconds: Int

  init(_ time: timespec) {
    (seconds, nanoseconds) = (time.tv_sec, time.tv_nsec)
  }

  package static var now: LocalTime {
    var time = timespec()
    clock_gettime(CLOCK_REALTIME, &time)
    return LocalTime(time)
  }

  /// Such as "2026-03-09".
  package var isoDate: String { formatted("%Y-%m-%d") }

  /// Such as "2026-03-09 14:05".
  package var description: String { formatted("%Y-%m-%d %H:%M") }

  package static func < (a: LocalTime, b: LocalTime) -> Bool {
    (a.seconds, a.nanoseconds) < (b.seconds, b.nanoseconds)
  }

  /// By the rules of `strftime`.
  func formatted(_ pattern: String) -> String {
    var (time, parts) = (seconds, tm())
    localtime_r(&time, &parts)
    var text = [CChar](repeating: 0, count: 128)
    let length = Int(strftime(&text, text.count, pattern, &parts))
    return String(decoding: text[..<length].map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}
