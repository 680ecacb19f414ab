import Ink
import QPDFKit

/// Adds marks to the logical structure of a tagged file (ISO 32000-1, 14.7), for screen readers.
struct StructureTree {
  /// Bounds a walk through a tree that loops.
  private static let deepest: Int = 64

  private let changes: PDFChanges
  /// The catalog, and the root in it.
  private let rootPath: [PDFObject]
  private var root: PDFObject { rootPath[1] }

  /// Nil if the file is not tagged.
  init?(changes: PDFChanges) {
    let catalog = changes.file.catalog
    self.changes = changes
    rootPath = [catalog, catalog["StructTreeRoot"]]
    guard root.isDictionary, root.reference != nil, root["ParentTree"].isDictionary else {
      return nil
    }
  }

  /// `content` marked as a paragraph if it is text, and else as a figure with `description`.
  func tag(_ content: String, as description: MarkDescription, area: Rect, on page: PDFPage)
    -> String
  {
    let owners = changes.touch(along: contentOwners(of: page))
    let identifier = owners.elements.count
    let role = description.isText ? "P" : "Figure"
    let element = addElement(role, holding: .integer(identifier), on: page)
    if !description.isText {
      element.set("Alt", to: .text(description.words))
      element.set("A", to: .dictionary(["O": .name("Layout"), "BBox": area.pdfValue]))
    }
    owners.append(.object(element))
    return "/\(role) << /MCID \(identifier) >> BDC\n\(content)EMC\n"
  }

  func tag(annotation: PDFObject, as description: MarkDescription, on page: PDFPage) {
    let link: PDFValue = .dictionary(["Type": .name("OBJR"), "Obj": .object(annotation)])
    let element = addElement("Annot", holding: link, on: page)
    element.set("Alt", to: .text(description.words))
    annotation.set("StructParent", to: .integer(register(.object(element))))
  }

  /// Puts it among the document's top elements, after the last that the page has.
  private func addElement(_ role: String, holding content: PDFValue, on page: PDFPage) -> PDFObject
  {
    let tops = Self.children(of: root)
    let isWrapped = tops.count == 1 && tops[0]["S"].name == "Document" && tops[0].reference != nil
    let parent = isWrapped ? tops[0] : root
    var siblings = Self.children(of: parent)
    let last = entry(for: page.object["StructParents"].integer)?.last?.elements.last {
      $0.isDictionary
    }
    let ancestors = sequence(first: last ?? root) { $0["P"] }.prefix(Self.deepest)
    let anchor = ancestors.first { $0["P"].reference == parent.reference }?.reference
    let position = siblings.lastIndex { anchor != nil && $0.reference == anchor }
    let element = changes.add([
      "Type": .name("StructElem"), "S": .name(role), "P": .object(parent),
      "Pg": .object(page.object), "K": content,
    ])
    siblings.insert(element, at: position.map { $0 + 1 } ?? siblings.count)
    changes.touch(parent).set("K", to: .array(siblings.map(PDFValue.object)))
    return element
  }

  private static func children(of element: PDFObject) -> [PDFObject] {
    let kids = element["K"]
    return kids.isArray ? kids.elements : kids.isNull ? [] : [kids]
  }

  /// The way to the array that lists the element of each marked part of the page's content.
  private func contentOwners(of page: PDFPage) -> [PDFObject] {
    if let path = entry(for: page.object["StructParents"].integer), path[path.count - 1].isArray {
      return path
    }
    let owners = changes.touch(changes.file.add(.array([])))
    changes.touch(page.object).set("StructParents", to: .integer(register(.object(owners))))
    return [owners]
  }

  /// The way through the parent tree, a number tree (7.9.7), to the value of `key`.
  private func entry(for key: Int?) -> [PDFObject]? {
    guard let key else { return nil }
    let path = leaf { kids in
      kids.last { $0["Limits"].elements.first?.integer ?? .max <= key }
    }
    let numbers = path[path.count - 1]["Nums"]
    let pairs = numbers.elements
    let index = stride(from: 0, to: pairs.count - 1, by: 2).first { pairs[$0].integer == key }
    return index.map { path + [numbers, pairs[$0 + 1]] }
  }

  /// Files `value` in the parent tree under a key above all the others, and gives that.
  private func register(_ value: PDFValue) -> Int {
    let path = leaf(choosing: \.last)
    let node = path[path.count - 1]
    if !node["Nums"].isArray { changes.touch(along: path).set("Nums", to: .array([])) }
    let numbers = changes.touch(along: path + [node["Nums"]])
    let highest = numbers.elements.dropLast().last?.integer ?? -1
    let key = max(min(highest, 1 << 30) + 1, min(root["ParentTreeNextKey"].integer ?? 0, 1 << 30))
    numbers.append(.integer(key))
    numbers.append(value)
    for depth in path.indices {
      guard let lowest = path[depth]["Limits"].elements.first else { continue }
      changes.touch(along: Array(path[...depth]))
        .set("Limits", to: .array([.object(lowest), .integer(key)]))
    }
    changes.touch(root).set("ParentTreeNextKey", to: .integer(key + 1))
    return key
  }

  private func leaf(choosing choose: ([PDFObject]) -> PDFObject?) -> [PDFObject] {
    var path = rootPath + [root["ParentTree"]]
    while path.count < Self.deepest,
      let child = choose(path[path.count - 1]["Kids"].elements.filter(\.isDictionary))
    {
      path += [path[path.count - 1]["Kids"], child]
    }
    return path
  }
}
