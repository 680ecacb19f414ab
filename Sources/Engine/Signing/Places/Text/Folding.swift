extension Unicode.Scalar {
  private static let plainForms: [Unicode.Scalar: String] = {
    let groups = [
      "a": "àáâãäå", "c": "ç", "e": "èéêë", "i": "ìíîïı", "n": "ñ", "o": "òóôõöø", "u": "ùúûü",
      "y": "ýÿ", "ss": "ß", "oe": "œ", "ae": "æ", "ff": "ﬀ", "fi": "ﬁ", "fl": "ﬂ", "ffi": "ﬃ",
      "ffl": "ﬄ", "'": "‘’´", "\"": "“”„", "-": "‐‑–—\u{AD}", " ": "\u{A0}\u{202F}", "σ": "ς",
    ]
    return Dictionary(
      uniqueKeysWithValues: groups.flatMap { plain, forms in
        forms.unicodeScalars.map { ($0, plain) }
      })
  }()

  /// Gives the scalar as texts are compared: in lower case, without accents or ligatures.
  func fold(into take: (Unicode.Scalar) -> Void) {
    guard !isASCII else {
      return take(("A"..."Z").contains(self) ? Unicode.Scalar(UInt8(value + 32)) : self)
    }
    for lower in properties.lowercaseMapping.unicodeScalars
    where !(0x300...0x36F).contains(lower.value) {
      for plain in (Self.plainForms[lower] ?? String(lower)).unicodeScalars { take(plain) }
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
