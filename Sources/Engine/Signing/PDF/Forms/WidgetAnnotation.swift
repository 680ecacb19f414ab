import Ink
import QPDFKit

/// The annotation that shows a field on a page (ISO 32000-1, 12.5.6.19 and 12.7.3).
struct WidgetAnnotation {
  /// The bits of `/Ff`.
  struct Flags: OptionSet {
    static let readOnly: Flags = Flags(bit: 1)
    static let multiline: Flags = Flags(bit: 13)
    static let password: Flags = Flags(bit: 14)
    static let radio: Flags = Flags(bit: 16)
    static let pushButton: Flags = Flags(bit: 17)
    static let combo: Flags = Flags(bit: 18)
    static let edit: Flags = Flags(bit: 19)
    static let fileSelect: Flags = Flags(bit: 21)
    static let multiSelect: Flags = Flags(bit: 22)
    static let doNotScroll: Flags = Flags(bit: 24)
    static let comb: Flags = Flags(bit: 25)

    let rawValue: Int
  }

  static let offState: String = "Off"
  /// The Hidden and NoView bits of `/F`.
  private static let unseen: Int = 2 | 32

  let object: PDFObject
  let page: PDFPage
  let pageIndex: Int
  /// The widget and the fields above it, nearest first.
  let lineage: [PDFObject]
  /// The full name of its field.
  let name: String

  init?(_ object: PDFObject, on page: PDFPage, index: Int) {
    guard object["Subtype"].name == "Widget" else { return nil }
    self.object = object
    self.page = page
    pageIndex = index
    lineage = object.lineage
    name = lineage.compactMap { $0["T"].text }.reversed().joined(separator: ".")
  }

  /// An entry that it has itself, or else takes from a field above it.
  func inherited(_ key: String) -> PDFObject {
    lineage.lazy.map { $0[key] }.first { !$0.isNull } ?? object[key]
  }

  /// The dictionary that the value belongs in.
  var field: PDFObject { lineage.first { $0["T"].text != nil } ?? object }
  var type: String? { inherited("FT").name }
  var flags: Flags { Flags(rawValue: inherited("Ff").integer ?? 0) }
  /// In the page's own space. Nil if it has no area.
  var area: Rect? { Rect(object["Rect"]) }
  var isShown: Bool { area != nil && (object["F"].integer ?? 0) & Self.unseen == 0 }
  /// How far its contents are turned on the page, anticlockwise.
  var quarterTurns: Int { ((object["MK"]["R"].integer ?? 0) / 90) & 3 }

  var borderWidth: Double {
    let width = object["BS"]["W"].number ?? object["Border"].elements.dropFirst(2).first?.number
    return (width ?? 1).clamped(to: 0...100)
  }

  /// The name under which a button keeps the look that it has when it is on.
  var onState: PDFObject? {
    ["N", "D"].lazy.flatMap { object["AP"][$0].keys }.first { $0.name != Self.offState }
  }

  var isOn: Bool {
    let current = object["AS"].name ?? inherited("V").name ?? Self.offState
    return onState.map { $0.name == current } ?? (current != Self.offState)
  }

  /// The components of its background, `BG`, or its border, `BC`. None if that is clear.
  func color(_ key: String) -> [Double] {
    object["MK"][key].elements.compactMap(\.number).map { $0.clamped(to: 0...1) }
  }

  /// The scripts that run when its value changes or it is used.
  var scripts: [String] {
    lineage.flatMap { $0["AA"].values + [$0["A"]] }.compactMap { $0["JS"].textOrStream }
  }
}

extension WidgetAnnotation.Flags {
  /// Counted from 1, as the standard does.
  fileprivate init(bit: Int) { self.init(rawValue: 1 << (bit - 1)) }
}

extension PDFObject {
  /// A text string, or a stream that stands in for one.
  var textOrStream: String? {
    guard let data = streamData(decoded: true) else { return text }
    guard data.starts(with: [0xFE, 0xFF]) else { return String(decoding: data, as: UTF8.self) }
    let units = stride(from: 2, to: data.count - 1, by: 2).map {
      UInt16(data[$0]) << 8 | UInt16(data[$0 + 1])
    }
    return String(decoding: units, as: UTF16.self)
  }
}
