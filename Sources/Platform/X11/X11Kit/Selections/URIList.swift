import Glibc
import POSIXKit

/// The paths of this machine's files in a `text/uri-list` (RFC 2483 and RFC 8089).
package func localPaths(inURIList list: [UInt8]) -> [String] {
  let slash = UInt8(ascii: "/")
  return list.split { [0, UInt8(ascii: "\r"), UInt8(ascii: "\n")].contains($0) }.compactMap { uri in
    guard uri.starts(with: "file:/".utf8) else { return nil }
    var path = uri.dropFirst("file:".utf8.count)
    if path.starts(with: [slash, slash]) {
      let host = path.dropFirst(2).prefix { $0 != slash }
      guard ["", "localhost", hostName()].contains(String(decoding: host, as: UTF8.self)) else {
        return nil
      }
      path = path[host.endIndex...]
    }
    let bytes = percentDecoded(path)
    return bytes.isEmpty || bytes.contains(0) ? nil : String(systemBytes: bytes)
  }
}

/// A percent sign without two hexadecimal digits stays, since some programs encode nothing.
private func percentDecoded(_ text: ArraySlice<UInt8>) -> [UInt8] {
  var rest = text
  var bytes = [UInt8]()
  while let byte = rest.popFirst() {
    let digits = rest.prefix(2).compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
    if byte == UInt8(ascii: "%"), digits.count == 2 {
      bytes.append(UInt8(digits[0] * 16 + digits[1]))
      rest = rest.dropFirst(2)
    } else {
      bytes.append(byte)
    }
  }
  return bytes
}

private func hostName() -> String {
  var name = [CChar](repeating: 0, count: 256)
  gethostname(&name, name.count - 1)
  return String(decoding: name.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
}
