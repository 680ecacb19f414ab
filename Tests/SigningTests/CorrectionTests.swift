import CairoKit
import Document
import Formats
import Glibc
import Ink
import POSIXKit
import TestSupport
import Testing

@testable import Signing

@Suite struct CorrectionTests {
  private let scratch: TemporaryFolder
  private let store: CorrectionStore
  private let nowhere = CorrectionStore(folder: nil)
  private let samples = #filePath.folderPath + "/Samples"
  private let form = makePDF(pages: [
    "/Annots [<< /Subtype /Widget /F 4 /T (name) /FT /Tx /Rect [10 60 90 100] /DA (/Helv 10 Tf) >>]",
    "",
  ])

  init() throws {
    scratch = try TemporaryFolder()
    store = CorrectionStore(folder: scratch["kept"])
  }

  private func sign(
    _ document: SignableDocument, _ items: [Item], name: String, as file: String = "o.pdf"
  )
    throws -> SignableDocument
  {
    try document.signed(with: items, fieldValues: ["name": name], as: scratch[file])
      .write(isForced: false, corrections: store)
    return try SignableDocument(path: scratch[file], password: "secret")
  }

  private func blank(isEncrypted: Bool) throws -> SignableDocument {
    let plain = try scratch.write(form, to: "plain.pdf")
    let locking = ["qpdf", "--encrypt", "secret", "owner", "256", "--", plain, "-"]
    let bytes = isEncrypted ? try ChildProcess(locking, input: []).wait().output : form
    return try SignableDocument(path: scratch.write(bytes, to: "in.pdf"), password: "secret")
  }

  private func keptNames() throws -> [String] { try listFolder(scratch["kept"]).map(\.name) }

  @Test(arguments: [false, true])
  func theAuthorAloneCanCorrectACopyAndTheMistakeIsGone(isEncrypted: Bool) throws {
    let initials = Item(
      .group([line(slope, pressure: 0.9)]), transform: Transform(offset: Point(x: 0, y: 250)))
    let items = [Item(text: "Wrong", size: 11, color: .ink, at: Point(x: 10, y: 10)), initials]
    let copy = try sign(blank(isEncrypted: isEncrypted), items, name: "Mistake")
    #expect(!copy.hasEmbeddedRecord)
    #expect(throws: FileProblem.self) { try copy.reopenedForCorrection(from: nowhere) }
    for name in try keptNames() {
      #expect(try mode(of: scratch["kept/\(name)"]) == 0o600)
    }

    try removeFile(scratch["in.pdf"])
    let (original, marks) = try copy.reopenedForCorrection(from: store)
    #expect(marks.fieldValues == ["name": "Mistake"] && marks.count == 2)
    #expect(zip(marks.items, items).allSatisfy { $0.bounds.isWithin(0.02, of: $1.bounds) })
    let kept = marks.items.ungrouped.compactMap(\.stroke).flatMap(\.samples)
    #expect(!kept.isEmpty && kept.allSatisfy { $0.time == 0 && $0.pressure == nil })
    #expect(original.formFields.map(\.value) == [""])

    let second = try sign(original, [marks.items[1]], name: "Ada")
    let unpacking = ["qpdf", "--password=secret", "--decrypt", "--qdf", "--preserve-unreferenced"]
    let everything = try ChildProcess(unpacking + [scratch["o.pdf"], "-"], input: []).wait().output
    #expect(everything.contains("(Ada)".utf8) && !everything.contains("Mistake".utf8))
    #expect(!everything.contains("Wrong".utf8))
    #expect(try second.reopenedForCorrection(from: store).marks.count == 1)
  }

  @Test func aCopyThatHasChangedSinceIsNotTakenApart() throws {
    _ = try sign(blank(isEncrypted: false), [line(slope)], name: "Ada")
    let changed = try readFile(scratch["o.pdf"], limit: .max) + "% more\n".utf8
    #expect(try store.correction(of: changed) == nil)
  }

  @Test func oneOrAllOrOldOnesAreForgottenAndTheOriginalGoesWithTheLast() throws {
    let document = try blank(isEncrypted: true)
    let copies = try ["a", "b", "c"].map {
      try #require(sign(document, [], name: $0, as: "\($0).pdf").backdrop.fingerprint)
    }
    #expect(try keptNames().count == 4)
    try store.forget(copy: copies[0])
    #expect(copies.map(store.has) == [false, true, true])
    for (copy, days) in [(copies[1], 91), (copies[2], 89)] {
      let then = timeval(tv_sec: time(nil) - days * 86_400, tv_usec: 0)
      #expect(utimes(scratch["kept/\(copy).marks"], [then, then]) == 0)
    }
    store.forgetExpired()
    #expect(try copies.map(store.has) == [false, false, true] && keptNames().count == 2)
    try store.forgetAll()
    #expect(try keptNames() == [])
  }

  @Test func theFirstVersionOfTheRecordReopensAndIsGoneFromWhatIsSaved() throws {
    let copy = try SignableDocument(path: samples + "/signed-1.pdf")
    let (original, marks) = try copy.reopenedForCorrection(from: nowhere)
    #expect(marks.fieldValues == ["name": "Zoë", "agree": "true"])
    #expect(marks.items.map { $0.bounds.minX.rounded() } == [30, 131])
    #expect(try original.poppler?.bytes == readFile(samples + "/form.pdf", limit: 1 << 20))
    let marker = "Nibline drawing".utf8
    #expect(try everything(in: readFile(samples + "/signed-1.pdf", limit: .max)).contains(marker))
    for items in [[], [line(slope)]] {
      let saved = try copy.signed(with: items, as: "o.pdf")
      #expect(try !SignableDocument(bytes: saved.bytes, path: "o.pdf").hasEmbeddedRecord)
      #expect(!everything(in: saved.bytes).contains(marker) && saved.objections == [])
    }
  }

  @Test func theSecondVersionOfTheRecordReopens() throws {
    let copy = try SignableDocument(path: samples + "/signed-2.pdf")
    try makeFolder(scratch["kept"])
    try scratch.write(
      readFile(samples + "/signed-2.marks", limit: .max),
      to: "kept/\(#require(copy.backdrop.fingerprint)).marks")
    let (original, marks) = try copy.reopenedForCorrection(from: store)
    #expect(
      marks.fieldValues == ["name": "Zoë"] && marks.items.map { $0.bounds.minX.rounded() } == [30])
    #expect(try original.poppler?.bytes == readFile(samples + "/form.pdf", limit: 1 << 20))
  }
}

private func mode(of path: String) throws -> mode_t {
  var status = stat()
  try #require(stat(path, &status) == 0)
  return status.st_mode & 0o777
}
