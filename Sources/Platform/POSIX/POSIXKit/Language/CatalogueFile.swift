/// A compiled catalogue. glibc trusts every offset in one, and so crashes on a damaged file.
struct CatalogueFile {
  private static let magic: Int = 0x9504_12DE
  private static let largestSize: Int = 16 << 20

  let bytes: [UInt8]

  static func isSound(at path: String) -> Bool {
    (try? CatalogueFile(bytes: readFile(path, limit: largestSize)).isSound) ?? false
  }

  var isSound: Bool {
    guard let header = words(at: 0, count: 7), header[0] == Self.magic, header[1] == 0,
      let originals = texts(at: header[3], count: header[2]),
      let translations = texts(at: header[4], count: header[2]),
      let slots = words(at: header[6], count: header[5])
    else { return false }
    // A search of the hash table ends only at an empty slot.
    return slots.allSatisfy { $0 <= originals.count } && (slots.isEmpty || slots.contains(0))
      && zip(originals, translations).allSatisfy { $0.first ?? 0 != 0 || Self.dividesSafely($1) }
  }

  /// glibc raises SIGFPE if the rule for plurals divides by zero. Real rules divide by constants.
  private static func dividesSafely(_ header: ArraySlice<UInt8>) -> Bool {
    let rules = String(decoding: header, as: UTF8.self).split(whereSeparator: \.isNewline)
      .flatMap { $0.split(separator: "=").drop { !$0.hasSuffix("plural") }.dropFirst() }
    return rules.allSatisfy { rule in
      let signs = rule.filter { !$0.isWhitespace }
      return zip(signs, signs.dropFirst()).allSatisfy {
        !"%/".contains($0) || "123456789".contains($1)
      }
    }
  }

  /// Nil unless each lies in the file and ends with a zero byte.
  private func texts(at offset: Int, count: Int) -> [ArraySlice<UInt8>]? {
    guard let table = words(at: offset, count: 2 * count) else { return nil }
    let ranges = (0..<count).map { table[2 * $0 + 1]..<table[2 * $0 + 1] + table[2 * $0] }
    let isWhole = ranges.allSatisfy { $0.upperBound < bytes.count && bytes[$0.upperBound] == 0 }
    return isWhole ? ranges.map { bytes[$0] } : nil
  }

  private func words(at offset: Int, count: Int) -> [Int]? {
    guard offset + 4 * count <= bytes.count else { return nil }
    return bytes.withUnsafeBytes { raw in
      (0..<count).map { Int(raw.loadUnaligned(fromByteOffset: offset + 4 * $0, as: UInt32.self)) }
    }
  }
}
