import QPDFKit

/// The pages of a PDF that Cairo has just made, as forms to draw in another.
struct CairoPages {
  /// Just those that the forms need, under the numbers that Cairo gave them.
  private(set) var objects = PDFObjects()
  /// The object of each page's form.
  private(set) var forms: [Int] = []

  init() {}

  /// `entries` go in each form's dictionary.
  init(_ bytes: [UInt8], entries: [String: PDFValue]) throws(PDFFile.Failure) {
    for page in try PDFFile(bytes: bytes, password: []).pages() {
      let form = page["Contents"]
      form.dictionary.set("Type", to: .name("XObject"))
      form.dictionary.set("Subtype", to: .name("Form"))
      form.dictionary.set("Resources", to: .object(page["Resources"]))
      for (key, value) in entries { form.dictionary.set(key, to: value) }
      copy(form)
      if let number = form.reference?.number { forms.append(number) }
    }
  }

  private mutating func copy(_ object: PDFObject) {
    if let number = object.reference?.number {
      guard objects[number] == nil else { return }
      objects[number] = Self.body(of: object)
    }
    for member in object.dictionary.values + object.elements { copy(member) }
  }

  private static func body(of object: PDFObject) -> [UInt8] {
    guard let data = object.streamData(decoded: false) else { return object.syntax }
    object.dictionary.set("Length", to: .integer(data.count))
    return object.dictionary.syntax + "\nstream\n".utf8 + data + "\nendstream".utf8
  }
}
