import Ink
import QPDFKit
import ZlibKit

/// What some content refers to, by category and name.
typealias Resources = [String: [String: PDFValue]]

/// Adds objects to a file, and remembers every numbered object that is new or altered.
final class PDFChanges {
  let file: PDFFile
  private var changed: [PDFObject.Reference: PDFObject] = [:]

  init(to file: PDFFile) {
    self.file = file
    file.reserveNumbers(below: file.trailer["Size"].integer ?? 0)
  }

  /// In the order of their numbers.
  var objects: [(reference: PDFObject.Reference, object: PDFObject)] {
    changed.sorted { $0.key.number < $1.key.number }.map { ($0.key, $0.value) }
  }

  /// Notes that a numbered object, or something written inside it, is altered.
  @discardableResult func touch(_ object: PDFObject) -> PDFObject {
    if let reference = object.reference { changed[reference] = object }
    return object
  }

  /// Marks as changed the last of `path`, in which each object holds the next.
  @discardableResult func touch(along path: [PDFObject]) -> PDFObject {
    if let owner = path.last(where: { $0.reference != nil }) { touch(owner) }
    return path[path.count - 1]
  }

  /// The dictionary that `keys` lead to, made if it is missing, and noted as altered.
  func dictionary(in root: PDFObject, at keys: String...) -> PDFObject {
    var path = [root]
    for key in keys {
      if !path[path.count - 1][key].isDictionary {
        touch(along: path).set(key, to: .dictionary([:]))
      }
      path.append(path[path.count - 1][key])
    }
    return touch(along: path)
  }

  func add(_ entries: [String: PDFValue]) -> PDFObject { touch(file.add(.dictionary(entries))) }

  func addStream(_ data: [UInt8], entries: [String: PDFValue] = [:]) -> PDFObject {
    let packed = pack(data)
    guard packed.count < data.count else { return touch(file.addStream(data, entries: entries)) }
    var entries = entries
    entries["Filter"] = .name("FlateDecode")
    return touch(file.addStream(packed, entries: entries))
  }

  /// Adds a form XObject: content that can be drawn many times.
  func addForm(_ content: [UInt8], box: Rect, resources: Resources) -> PDFObject {
    addStream(
      content,
      entries: [
        "Type": .name("XObject"), "Subtype": .name("Form"), "BBox": box.pdfValue,
        "Resources": .dictionary(resources.mapValues(PDFValue.dictionary)),
      ])
  }
}
