import GLibKit

extension Unicode.Scalar {
  /// Gives the scalar as texts are compared: in lower case, without accents or ligatures, and with
  /// one kind of quote and of dash.
  func fold(into take: (Unicode.Scalar) -> Void) {
    if isASCII {
      let lower = ("A"..."Z").contains(self) ? Unicode.Scalar(UInt8(value + 32)) : self
      return take(self == "\"" ? "'" : lower)
    }
    if properties.isQuotationMark || self == "´" { return take("'") }
    if properties.isDash || self == "\u{AD}" { return take("-") }
    for part in String(self).caselessAndDecomposed.unicodeScalars
    where !(0x300...0x36F).contains(part.value) {
      // Unicode does not take apart such Latin letters as ø, ł and æ.
      let plain = (0xC0..<0x250).contains(part.value) ? String(part).transliterated : "?"
      for scalar in (plain == "?" ? String(part) : plain).unicodeScalars { take(scalar) }
    }
  }
}

extension StringProtocol {
  /// The folded scalars, with one space between words and none round them.
  var folded: [Unicode.Scalar] {
    var scalars: [Unicode.Scalar] = []
    for scalar in unicodeScalars { scalar.fold { scalars.append($0) } }
    return Array(scalars.split(whereSeparator: \.properties.isWhitespace).joined(separator: [" "]))
  }
}
