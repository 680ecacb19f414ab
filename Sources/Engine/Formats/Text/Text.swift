import GLibKit
import POSIXKit

/// A text file, however it was saved. Every text format is read through this.
struct Text: Sendable {
  let bytes: [UInt8]
  /// That of `bytes`: UTF-8, or for XML perhaps Latin-1.
  let encoding: TextEncoding
  /// The part to read: without a byte-order mark, a code fence or white space at either end.
  let body: Range<Int>

  private static let fence: [UInt8] = Array("```".utf8)

  /// Makes UTF-8 of any of the encodings.
  init(decoding source: [UInt8]) throws(Flaw) {
    try self.init(source, keeping: [.utf8])
  }

  /// Leaves the bytes as they are for expat, unless they are wide: it knows no UTF-32, and could
  /// not be shown where a code fence ends in UTF-16.
  init(xml source: [UInt8]) throws(Flaw) {
    try self.init(source, keeping: [.utf8, .latin1])
  }

  private init(_ source: [UInt8], keeping kept: [TextEncoding]) throws(Flaw) {
    let found = TextEncoding(of: source)
    let isKept = kept.contains(found)
    guard let bytes = isKept ? source : transcodeToUTF8(source, from: found.rawValue) else {
      throw Flaw(localized("it starts like text in \(found.rawValue), but the rest is not"))
    }
    self.bytes = bytes
    encoding = isKept ? found : .utf8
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
  func checkSampleCount(marksSample: (UInt8, UInt8, UInt8) -> Bool) throws(Flaw) {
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
