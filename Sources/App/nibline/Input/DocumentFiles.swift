import POSIXKit
import Signing

extension Option {
  static let passwordFile: Option = Option(
    "password-file", value: "F", "A file whose first line is the PDF's password", completion: .files
  )
}

extension Arguments {
  /// The first line of `--password-file`, if that is given.
  func password() throws -> String? {
    guard let path = value(.passwordFile) else { return nil }
    let line = try readFile(path, limit: 1 << 16).prefix {
      $0 != UInt8(ascii: "\n") && $0 != UInt8(ascii: "\r")
    }
    return String(decoding: line, as: UTF8.self)
  }
}

/// Opens a PDF or an image, and says how to give a password if one is missing.
func openDocument(_ path: String, password: String?) throws -> SignableDocument {
  do {
    return try SignableDocument(path: path, password: password)
  } catch let error as PasswordNeeded where !error.wasWrong {
    throw Failure("\(error); give it with --password-file")
  }
}
