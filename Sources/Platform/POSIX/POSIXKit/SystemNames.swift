import Glibc

// To the system a file name is any bytes, and a `String` holds only Unicode. So each byte that is
// not UTF-8 is carried as a private-use character, which survives settings, drawings and logs.
extension String {
  /// Byte `b` is carried as this plus `b`.
  private static let standInBase: UInt32 = 0x10FE00

  /// A path or an argument as the system gives it. ``systemBytes`` gives the same bytes back.
  package init(systemBytes bytes: some Collection<UInt8>) {
    self.init()
    var iterator = bytes.makeIterator()
    var parser = UTF8.ForwardParser()
    var rest = bytes[...]
    while !rest.isEmpty {
      var length = 1
      var character: Unicode.Scalar?
      switch parser.parseScalar(from: &iterator) {
      case .valid(let encoded):
        length = encoded.count
        character = UTF8.decode(encoded)
      case .error(let count): length = count
      case .emptyInput: break
      }
      // A name that really holds a stand-in has its bytes carried too.
      if let character, Self.byte(carriedBy: character) == nil {
        unicodeScalars.append(character)
      } else {
        unicodeScalars += rest.prefix(length).compactMap {
          Unicode.Scalar(Self.standInBase + UInt32($0))
        }
      }
      rest = rest.dropFirst(length)
    }
  }

  package init(systemText text: UnsafePointer<CChar>) {
    self.init(systemBytes: UnsafeRawBufferPointer(start: text, count: strlen(text)))
  }

  package var systemBytes: [UInt8] {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(utf8.count)
    for scalar in unicodeScalars {
      if let byte = Self.byte(carriedBy: scalar) {
        bytes.append(byte)
      } else {
        bytes += scalar.utf8
      }
    }
    return bytes
  }

  /// For a C function that takes a path.
  package var systemText: [CChar] { systemBytes.map(CChar.init(truncatingIfNeeded:)) + [0] }

  /// For people to read: a byte that is not UTF-8 is spelled like `\xE9`.
  package var legible: String {
    unicodeScalars.map { scalar in
      Self.byte(carriedBy: scalar).map { "\\x" + String($0, radix: 16, uppercase: true) }
        ?? String(scalar)
    }.joined()
  }

  private static func byte(carriedBy scalar: Unicode.Scalar) -> UInt8? {
    let offset = scalar.value &- standInBase
    return (0x80...0xFF).contains(offset) ? UInt8(offset) : nil
  }
}
