import CairoKit
import ImageKit
import ZlibKit

extension Surface {
  /// The zero before each row says that it has no filter. Filters make pictures of ink larger.
  var pngStrip: PackedPart { PackedPart(straightSamples(padding: 1)) }
}

/// A PNG file with straight alpha, from strips that together have the given size.
func pngFile(width: Int, height: Int, strips: [PackedPart]) -> [UInt8] {
  var file = ImageCodec.pngSignature
  file.reserveCapacity(strips.reduce(128) { $0 + $1.bytes.count + 12 })
  func appendChunk(_ type: String, _ data: [UInt8]) {
    file += UInt32(data.count).bigEndianBytes
    let start = file.count
    file += type.utf8
    file += data
    file += checksum(of: file[start...]).bigEndianBytes
  }
  let eightBitColorAndAlpha: [UInt8] = [8, 6, 0, 0, 0]
  appendChunk(
    "IHDR", UInt32(width).bigEndianBytes + UInt32(height).bigEndianBytes + eightBitColorAndAlpha)
  appendChunk("IDAT", PackedPart.header)
  for strip in strips { appendChunk("IDAT", strip.bytes) }
  appendChunk("IDAT", PackedPart.trailer(after: strips))
  appendChunk("IEND", [])
  return file
}
