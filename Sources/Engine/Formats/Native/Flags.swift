/// Says which optional parts follow. A new attribute takes the next bit and goes after the others,
/// so that whatever was written without it reads as before.
struct Flags {
  private let bits: UInt64

  /// Lowest bit first.
  init(_ values: Bool...) {
    bits = values.reversed().reduce(0) { $0 << 1 | ($1 ? 1 : 0) }
  }

  fileprivate init(bits: UInt64) {
    self.bits = bits
  }

  subscript(index: Int) -> Bool { bits >> index & 1 == 1 }

  fileprivate func write(to bytes: inout [UInt8]) { bytes.appendUnsigned(bits) }
}

extension [UInt8] {
  mutating func appendFlags(_ flags: Flags) { flags.write(to: &self) }
}

extension ByteReader {
  /// Refuses any but the lowest `known` bits: the parts that they announce could not be skipped.
  mutating func flags(known: Int) throws(FormatError) -> Flags {
    let bits = try unsigned()
    guard bits >> known == 0 else { throw Self.damaged }
    return Flags(bits: bits)
  }
}
