import ImageKit

/// A kind of file that can be signed.
package enum DocumentFormat: CaseIterable, Sendable {
  case pdf, png, jpeg

  /// Viewers allow junk before a PDF's header, as long as that starts within 1,024 bytes.
  static let headerSize: Int = 1024 + pdfHeader.count
  private static let pdfHeader: [UInt8] = Array("%PDF-".utf8)

  package init?(fileExtension: String) {
    guard let match = Self.allCases.first(where: { $0.extensions.contains(fileExtension) })
    else { return nil }
    self = match
  }

  package init?(recognizing bytes: [UInt8]) {
    switch ImageCodec(recognizing: bytes) {
    case .png: self = .png
    case .jpeg: self = .jpeg
    case nil where Self.pdfHeaderOffset(in: bytes) != nil: self = .pdf
    case nil: return nil
    }
  }

  static func pdfHeaderOffset(in bytes: [UInt8]) -> Int? {
    bytes.prefix(headerSize).firstRange(of: pdfHeader)?.lowerBound
  }

  /// In lower case, the usual one first.
  package var extensions: [String] {
    switch self {
    case .pdf: ["pdf"]
    case .png: ["png"]
    case .jpeg: ["jpg", "jpeg"]
    }
  }

  /// The extensions that a copy may have, its own first: an image may become anything.
  package var extensionsOfCopies: [String] {
    extensions + Self.allCases.filter { self != .pdf && $0 != self }.flatMap(\.extensions)
  }

  var codec: ImageCodec? {
    switch self {
    case .pdf: nil
    case .png: .png
    case .jpeg: .jpeg
    }
  }
}
