import CQPDF

/// A value to put in a `PDFFile`. Names and keys are written without their slash.
package enum PDFValue {
  case boolean(Bool)
  case integer(Int)
  case real(Double)
  case name(String)
  /// A name that came from a file, and need not be UTF-8.
  case rawName(PDFName)
  case text(String)
  case bytes([UInt8])
  case array([PDFValue])
  case dictionary([String: PDFValue])
  /// Something that is in the file already.
  case object(PDFObject)

  func object(in file: PDFFile) -> PDFObject {
    let data = file.handle
    switch self {
    case .boolean(let value): return PDFObject(file, qpdf.oh_new_bool(data, value ? 1 : 0))
    case .integer(let value): return PDFObject(file, qpdf.oh_new_integer(data, Int64(value)))
    case .real(let value): return PDFObject(file, qpdf.oh_new_real_from_double(data, value, 6))
    case .name(let name): return PDFObject(file, qpdf.oh_new_name(data, "/" + name))
    case .rawName(let name): return PDFObject(file, qpdf.oh_new_name(data, name.cString))
    case .text(let text):
      // Unlike PDFDocEncoding, UTF-16 with its mark cannot be taken for binary data.
      let units = ([0xFEFF] + text.utf16).flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
      return PDFValue.bytes(text.allSatisfy(\.isASCII) ? Array(text.utf8) : units).object(in: file)
    case .bytes(let bytes):
      let characters = bytes.map(CChar.init(truncatingIfNeeded:))
      return PDFObject(file, qpdf.oh_new_binary_string(data, characters, characters.count))
    case .array(let values):
      let array = qpdf.oh_new_array(data)
      for value in values { qpdf.oh_append_item(data, array, value.object(in: file).handle) }
      return PDFObject(file, array)
    case .dictionary(let entries):
      let dictionary = PDFObject(file, qpdf.oh_new_dictionary(data))
      for (key, value) in entries { dictionary.set(key, to: value) }
      return dictionary
    // The shared null must never get a number.
    case .object(let object):
      return object.isAbsent ? PDFObject(file, qpdf.oh_new_null(data)) : object
    }
  }
}
