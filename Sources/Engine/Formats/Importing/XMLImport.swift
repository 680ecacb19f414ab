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
  ///
  /// - Returns: Where the text ends too soon, if it does.
  func parseXML(for importer: Importer, listener: any XMLListener) throws(FileProblem) -> Cut? {
    let parser = XMLParser(
      listener: listener, encoding: TextEncoding.utf8.name, deepest: Limits.nesting,
      longestTag: Limits.xmlTagSize)
    do {
      try parser.parse(content) { done in
        importer.parsing.report(done, of: body.count)
        try importer.parsing.check()
      }
      return nil
    } catch {
      let flaw: FormatError
      switch error as? XMLParser.Failure {
      case .cutShort: return Cut(place: place(at: body.upperBound))
      case .malformed(let reason): flaw = FormatError(localized("the XML is damaged: \(reason)"))
      case .declaresEntity:
        flaw = FormatError(
          localized("it declares XML entities or defaults, which are never expanded"))
      case .tooDeep: flaw = .tooDeep
      case .tagTooLong:
        flaw = FormatError(
          localized("a tag is longer than the limit of \(sizeText(Limits.xmlTagSize))"))
      case nil: flaw = error as? FormatError ?? FormatError("\(error)")
      }
      throw flaw.problem(in: importer.file, at: place(at: content.startIndex + parser.offset))
    }
  }
}
