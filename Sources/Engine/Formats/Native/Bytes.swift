import POSIXKit

// The smallest parts of the binary formats, each written here and read just below.

extension [UInt8] {
  /// Seven bits to a byte, lowest first (LEB128).
  mutating func appendUnsigned(_ value: UInt64) {
    var rest = value
    while rest >= 0x80 {
      append(UInt8(truncatingIfNeeded: rest) | 0x80)
      rest >>= 7
    }
    append(UInt8(truncatingIfNeeded: rest))
  }

  mutating func appendCount(_ count: Int) { appendUnsigned(UInt64(count)) }

  /// Zigzag order, 0, -1, 1, -2, keeps small values of either sign short.
  mutating func appendSigned(_ value: Int) {
    appendUnsigned(UInt64(truncatingIfNeeded: value << 1 ^ value >> 63))
  }

  /// Little-endian.
  mutating func appendFixed<Value: FixedWidthInteger>(_ value: Value) {
    for shift in stride(from: 0, to: Value.bitWidth, by: 8) {
      append(UInt8(truncatingIfNeeded: value >> shift))
    }
  }

  mutating func appendFlag(_ flag: Bool) { append(flag ? 1 : 0) }

  mutating func appendBlock(_ bytes: some Collection<UInt8>) {
    appendCount(bytes.count)
    self += bytes
  }
}

/// Reads bytes that cannot be trusted: nothing here traps, and no count outruns the bytes left.
struct ByteReader: Sendable {
  static var damaged: FormatError { FormatError(localized("the file is damaged")) }

  let bytes: [UInt8]
  private(set) var position: Int
  private let end: Int

  init(_ bytes: [UInt8], range: Range<Int>? = nil) {
    self.bytes = bytes
    position = range?.lowerBound ?? 0
    end = range?.upperBound ?? bytes.count
  }

  var remaining: Int { end - position }

  mutating func byte() throws(FormatError) -> UInt8 {
    guard position < end else { throw Self.damaged }
    position += 1
    return bytes[position - 1]
  }

  mutating func unsigned() throws(FormatError) -> UInt64 {
    var value: UInt64 = 0
    var shift: UInt64 = 0
    while shift < 64 {
      let next = try byte()
      value |= UInt64(next & 0x7F) &<< shift
      if next < 0x80 { return value }
      shift += 7
    }
    throw Self.damaged
  }

  /// A count that only names something, or whose things may not follow.
  mutating func number() throws(FormatError) -> Int { Int(clamping: try unsigned()) }

  /// A number of things that follow, each of at least `size` bytes.
  mutating func count(ofSize size: Int = 1) throws(FormatError) -> Int {
    let count = try unsigned()
    guard count <= remaining / size else { throw Self.damaged }
    return Int(count)
  }

  mutating func signed() throws(FormatError) -> Int {
    let value = try unsigned()
    return Int(value >> 1) ^ -Int(value & 1)
  }

  mutating func fixed<Value: FixedWidthInteger>(_: Value.Type) throws(FormatError) -> Value {
    var value: Value = 0
    for shift in stride(from: 0, to: Value.bitWidth, by: 8) { value |= Value(try byte()) << shift }
    return value
  }

  mutating func flag() throws(FormatError) -> Bool { try byte() != 0 }

  /// Steps over a block, and returns where its contents lie.
  mutating func block() throws(FormatError) -> Range<Int> {
    let count = try count()
    position += count
    return position - count..<position
  }

  mutating func string() throws(FormatError) -> String {
    let range = try block()
    return bytes[range].string
  }

  /// A count, and then so many of something.
  mutating func list<Element>(_ element: (inout ByteReader) throws(FormatError) -> Element)
    throws(FormatError)
    -> [Element]
  {
    var elements: [Element] = []
    for _ in 0..<(try count()) { elements.append(try element(&self)) }
    return elements
  }
}
