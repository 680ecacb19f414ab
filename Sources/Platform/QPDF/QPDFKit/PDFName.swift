import CQPDF

/// A name, which is bytes and not text (ISO 32000-1, 7.3.5). It has no slash and no escapes.
package struct PDFName: Hashable, Sendable {
  static let numberSign: UInt8 = UInt8(ascii: "#")

  package let bytes: [UInt8]

  package init(_ text: String) { bytes = Array(text.utf8) }

  init(bytes: [UInt8]) { self.bytes = bytes }

  /// From libqpdf's form, which starts with the slash.
  init(cString: UnsafePointer<CChar>) {
    bytes = Array(UnsafeRawBufferPointer(start: cString, count: strlen(cString)).dropFirst())
  }

  var cString: [CChar] { ([UInt8(ascii: "/")] + bytes + [0]).map(CChar.init(truncatingIfNeeded:)) }

  /// For people. The standard asks for UTF-8, and Acrobat writes PDFDocEncoding.
  package func text(in file: PDFFile) -> String {
    String(validating: bytes, as: UTF8.self) ?? file.text(of: bytes)
  }
}

// libqpdf 11 writes the `#` of a name as it is, which makes it another name. So for as long as it
// writes, such names are given their escape beforehand.
extension PDFFile {
  private var writesBareNumberSigns: Bool {
    PDFValue.name("#").object(in: self).unparsed == Array("/#".utf8)
  }

  /// Runs `write` with the names inside `objects` escaped, if libqpdf will not do that.
  func escapingNames<Value>(in objects: @autoclosure () -> [PDFObject], _ write: () -> Value)
    -> Value
  {
    guard writesBareNumberSigns else { return write() }
    // All is planned first, since two objects may share a part that has no number.
    var undoing: [() -> Void] = []
    var steps: [() -> Void] = []
    for object in objects() { planEscapes(in: object.dictionary, steps: &steps, undoing: &undoing) }
    for step in steps { step() }
    defer { for step in undoing.reversed() { step() } }
    return write()
  }

  /// The trailer, and the numbered objects in use that may hold a name with `#`.
  var objectsWithEscapes: [PDFObject] {
    var found: [PDFObject] = []
    var seen: Set<PDFObject.Reference> = []
    var pending = [trailer]
    // An object's syntax takes one call, where its members would take several each.
    while let object = pending.popLast() {
      let syntax = object.dictionary.unparsed
      if syntax.contains(PDFName.numberSign) { found.append(object) }
      let words = syntax.split(separator: UInt8(ascii: " "))
      for index in words.indices.dropFirst(2) where words[index] == [UInt8(ascii: "R")] {
        guard let number = Int(String(decoding: words[index - 2], as: UTF8.self)),
          let generation = Int(String(decoding: words[index - 1], as: UTF8.self))
        else { continue }
        let reference = PDFObject.Reference(number: number, generation: generation)
        if seen.insert(reference).inserted { pending.append(self[reference]) }
      }
    }
    return found
  }

  private func planEscapes(
    in object: PDFObject, steps: inout [() -> Void], undoing: inout [() -> Void]
  ) {
    func plan(_ member: PDFObject, set: @escaping (PDFValue) -> Void) {
      if let escaped = member.rawName?.escaped {
        steps.append { set(.rawName(escaped)) }
        undoing.append { set(.object(member)) }
      } else if member.reference == nil {
        planEscapes(in: member, steps: &steps, undoing: &undoing)
      }
    }
    for (index, element) in object.elements.enumerated() {
      plan(element) { [self] in
        qpdf.oh_set_array_item(handle, object.handle, Int32(index), $0.object(in: self).handle)
      }
    }
    // A key's escape is longer than it, so the longest go first and none lands on another.
    for key in object.keys.sorted(by: { $0.bytes.count > $1.bytes.count }) {
      let member = object[key]
      if let escaped = key.escaped {
        steps.append {
          object.set(key, to: nil)
          object.set(escaped, to: .object(member))
        }
        undoing.append {
          object.set(escaped, to: nil)
          object.set(key, to: .object(member))
        }
      }
      plan(member) { object.set(key.escaped ?? key, to: $0) }
    }
  }
}

extension PDFName {
  /// Nil if it has no `#`.
  fileprivate var escaped: PDFName? {
    guard bytes.contains(Self.numberSign) else { return nil }
    return PDFName(bytes: bytes.replacing([Self.numberSign], with: "#23".utf8))
  }
}
