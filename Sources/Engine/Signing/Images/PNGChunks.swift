import ImageKit
import Ink
import ZlibKit

/// A PNG file as its chunks, each whole with its length, type and checksum.
struct PNGChunks {
  /// Chunks that say how colours are meant. They hold for as long as the colour model stays.
  private static let colorTypes: Set<String> = [
    "iCCP", "sRGB", "gAMA", "cHRM", "cICP", "mDCV", "cLLI",
  ]

  private var chunks: [(type: String, bytes: ArraySlice<UInt8>)] = []

  init(_ file: [UInt8]) {
    var rest = file.dropFirst(ImageCodec.pngSignature.count)
    while chunks.last?.type != "IEND" {
      let size = 12 + Int(bytes: rest.prefix(4))
      guard size <= rest.count else { break }
      let type = String(decoding: rest.dropFirst(4).prefix(4), as: UTF8.self)
      chunks.append((type, rest.prefix(size)))
      rest = rest.dropFirst(size)
    }
  }

  var isAnimated: Bool { chunks.contains { $0.type == "acTL" } }

  /// The pixels of `fresh` with `exif` and this file's colours and resolution. Any other chunk may
  /// tell where and when it was made, or hold a thumbnail.
  func wrapping(_ fresh: PNGChunks, exif: [UInt8]?) -> [UInt8] {
    let kept = chunks.filter { Self.colorTypes.contains($0.type) || $0.type == "pHYs" }
    var file = ImageCodec.pngSignature + (fresh.chunks.prefix(1) + kept).flatMap(\.bytes)
    if let exif {
      let body = Array("eXIf".utf8) + exif
      file += UInt32(exif.count).bigEndianBytes + body + checksum(of: body[...]).bigEndianBytes
    }
    return file + fresh.chunks.filter { ["IDAT", "IEND"].contains($0.type) }.flatMap(\.bytes)
  }
}
