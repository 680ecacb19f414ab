import POSIXKit
import QPDFKit

/// The `calculate` elements of a static XFA form, which only Acrobat runs.
struct XFACalculations: Sendable {
  /// The names in their scripts.
  private var words: Set<String> = []
  /// Whether one calls a script object, which could read any field.
  private var isOpen: Bool = false

  init(of xfa: PDFObject) {
    for packet in xfa.isArray ? xfa.elements : [xfa] {
      let bytes = packet.streamData(decoded: true) ?? []
      var position = 0
      while let start = bytes.offset(of: "<calculate", from: position),
        let tagEnd = bytes[start...].firstIndex(of: UInt8(ascii: ">"))
      {
        position = tagEnd
        guard bytes[tagEnd - 1] != UInt8(ascii: "/"),
          let end = bytes.offset(of: "</calculate", from: tagEnd)
        else { continue }
        position = end
        let text = String(decoding: bytes[tagEnd..<end], as: UTF8.self)
        words.formUnion(text.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init))
      }
      isOpen = isOpen || words.contains("script") && bytes.offset(of: "<variables") != nil
    }
  }

  func mayRead(_ field: String) -> Bool {
    let own = (field.split(separator: ".").last ?? "").prefix { $0 != "[" }
    return isOpen || words.contains(String(own))
  }
}
