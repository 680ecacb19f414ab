import POSIXKit
import QPDFKit

/// The facts about a file that decide how it is saved and what its signer is told.
struct PDFCondition {
  /// Parts of libqpdf's warnings about slips that every viewer reads the same way. They are common,
  /// and no reason to give up the original bytes.
  private static let harmlessFaults: [String] = [
    // Untranslated: these are libqpdf's words.
    "object has offset 0", "reported number of objects", "duplicated key", "expected endobj",
    "stream keyword", "extraneous whitespace",
    // qpdf 12 remarks on these too.
    "Resources is missing", "MediaBox is undefined", "bad indirect reference",
  ]

  /// The first thing that libqpdf has had to repair so far.
  let damage: String?
  private let isEncrypted: Bool
  let isDigitallySigned: Bool
  private let forbidsMarks: Bool
  private let isDynamicForm: Bool

  init(of file: PDFFile, protection: Protection) {
    isEncrypted = file.isEncrypted
    // What a certification allows depends on what is added.
    isDigitallySigned = protection.certification == nil && protection.isDigitallySigned
    forbidsMarks = protection.forbidsEverything
    isDynamicForm = file.catalog["NeedsRendering"].isTrue
    damage = Self.damage(in: file)
  }

  static func damage(in file: PDFFile) -> String? {
    let faults = file.faults.filter { fault in !harmlessFaults.contains { fault.contains($0) } }
    // Untranslated: these are libqpdf's words.
    return faults.first { $0 != "file is damaged" } ?? faults.first
  }

  /// Plain objects after an encrypted file would be read as noise, and an update to a damaged one
  /// would rest on cross-references that are wrong.
  var needsRewriting: Bool { isEncrypted || damage != nil }

  func remarks(isRewritten: Bool) -> [String] {
    var lines: [String] = []
    if let damage {
      lines.append(localized("is damaged (\(damage)), so the signed copy is rewritten"))
    }
    if isDigitallySigned, !isRewritten {
      lines.append(
        localized("has a digital signature; validators will report the ink as a later change"))
    }
    return lines
  }

  /// What is wrong with any change to it.
  var objections: [String] {
    var lines: [String] = []
    if forbidsMarks { lines.append(localized("its permissions ask that it not be changed")) }
    if isDynamicForm {
      lines.append(localized("is an XFA form; viewers that run it will not show the ink"))
    }
    return lines
  }
}
