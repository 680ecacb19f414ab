import POSIXKit
import ZipKit
import ZlibKit

extension FileFormat {
  /// A notebook of Xournal++ or Xournal: XML, which is usually gzipped, or else in a zip file.
  package static let xournal = FileFormat(
    title: "Xournal++ notebook", extensions: ["xopp", "xoj"],
    recognizes: { head in
      if head.starts(with: zipSignature) {
        return head[...].holds(zipMember) || head[...].holds("application/xournal++")
      }
      let start =
        head.starts(with: gzipSignature) ? unpackStart(head[...], limit: 1 << 14).bytes : head
      return (try? Text(xml: start))?.rootElement == "xournal"
    },
    read: { bytes, file, pen, progress in
      try naming(file) {
        let (xml, isCutShort) = try unpacked(bytes, progress: progress.part(0...0.1))
        let importer = Importer(file: file, pen: pen, progress: progress.part(0.1...1))
        let reader = XournalReader(
          importer: importer, archive: bytes.starts(with: zipSignature) ? bytes : nil)
        let cut = try Text(xml: xml).parseXML(for: importer, listener: reader)
        return try reader.importer.finish(cut: cut ?? (isCutShort ? Cut() : nil))
      }
    })
}

private let zipMember: String = "content.xml"

private func unpacked(_ bytes: [UInt8], progress: Progress) throws(FormatError) -> (
  xml: [UInt8], isCutShort: Bool
) {
  func goesOn(after done: Int) -> Bool {
    progress.report(done, of: bytes.count)
    return !progress.isCancelled
  }
  let isZip = bytes.starts(with: zipSignature)
  guard isZip || bytes.starts(with: gzipSignature) else { return (bytes, false) }
  let result: Unpacked
  do throws(ZipFailure) {
    result =
      isZip
      ? try unzip(zipMember, from: bytes, limit: Limits.unpackedSize, goesOn: goesOn)
      : unpackStart(bytes[...], limit: Limits.unpackedSize, goesOn: goesOn)
  } catch {
    switch error {
    case .noLibrary:
      throw FormatError(localized("opening a zipped notebook needs the package libarchive13"))
    case .noSuchMember:
      throw FormatError(localized("not a Xournal++ notebook: the zip file has no \(zipMember)"))
    }
  }
  guard !progress.isCancelled else { throw .cancelled }
  switch result.failure {
  case .tooLarge: throw .unpacksTooLarge
  case .damaged:
    let packing = isZip ? "zip" : "gzip"
    throw FormatError(localized("the \(packing) data is damaged"))
  case .cutShort, nil: return (result.bytes, result.failure != nil)
  }
}
