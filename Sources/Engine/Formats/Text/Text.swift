import GLibKit
import POSIXKit

/// A text file, however it was saved. Every text format is read through this.
struct Text: Sendable {
  let bytes: [UInt8]
  /// The part to read: without a byte-order mark, a code fence or white space at either end.
  let body: Range<Int>

  private static let fence: [UInt8] = Array("```".utf8)

  /// Text whose every letter counts. Its byte-order mark names its encoding, or else `encoding` does.
  init(decoding source: [UInt8], as encoding: TextEncoding, file: String) throws(FileProblem) {
    let name = (TextEncoding(markedIn: source) ?? encoding).name
    var valid: [UInt8]
    var isWhole = false
    do {
      (valid, isWhole) = try transcodeToUTF8(source, from: name)
    } catch {
      valid = (try? transcodeToUTF8(Array(source.prefix(error.offset)), from: name).bytes) ?? []
    }
    self.init(valid)
    // Zeros are valid, but are what a wide encoding looks like when it is read as a narrow one.
    let zero = bytes[body].firstIndex(of: 0)
    guard !isWhole || zero != nil else { return }

    // Untranslated: only the command line reads such a file.
    let likely = zero == nil ? "windows-1252" : "utf-16le"
    throw FileProblem(
      file: file, place: place(at: zero ?? bytes.count),
      cause: "the text is not \(name); save it as UTF-8 (\"CSV UTF-8\" in Excel), "
        + "or name its encoding, as in --encoding \(likely)")
  }

  /// A file whose words and numbers are ASCII, such as a trace. Its other bytes need no decoding.
  init(ascii source: [UInt8]) throws(FormatError) {
    guard let marked = TextEncoding(markedIn: source), marked != .utf8 else {
      var bytes = source.prefix(2).contains(0) ? Self.unpadded(source) : source
      // A no-break space of one byte. In UTF-8, that byte never follows ASCII.
      var next = 0
      while let index = bytes[next...].firstIndex(of: 0xA0) {
        if index == 0 || bytes[index - 1] < 0x80 { bytes[index] = UInt8(ascii: " ") }
        next = index + 1
      }
      self.init(bytes)
      return
    }
    guard let text = try? transcodeToUTF8(source, from: marked.name) else {
      throw FormatError(localized("it starts like text in \(marked.name), but the rest is not"))
    }
    self.init(text.bytes)
  }

  /// A trace in XML, as UTF-8. expat stops at a byte that is not valid, so that becomes U+FFFD.
  init(xml source: [UInt8]) throws(FormatError) {
    let declared = TextEncoding(declaredIn: source).flatMap {
      $0 == .utf8 ? nil : try? transcodeToUTF8(source, from: $0.name).bytes
    }
    let bytes = if let declared { declared } else { try Text(ascii: source).bytes }
    let isValid = (try? UTF8Span(validating: bytes.span)) != nil
    self.init(isValid ? bytes : Array(bytes[...].string.utf8))
  }

  /// Wide characters with no mark are ASCII with padding. Any other becomes a byte that is no letter.
  private static func unpadded(_ source: [UInt8]) -> [UInt8] {
    let width = source.prefix(4).count { $0 == 0 } == 3 ? 4 : 2
    let place = source[0] == 0 ? width - 1 : 0
    return stride(from: 0, to: source.count - width + 1, by: width).map { start in
      let isNarrow = (0..<width).allSatisfy { $0 == place || source[start + $0] == 0 }
      return isNarrow ? source[start + place] : 0xFF
    }
  }

  private init(_ bytes: [UInt8]) {
    self.bytes = bytes
    var rest = bytes.dropFirst(bytes.starts(with: TextEncoding.utf8Mark) ? 3 : 0)
    // A crash can leave zeros where the end of a file should be.
    while rest.last == 0 { rest = rest.dropLast() }
    // A tab at the start may be an empty cell, so only whole blank lines go.
    let firstLine = rest.prefix(while: \.isSpace).lastIndex(where: \.isLineEnd).map { $0 + 1 }
    rest = rest[(firstLine ?? rest.startIndex)...].droppingTrailingSpace
    // Text copied from a chat or a README brings its fence along.
    if rest.starts(with: Self.fence) {
      rest = rest.drop { !$0.isLineEnd }
      if rest.suffix(3).elementsEqual(Self.fence) { rest = rest.dropLast(3) }
    }
    body = rest.indices
  }

  /// The body, from its first character that is not white space.
  var content: ArraySlice<UInt8> { bytes[body].drop(while: \.isSpace) }

  /// Refuses too many samples at a glance, well before a parser would have counted so far.
  ///
  /// - Parameter marksSample: Whether three bytes in a row are what the format has once a sample.
  @inline(__always)
  func checkSampleCount(marksSample: (UInt8, UInt8, UInt8) -> Bool) throws(FormatError) {
    // Titles and annotations may look like samples. Near the limit, the parser decides.
    let most = Limits.samples + Limits.samples / 1000
    guard bytes.count > most else { return }
    let all = bytes.span
    var count = 0
    for index in 0..<all.count - 2 {
      count &+= marksSample(all[index], all[index &+ 1], all[index &+ 2]) ? 1 : 0
    }
    guard count <= most else { throw .tooManySamples }
  }

  /// Such as "line 3". A line ends with LF, CR or both.
  func place(at position: Int) -> String {
    var line = 1
    var previous: UInt8 = 0
    for byte in bytes.prefix(position) {
      if byte == "\r" || (byte == "\n" && previous != "\r") { line += 1 }
      previous = byte
    }
    return localized("line \(line)")
  }
}
