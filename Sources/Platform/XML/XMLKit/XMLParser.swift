import CExpat

/// Is told of each element in turn. Names come in lower case and without their prefixes.
package protocol XMLListener: AnyObject {
  func start(_ name: String, attributes: [String: String]) throws
  /// `text` is what stands between the previous tag and this one, in UTF-8.
  func end(_ name: String, text: [UInt8]) throws
}

/// Streams XML through expat. It refuses entity declarations, so nothing is expanded or fetched.
package final class XMLParser {
  package enum Failure: Error {
    case malformed(String)
    case cutShort, declaresEntity, tooDeep, tagTooLong
  }

  /// expat copies what it is given, so it gets a piece at a time.
  private static let pieceSize: Int = 8 << 20
  private static let earlyEnds: [XML_Error] = [
    XML_ERROR_NO_ELEMENTS, XML_ERROR_UNCLOSED_TOKEN, XML_ERROR_PARTIAL_CHAR,
    XML_ERROR_UNCLOSED_CDATA_SECTION,
  ]

  private let parser: XML_Parser?
  private let listener: any XMLListener
  private let deepest: Int
  private let longestTag: Int
  private var depth: Int = 0
  private var text: [UInt8] = []
  /// The bytes given to expat since it last reported anything.
  private var undigested: Int = 0
  private var failure: (error: any Error, offset: Int)?

  /// - Parameter encoding: One that expat knows. It counts for more than what the document declares.
  package init(listener: any XMLListener, encoding: String, deepest: Int, longestTag: Int) {
    self.listener = listener
    self.deepest = deepest
    self.longestTag = longestTag
    parser = XML_ParserCreate(encoding)
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetStartElementHandler(parser) { owner, name, attributes in
      XMLParser.relay(to: owner) { try $0.start(localName(name), attributes: attributes) }
    }
    XML_SetEndElementHandler(parser) { owner, name in
      XMLParser.relay(to: owner) { try $0.end(localName(name)) }
    }
    XML_SetCharacterDataHandler(parser) { owner, text, length in
      XMLParser.relay(to: owner) {
        $0.text += UnsafeRawBufferPointer(start: text, count: Int(length))
      }
    }
    XML_SetEntityDeclHandler(parser) { owner, _, _, _, _, _, _, _, _ in
      XMLParser.relay(to: owner) { _ in throw Failure.declaresEntity }
    }
    // A default value would be copied into every element, which is an entity by another name.
    XML_SetAttlistDeclHandler(parser) { owner, _, _, _, value, _ in
      XMLParser.relay(to: owner) { _ in if value != nil { throw Failure.declaresEntity } }
    }
  }

  deinit { XML_ParserFree(parser) }

  /// Where in the document the parse stopped, in bytes.
  package var offset: Int { failure?.offset ?? max(nibline_xml_offset(parser), 0) }

  /// Reads one whole document, and tells `report` how many bytes are done now and then.
  ///
  /// - Throws: A ``Failure``, or what the listener threw.
  package func parse(_ document: ArraySlice<UInt8>, report: (_ done: Int) throws -> Void) throws {
    var rest = document
    repeat {
      guard undigested <= longestTag else { throw Failure.tagTooLong }
      let piece = rest.prefix(Self.pieceSize)
      rest = rest.dropFirst(piece.count)
      undigested += piece.count
      let status = piece.withUnsafeBytes { bytes in
        let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
        return XML_Parse(parser, start, Int32(bytes.count), rest.isEmpty ? 1 : 0)
      }
      if let failure { throw failure.error }
      guard status == XML_STATUS_OK else {
        let code = XML_GetErrorCode(parser)
        if Self.earlyEnds.contains(code) { throw Failure.cutShort }
        throw Failure.malformed(String(cString: XML_ErrorString(code)))
      }
      try report(document.count - rest.count)
    } while !rest.isEmpty
  }

  /// An error cannot pass through C, so it stops the parser and waits.
  private static func relay(to owner: UnsafeMutableRawPointer?, _ step: (XMLParser) throws -> Void)
  {
    guard let owner else { return }
    let this = Unmanaged<XMLParser>.fromOpaque(owner).takeUnretainedValue()
    guard this.failure == nil else { return }
    this.undigested = 0
    do {
      try step(this)
    } catch {
      this.failure = (error, this.offset)
      XML_StopParser(this.parser, 0)
    }
  }

  private func start(_ name: String, attributes list: UnsafeMutablePointer<UnsafePointer<CChar>?>?)
    throws
  {
    depth += 1
    guard depth <= deepest else { throw Failure.tooDeep }
    var attributes: [String: String] = [:]
    var index = 0
    while let key = list?[index], let value = list?[index + 1] {
      attributes[localName(key)] = String(cString: value)
      index += 2
    }
    text.removeAll(keepingCapacity: true)
    try listener.start(name, attributes: attributes)
  }

  private func end(_ name: String) throws {
    depth -= 1
    try listener.end(name, text: text)
    text.removeAll(keepingCapacity: true)
  }
}

private func localName(_ name: UnsafePointer<CChar>?) -> String {
  let whole = name.map { String(cString: $0) } ?? ""
  let start = whole.utf8.lastIndex(of: UInt8(ascii: ":")).map(whole.utf8.index(after:))
  return Substring(whole.utf8[(start ?? whole.startIndex)...]).lowercased()
}
