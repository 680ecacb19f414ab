import Ink
import QPDFKit

/// What can be told of an appearance stream without interpreting it.
struct ExistingLook {
  private static let painting: Set<String> = [
    "S", "s", "f", "F", "f*", "B", "B*", "b", "b*", "Do", "sh", "EI",
  ]

  let exists: Bool
  private let content: [UInt8]
  private let resources: PDFObject
  private let operators: Set<String>

  init(_ look: PDFObject) {
    exists = look.isStream
    content = Rect(look.dictionary["BBox"]) == nil ? [] : look.streamData(decoded: true) ?? []
    resources = look.dictionary["Resources"]
    operators = Set(
      content.split { !$0.isRegular }.filter { $0.count < 3 }.map {
        String(decoding: $0, as: UTF8.self)
      })
  }

  var showsText: Bool { !operators.isDisjoint(with: ["Tj", "TJ", "'"]) }
  var paints: Bool { showsText || !operators.isDisjoint(with: Self.painting) }
  var lacksResources: Bool {
    showsText && resources["Font"].keys.isEmpty
      || operators.contains("Do") && resources["XObject"].keys.isEmpty
  }

  func drawsTheSame(as other: ExistingLook) -> Bool { words == other.words }

  private var words: [ArraySlice<UInt8>] {
    content.split(whereSeparator: \.isWhiteSpace).filter {
      $0.count > 1 || !"qQ".utf8.contains($0[$0.startIndex])
    }
  }

  /// Whether its strings are `text`, going by their ASCII letters and digits. False where they are
  /// in a font's own codes.
  func says(_ text: String) -> Bool {
    func isPlain(_ byte: UInt8) -> Bool {
      byte < 0x80
        && (Character(Unicode.Scalar(byte)).isLetter || Character(Unicode.Scalar(byte)).isNumber)
    }
    var strings: [UInt8] = []
    var depth = 0
    var rest = content[...]
    while let byte = rest.popFirst() {
      switch Unicode.Scalar(byte) {
      case "\\":
        rest = rest.dropFirst(max(rest.prefix(3).prefix { (0x30...0x37).contains($0) }.count, 1))
      case "(": depth += 1
      case ")": depth = max(depth - 1, 0)
      case "<" where depth == 0:
        let digits = rest.prefix { Character(Unicode.Scalar($0)).isHexDigit }
        strings += stride(from: digits.startIndex, to: digits.endIndex - 1, by: 2).compactMap {
          UInt8(String(decoding: digits[$0...$0 + 1], as: UTF8.self), radix: 16)
        }
      default: if depth > 0 { strings.append(byte) }
      }
    }
    return strings.filter(isPlain) == text.utf8.filter(isPlain) && strings.isEmpty == text.isEmpty
  }
}
