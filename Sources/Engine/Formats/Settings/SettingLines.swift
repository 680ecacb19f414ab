extension UInt8 {
  var startsRemark: Bool { self == "#" || self == ";" }
}

extension ArraySlice<UInt8> {
  /// A line of `key = value` up to any remark after the value.
  ///
  /// A remark needs a space before it, and cannot start a value: that would be a colour.
  var droppingRemark: ArraySlice<UInt8> {
    let value = drop { $0 != "=" }.dropFirst().drop(while: \.isSpace)
    let remark = value.indices.dropFirst().first { value[$0].startsRemark && value[$0 - 1].isSpace }
    return self[..<(remark ?? endIndex)].droppingTrailingSpace
  }
}

/// A line of version 1, which is no key file: either side may be a JSON string.
func version1Setting(on line: ArraySlice<UInt8>) -> (key: String, value: String)? {
  var scanner = TextScanner(Array(line))
  let quotedKey = try? scanner.jsonString()
  scanner.skip { $0 != "=" }
  let key = quotedKey ?? scanner.bytes[..<scanner.position].string.folded
  let rest = scanner.bytes[scanner.position...]
  guard scanner.take("="), quotedKey != nil || !key.isEmpty else { return nil }
  scanner.skipSpace()
  if scanner.current == "\"" { return (try? scanner.jsonString()).map { (key, $0) } }
  let value = rest.droppingRemark.dropFirst().string.trimmed
  let isQuoted = value.count > 1 && value.first == "'" && value.last == "'"
  return (key, String(isQuoted ? value.dropFirst().dropLast() : value))
}
