import ImageKit
import Ink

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

  /// The pixels of `fresh` with every chunk of this file that stays true when pixels change.
  func wrapping(_ fresh: PNGChunks) -> [UInt8] {
    // A small last letter is how the format itself marks a chunk as safe to copy.
    func isKept(_ chunk: (type: String, bytes: ArraySlice<UInt8>)) -> Bool {
      Self.colorTypes.contains(chunk.type) || chunk.type.last?.isLowercase == true
    }
    let start = chunks.firstIndex { $0.type == "IDAT" } ?? chunks.count
    // Each stays on its side of the pixels: many readers heed an orientation only before them.
    let parts = [
      Array(fresh.chunks.prefix(1)), chunks[..<start].filter(isKept),
      fresh.chunks.filter { $0.type == "IDAT" }, chunks[start...].filter(isKept),
      fresh.chunks.suffix(1),
    ]
    return ImageCodec.pngSignature + parts.joined().flatMap(\.bytes)
  }
}
