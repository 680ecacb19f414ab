import Ink

/// The numbers and strings of an XSETTINGS property, as far as it is well formed.
struct XSettings {
  private(set) var integers: [String: Int32] = [:]
  private(set) var strings: [String: String] = [:]
  private var rest: ArraySlice<UInt8>
  private let isBigEndian: Bool

  init(_ bytes: [UInt8]) {
    // The header is the byte order, a serial number and a count, in four bytes each.
    rest = bytes.dropFirst(12)
    isBigEndian = bytes.first == 1
    while readSetting() {}
  }

  private mutating func readSetting() -> Bool {
    guard let type = take(2)?.first, let name = text(lengthSize: 2), take(4) != nil else {
      return false
    }
    switch type {
    case 0: integers[name] = number(size: 4).map { Int32(truncatingIfNeeded: $0) }
    case 1: strings[name] = text(lengthSize: 4)
    case 2: _ = take(8)  // A colour.
    default: return false
    }
    return true
  }

  private mutating func take(_ count: Int) -> ArraySlice<UInt8>? {
    defer { rest = rest.dropFirst(count) }
    return rest.count >= count ? rest.prefix(count) : nil
  }

  private mutating func number(size: Int) -> Int? {
    take(size).map { Int(bytes: $0, isBigEndian: isBigEndian) }
  }

  /// A length, and then text that is padded to a multiple of four bytes.
  private mutating func text(lengthSize: Int) -> String? {
    guard let length = number(size: lengthSize), let bytes = take((length + 3) & ~3) else {
      return nil
    }
    return String(decoding: bytes.prefix(length), as: UTF8.self)
  }
}
