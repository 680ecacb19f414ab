import CQPDF

/// Copies objects from one file into another.
package struct ObjectCopier {
  /// What becomes of a numbered object that a copy refers to.
  package enum Policy {
    /// It is copied too, once.
    case copying
    /// The target has it already, under the same number.
    case keeping
  }

  private let target: PDFFile
  private let policy: Policy
  private var copies: [PDFObject.Reference: PDFObject] = [:]

  package init(into target: PDFFile, references policy: Policy) {
    self.target = target
    self.policy = policy
  }

  /// The numbered objects that it has added to the target.
  package var added: [PDFObject] { Array(copies.values) }

  /// A copy that has no number, unless it is a stream. Objects that are copied may form no loop.
  package mutating func copy(_ object: PDFObject) -> PDFObject {
    if object.isArray {
      return PDFValue.array(object.elements.map { .object(member($0)) }).object(in: target)
    }
    guard object.isDictionary || object.isStream else {
      let syntax = object.syntax.map(CChar.init(truncatingIfNeeded:)) + [0]
      return PDFObject(target, qpdf.oh_parse(target.handle, syntax))
    }
    let result =
      object.isStream
      ? target.addStream(object.streamData(decoded: false) ?? [], entries: [:])
      : PDFValue.dictionary([:]).object(in: target)
    for key in object.dictionary.keys where !object.isStream || key != PDFName("Length") {
      result.dictionary.set(key, to: .object(member(object.dictionary[key])))
    }
    return result
  }

  private mutating func member(_ object: PDFObject) -> PDFObject {
    guard let reference = object.reference else { return copy(object) }
    guard policy == .copying else { return target[reference] }
    if let known = copies[reference] { return known }
    let fresh = copy(object)
    let numbered = fresh.isStream ? fresh : target.add(.object(fresh))
    copies[reference] = numbered
    return numbered
  }
}
