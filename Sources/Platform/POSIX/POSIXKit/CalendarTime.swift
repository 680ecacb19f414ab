import Glibc

/// A date and a time of day by the rules of `strftime`, in English. Nil if there is no such time.
package func formatCalendarTime(
  date: (year: Int, month: Int, day: Int), time: (hour: Int, minute: Int, second: Int),
  as pattern: String
) -> String? {
  let given = [date.year, date.month, date.day, time.hour, time.minute, time.second]
  guard given.allSatisfy((0...9999).contains), let locale = newlocale(1 << LC_TIME, "C", nil)
  else { return nil }
  defer { freelocale(locale) }
  var parts = tm()
  parts.tm_year = Int32(date.year - 1900)
  parts.tm_mon = Int32(date.month - 1)
  parts.tm_mday = Int32(date.day)
  parts.tm_hour = Int32(time.hour)
  parts.tm_min = Int32(time.minute)
  parts.tm_sec = Int32(time.second)
  // It carries 30 February over into March, and finds the day of the week.
  timegm(&parts)
  let carried = [
    parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday, parts.tm_hour, parts.tm_min,
    parts.tm_sec,
  ]
  guard carried.map(Int.init) == given else { return nil }
  var text = [CChar](repeating: 0, count: 1024)
  let length = Int(strftime_l(&text, text.count, pattern, &parts, locale))
  return String(decoding: text[..<length].map(UInt8.init(bitPattern:)), as: UTF8.self)
}
