import CQPDF

/// A PDF as libqpdf sees it. Changes stay in memory. One thread at a time may use it.
package final class PDFFile {
  package enum Failure: Error {
    case wrongPassword
    case unreadable(String)
    case noLibrary(String)
    /// This libqpdf wrote a plain copy of an encrypted file.
    case lostEncryption
  }

  let handle: qpdf_data?
  /// The null that stands for every missing entry. Each new handle would live as long as the file.
  let absent: qpdf_oh
  /// libqpdf reads lazily, so it needs bytes that never move.
  private let source: UnsafeMutableBufferPointer<UInt8>
  private var reportedFaults: [String] = []

  package init(bytes: [UInt8], password: [UInt8]) throws(Failure) {
    if let libraryProblem { throw .noLibrary(libraryProblem) }
    handle = qpdf.initialize()
    absent = qpdf.oh_new_null(handle)
    source = .allocate(capacity: bytes.count)
    _ = source.initialize(from: bytes)
    qpdf.silence_errors(handle)
    qpdf.set_suppress_warnings(handle, QPDF_TRUE)
    let secret = password.map(CChar.init(truncatingIfNeeded:)) + [0]
    source.withMemoryRebound(to: CChar.self) {
      _ = qpdf.read_memory(handle, "", $0.baseAddress, UInt64($0.count), secret)
    }
    try check()
  }

  /// AES-256 takes a password in UTF-8, and the older ciphers in PDFDocEncoding.
  package static func open(_ bytes: [UInt8], password: String) throws(Failure) -> PDFFile {
    do {
      return try PDFFile(bytes: bytes, password: Array(password.utf8))
    } catch {
      guard case .wrongPassword = error, !password.allSatisfy(\.isASCII) else { throw error }
      var scratch = qpdf.initialize()
      defer { qpdf.cleanup(&scratch) }
      var count = 0
      let text = qpdf.oh_new_binary_unicode_string(scratch, password, password.utf8.count)
      let start = qpdf.oh_get_binary_string_value(scratch, text, &count)
      let encoded = Array(UnsafeRawBufferPointer(start: start, count: count))
      return try PDFFile(bytes: bytes, password: encoded)
    }
  }

  deinit {
    // An error that nobody collected would be printed.
    _ = qpdf.get_error(handle)
    var owned = handle
    qpdf.cleanup(&owned)
    source.deallocate()
  }

  package var trailer: PDFObject { PDFObject(self, qpdf.get_trailer(handle)) }
  package var catalog: PDFObject { trailer["Root"] }
  /// The version in the header, such as "1.4".
  package var version: String { String(borrowing: qpdf.get_pdf_version(handle)) }
  package var isEncrypted: Bool { qpdf.is_encrypted(handle) != 0 }

  /// What the author's permissions allow (ISO 32000-1, table 22).
  package var allowsContentChanges: Bool { qpdf.allow_modify_other(handle) != 0 }
  package var allowsAnnotations: Bool { qpdf.allow_modify_annotation(handle) != 0 }
  package var allowsFormFilling: Bool { qpdf.allow_modify_form(handle) != 0 || allowsAnnotations }

  /// What the bytes of a text string say: they are PDFDocEncoding, unless a mark says otherwise.
  package func text(of bytes: [UInt8]) -> String {
    PDFValue.bytes(bytes).object(in: self).text ?? ""
  }

  /// The numbered object, which is null if the file has none such.
  package subscript(reference: PDFObject.Reference) -> PDFObject {
    let number = Int32(clamping: reference.number)
    return PDFObject(
      self, qpdf.get_object_by_id(handle, number, Int32(clamping: reference.generation)))
  }

  /// Makes every reference to a numbered object mean `value`, which has no number itself.
  package func replace(_ reference: PDFObject.Reference, with value: PDFObject) {
    qpdf.replace_object(
      handle, Int32(clamping: reference.number), Int32(clamping: reference.generation), value.handle
    )
  }

  /// What libqpdf has had to work round so far, in its own words.
  package var faults: [String] {
    reportedFaults += takeWarnings()
    return reportedFaults
  }

  package func pages() throws(Failure) -> [PDFObject] {
    let count = Int(qpdf.get_num_pages(handle))
    try check()
    return (0..<max(count, 0)).map { PDFObject(self, qpdf.get_page_n(handle, $0)) }
  }

  /// Makes new objects take numbers from `limit` up, past any that the file lists as free.
  package func reserveNumbers(below limit: Int) {
    guard let last = Int32(exactly: limit - 1), last > 0,
      PDFObject(self, qpdf.get_object_by_id(handle, last, 0)).isNull
    else { return }
    qpdf.replace_object(handle, last, 0, qpdf.oh_new_null(handle))
  }

  /// Adds a numbered object.
  package func add(_ value: PDFValue) -> PDFObject {
    PDFObject(self, qpdf.make_indirect_object(handle, value.object(in: self).handle))
  }

  /// Adds a numbered stream whose `data` is already encoded as `entries` say.
  package func addStream(_ data: [UInt8], entries: [String: PDFValue]) -> PDFObject {
    let stream = PDFObject(self, qpdf.oh_new_stream(handle))
    let null = qpdf.oh_new_null(handle)
    qpdf.oh_replace_stream_data(handle, stream.handle, data, data.count, null, null)
    for (key, value) in entries { stream.dictionary.set(key, to: value) }
    return stream
  }

  /// The whole file written afresh, with its plain streams compressed and the others as they were.
  package func rewritten(keepingEncryption: Bool) throws(Failure) -> [UInt8] {
    let encrypts = keepingEncryption && isEncrypted
    _ = qpdf.init_write_memory(handle)
    try check()
    qpdf.set_preserve_encryption(handle, keepingEncryption ? QPDF_TRUE : QPDF_FALSE)
    qpdf.set_stream_data_mode(handle, qpdf_s_preserve)
    // qpdf 12 drops the encryption, in silence, unless it may compress.
    qpdf.set_compress_streams(handle, QPDF_TRUE)
    if !encrypts { qpdf.set_deterministic_ID(handle, QPDF_TRUE) }
    qpdf.set_newline_before_endstream(handle, QPDF_TRUE)
    _ = escapingNames(in: objectsWithEscapes) { qpdf.write(handle) }
    try check()
    let count = qpdf.get_buffer_length(handle)
    let bytes = Array(UnsafeBufferPointer(start: qpdf.get_buffer(handle), count: count))
    guard !encrypts || Self.isEncrypted(bytes) else { throw .lostEncryption }
    return bytes
  }

  private static func isEncrypted(_ bytes: [UInt8]) -> Bool {
    do {
      return try PDFFile(bytes: bytes, password: []).isEncrypted
    } catch {
      return if case .wrongPassword = error { true } else { false }
    }
  }

  /// Throws the last error of any call since the previous check.
  package func check() throws(Failure) {
    guard let error = qpdf.get_error(handle) else { return }
    if qpdf.get_error_code(handle, error) == qpdf_e_password { throw .wrongPassword }
    throw .unreadable(String(borrowing: qpdf.get_error_message_detail(handle, error)))
  }

  func takeWarnings() -> [String] {
    var warnings: [String] = []
    while let warning = qpdf.next_warning(handle) {
      warnings.append(String(borrowing: qpdf.get_error_message_detail(handle, warning)))
    }
    return warnings
  }
}
