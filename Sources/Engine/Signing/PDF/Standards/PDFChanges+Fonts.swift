import QPDFKit

extension PDFChanges {
  // Untranslated: names of glyphs.
  /// The glyphs of WinAnsiEncoding from code 32 on (ISO 32000-1, D.2). A dash is an unused code.
  private static let glyphNames: [Substring] = """
    space exclam quotedbl numbersign dollar percent ampersand quotesingle parenleft parenright \
    asterisk plus comma hyphen period slash zero one two three four five six seven eight nine colon \
    semicolon less equal greater question at A B C D E F G H I J K L M N O P Q R S T U V W X Y Z \
    bracketleft backslash bracketright asciicircum underscore grave a b c d e f g h i j k l m n o p \
    q r s t u v w x y z braceleft bar braceright asciitilde - Euro - quotesinglbase florin \
    quotedblbase ellipsis dagger daggerdbl circumflex perthousand Scaron guilsinglleft OE - Zcaron \
    - - quoteleft quoteright quotedblleft quotedblright bullet endash emdash tilde trademark scaron \
    guilsinglright oe - zcaron Ydieresis space exclamdown cent sterling currency yen brokenbar \
    section dieresis copyright ordfeminine guillemotleft logicalnot hyphen registered macron degree \
    plusminus twosuperior threesuperior acute mu paragraph periodcentered cedilla onesuperior \
    ordmasculine guillemotright onequarter onehalf threequarters questiondown Agrave Aacute \
    Acircumflex Atilde Adieresis Aring AE Ccedilla Egrave Eacute Ecircumflex Edieresis Igrave \
    Iacute Icircumflex Idieresis Eth Ntilde Ograve Oacute Ocircumflex Otilde Odieresis multiply \
    Oslash Ugrave Uacute Ucircumflex Udieresis Yacute Thorn germandbls agrave aacute acircumflex \
    atilde adieresis aring ae ccedilla egrave eacute ecircumflex edieresis igrave iacute \
    icircumflex idieresis eth ntilde ograve oacute ocircumflex otilde odieresis divide oslash \
    ugrave uacute ucircumflex udieresis yacute thorn ydieresis
    """.split(separator: " ")

  /// Adds what PDF/A and PDF/UA ask of a font and Cairo leaves out. Other objects stay as they are.
  ///
  /// - Parameter listingGlyphs: Whether a subset has to say what it holds, as in PDF/A-1.
  func completeFont(_ font: PDFObject, listingGlyphs: Bool) {
    let kind = font["Subtype"].name
    if kind == "CIDFontType2" { font.set("CIDToGIDMap", to: .name("Identity")) }
    guard listingGlyphs else { return }
    if kind == "Type1" {
      let names = zip(Self.glyphNames, font["Widths"].elements).filter { $1.number != 0 }
      font["FontDescriptor"].set("CharSet", to: .text(names.map { "/\($0.0)" }.joined()))
    } else if let widths = font["W"].elements.last {
      // Cairo numbers a subset's glyphs from zero, with no gaps.
      let count = widths.elements.count
      let bits = stride(from: count, to: 0, by: -8).map { ~(UInt8.max >> min($0, 8)) }
      font["FontDescriptor"].set("CIDSet", to: .object(addStream(bits)))
    }
  }
}
