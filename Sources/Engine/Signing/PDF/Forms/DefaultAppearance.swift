import Document
import Ink

/// A field's `/DA`: operators such as `/Helv 9 Tf 0 g` (ISO 32000-1, 12.7.3.3).
///
/// The size that a value had to shrink to goes after them, where it counts for a reader but leaves
/// the author's for the next value.
struct DefaultAppearance {
  /// Nil where the size follows the box.
  private(set) var size: Double?
  private(set) var color: Color = .black
  private var font: Substring?
  private let authors: String

  init(_ text: String) {
    let isShrunk = text.hasSuffix(" Tf") && text.ranges(of: "Tf").count > 1
    authors =
      isShrunk ? String(text[..<(text.ranges(of: " /").last?.lowerBound ?? text.endIndex)]) : text
    var operands: [Double] = []
    var name: Substring?
    for word in authors.replacing("/", with: " /").split(whereSeparator: \.isWhitespace) {
      if let number = Double(word), number.isFinite {
        operands.append(number)
        continue
      }
      if word.first == "/" { name = word }
      if word == "Tf" {
        size = operands.last.flatMap { $0 > 0 ? min($0, 1000) : nil }
        font = name
      }
      if ["g", "rg", "k"].contains(word) { color = Color(components: operands) ?? color }
      operands = []
    }
  }

  func text(shrunkTo size: Double?) -> String {
    guard let size else { return authors }
    let start = font.map { "\(authors) \($0)" } ?? "\(authors) /Helv 0 Tf /Helv"
    return "\(start) \(size.decimal(places: 2)) Tf"
  }
}

extension Color {
  /// From grey, RGB or CMYK, each from 0 to 1 (ISO 32000-1, 10.3.5).
  init?(components: [Double]) {
    let channels: [Double]
    switch components.count {
    case 1: channels = components + components + components
    case 3: channels = components
    case 4: channels = components.prefix(3).map { 1 - $0 - components[3] }
    default: return nil
    }
    let bytes = channels.map { UInt8(($0.clamped(to: 0...1) * 255).rounded()) }
    self.init(red: bytes[0], green: bytes[1], blue: bytes[2])
  }
}
