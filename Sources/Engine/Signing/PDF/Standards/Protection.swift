import POSIXKit
import QPDFKit

/// What a file's author allows, by its permissions, and what the strictest of its signatures does.
struct Protection: Sendable {
  enum Certification: Int {
    case forbidsChanges = 1
    case allowsFilling, allowsAnnotations
  }

  let certification: Certification?
  let isDigitallySigned: Bool
  let allowsPrinting: Bool
  private let allowsContent: Bool
  private let allowsAnnotations: Bool
  private let allowsFilling: Bool
  private let hasXFA: Bool

  init(of file: PDFFile) {
    let signatures = DigitalSignature.all(in: file)
    certification = signatures.compactMap(\.level).min { $0.rawValue < $1.rawValue }
    isDigitallySigned = !signatures.isEmpty
    let printingBit = 4
    allowsPrinting = (file.trailer["Encrypt"]["P"].integer ?? printingBit) & printingBit != 0
    allowsContent = file.allowsContentChanges
    allowsAnnotations = file.allowsAnnotations
    allowsFilling = file.allowsFormFilling || allowsContent
    hasXFA = !file.catalog["AcroForm"]["XFA"].isNull
  }

  /// Whether the pages' content must be left alone.
  var keepsContent: Bool { isDigitallySigned || !allowsContent }
  var forbidsEverything: Bool { !allowsFilling }

  /// Why `additions` break the certification, or nil if there is none or they keep it.
  func breach(by additions: Additions, isRewritten: Bool) -> String? {
    guard let certification, !additions.isEmpty else { return nil }
    if isRewritten { return localized("the file has to be rewritten") }
    if certification == .forbidsChanges { return localized("it allows no changes") }
    if certification == .allowsFilling, !additions.marks.isEmpty {
      return localized("it allows only form filling")
    }
    return hasXFA && !additions.values.isEmpty ? localized("its XFA form has to be removed") : nil
  }

  /// Whether `additions` go beyond permissions that allow the filling of forms and no more.
  func isOverstepped(by additions: Additions) -> Bool {
    allowsFilling && !allowsAnnotations && !allowsContent && !additions.marks.isEmpty
  }
}
