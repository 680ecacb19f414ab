import Glibc

/// A moment, shown in the user's time zone.
package struct LocalTime: Comparable, Sendable, CustomStringConvertible {
  private let seconds: Int
  private let nanoseconds: Int

  init(_ time: timespec) {
    seconds = time.tv_sec
    nanoseconds = time.tv_nsec
  }

  package static var now: LocalTime {
    var time = timespec()
    clock_gettime(CLOCK_REALTIME, &time)
    return LocalTime(time)
  }

  /// The time to put in a document: now, unless `SOURCE_DATE_EPOCH` asks for repeatable output.
  package static var forDocuments: LocalTime {
    let fixed = environmentValue("SOURCE_DATE_EPOCH").flatMap { UInt32($0) }
    return fixed.map { LocalTime(timespec(tv_sec: Int($0), tv_nsec: 0)) } ?? now
  }

  /// The `strftime` pattern of the user's locale for a date. Nil if no locale is chosen.
  package static var localDatePattern: String? {
    guard let locale = newlocale(1 << LC_TIME, "", nil) else { return nil }
    defer { freelocale(locale) }
    let pattern = String(cString: nl_langinfo_l(nl_item(D_FMT), locale))
    return pattern == "%m/%d/%y" ? nil : pattern
  }

  /// Such as "2026-03-09 14:05".
  package var description: String { formatted("%Y-%m-%d %H:%M") }

  package func days(since earlier: LocalTime) -> Double {
    Double(seconds - earlier.seconds) / 86_400
  }

  package static func < (a: LocalTime, b: LocalTime) -> Bool {
    (a.seconds, a.nanoseconds) < (b.seconds, b.nanoseconds)
  }

  /// By the rules of `strftime`, with the names and forms of the user's locale if `isLocalized`.
  package func formatted(_ pattern: String, isLocalized: Bool = false) -> String {
    var time = seconds
    var parts = tm()
    localtime_r(&time, &parts)
    let locale = isLocalized ? newlocale(1 << LC_TIME, "", nil) : nil
    let previous = uselocale(locale)
    defer {
      uselocale(previous)
      if let locale { freelocale(locale) }
    }
    var text = [CChar](repeating: 0, count: 1024)
    let length = Int(strftime(&text, text.count, pattern, &parts))
    return String(decoding: text[..<length].map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}
