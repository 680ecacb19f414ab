import Ink
import QPDFKit

/// Words as text that cannot be seen, to lie over the picture that they were read in.
struct TextLayer {
  /// Of Courier, which every reader has, in ems.
  private static let advance: Double = 0.6
  private static let ascent: Double = 0.629
  private static let descent: Double = 0.157
  /// The characters of WinAnsiEncoding from 128 on, with a space for a code that it lacks.
  private static let beyondLatin: [Unicode.Scalar] = Array(
    "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ".unicodeScalars)

  static var fonts: PDFValue {
    .dictionary([
      "Read": .dictionary([
        "Type": .name("Font"), "Subtype": .name("Type1"), "BaseFont": .name("Courier"),
        "Encoding": .name("WinAnsiEncoding"),
      ])
    ])
  }

  let words: [Word]
  let pageHeight: Double

  var content: [UInt8] {
    var text = "\nBT 3 Tr /Read 1 Tf\n"
    for (index, word) in words.enumerated() {
      let codes = word.text.unicodeScalars.flatMap(Self.codes)
      guard !codes.isEmpty else { continue }
      let size = word.box.height / (Self.ascent + Self.descent)
      var box = word.box
      // Readers take words that nearly touch for one.
      if index + 1 < words.count, let gap = word.gap(to: words[index + 1]), gap < 0.3 {
        box.maxX = max(words[index + 1].box.minX - 0.3 * box.height, box.center.x)
      }
      let matrix = [
        box.width / (Self.advance * Double(codes.count)), 0, 0, size, box.minX,
        pageHeight - box.maxY + Self.descent * size,
      ]
      let digits = (codes + [0x20]).map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }
      text +=
        "\(matrix.map { $0.decimal(places: 2) }.joined(separator: " ")) Tm<\(digits.joined())>Tj\n"
    }
    return Array((text + "ET\n").utf8)
  }

  private static func codes(of scalar: Unicode.Scalar) -> [UInt8] {
    if let latin = UInt8(exactly: scalar.value) { return [latin] }
    if let index = beyondLatin.firstIndex(of: scalar) { return [UInt8(128 + index)] }
    return String(scalar).folded.compactMap { UInt8(exactly: $0.value) }
  }
}
