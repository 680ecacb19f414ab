import ZlibKit

extension FileFormat {
  /// A notebook of Xournal++ or Xournal: XML, usually gzipped.
  package static let xournal = FileFormat(
    title: "Xournal++ notebook", extensions: ["xopp", "xoj"],
    recognizes: { $0.starts(with: gzipSignature) || Text(decoding: $0).rootElement == "xournal" },
    read: { bytes, file, pen in
      let reader = XournalReader(importer: Importer(file: file, pen: pen))
      try Text(decoding: unpacked(bytes, file: file)).parseXML(file: file, listener: reader)
      return reader.importer.finish()
    })

  private static func unpacked(_ bytes: [UInt8], file: String) throws -> [UInt8] {
    guard bytes.starts(with: gzipSignature) else { return bytes }
    do {
      return try unpack(bytes[...], limit: Limits.unpackedSize)
    } catch {
      let flaw: Flaw =
        switch error {
        case .tooLarge: .unpacksTooLarge
        case .cutShort: Flaw("the gzip data is cut short")
        case .damaged: Flaw("the gzip data is damaged")
        }
      throw flaw.problem(in: file)
    }
  }
}
