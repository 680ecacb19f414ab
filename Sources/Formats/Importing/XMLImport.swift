import POSIXKit
import XMLKit

extension Text {
  /// The name of the first element, without its prefix, if this looks like XML.
  var rootElement: String? {
    guard content.first == "<" else { return nil }
    let tags = content.split { $0 == "<" }
    let name = tags.first { $0.first != "?" && $0.first != "!" }?.prefix {
      !$0.isSpace && $0 != ">"
    }
    return name?.split { $0 == ":" }.last?.string.lowercased()
  }

  /// Tells `listener` of each element, and gives any flaw its line.
  func parseXML(file: String, listener: any XMLListener) throws(FileProblem) {
    let parser = XMLParser(
      listener: listener, deepest: Limits.nesting, longestTag: Limits.xmlTagSize)
    do {
      try parser.parse(content)
    } catch {
      let flaw: Flaw =
        switch error as? XMLParser.Failure {
        case .malformed(let reason): Flaw("the XML is damaged: \(reason)")
        case .declaresEntity: Flaw("it declares XML entities or defaults, which are never expanded")
        case .tooDeep: .tooDeep
        case .tagTooLong: Flaw("a tag is longer than the limit of \(sizeText(Limits.xmlTagSize))")
        case nil: error as? Flaw ?? Flaw("\(error)")
        }
      throw flaw.problem(in: file, at: place(at: content.startIndex + parser.offset))
    }
  }
}
