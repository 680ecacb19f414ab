import CairoKit
import Formats
import ImageKit
import POSIXKit
import ZlibKit

extension FileFormat {
  package static let png = FileFormat(
    title: "PNG image", extensions: ["png"],
    write: { drawing, file, options in
      let items = drawing.items
      let limits = ExportFrame.Limits(side: Double(Surface.largestSide), area: 128_000_000)
      let frame = try ExportFrame(around: items, file: file, scale: options.scale, limits: limits)
      let surface = Surface.sparse(width: Int(frame.bounds.width), height: Int(frame.bounds.height))
      if let background = options.background {
        Canvas(surface).fill(frame.bounds, with: background)
      }
      surface.draw(items, transform: frame.transform, clip: frame.bounds)
      return surface.png
    })
}

extension Surface {
  /// The pixels as a PNG file with straight alpha.
  ///
  /// Packing takes longer than drawing, and libpng cannot share it among threads. So strips of rows
  /// are packed apart. They are not filtered, which suits ink: the file comes out no larger.
  var png: [UInt8] {
    let stripHeight = max(1, 150_000 / width)
    let parts = parallelMap(Array(stride(from: 0, to: height, by: stripHeight))) { top in
      // The zero before each row says that it has no filter.
      PackedPart(straightSamples(rows: top..<top + stripHeight, padding: 1))
    }
    var file = ImageCodec.pngSignature
    file.reserveCapacity(parts.reduce(128) { $0 + $1.bytes.count + 12 })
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
    for part in parts { appendChunk("IDAT", part.bytes) }
    appendChunk("IDAT", PackedPart.trailer(after: parts))
    appendChunk("IEND", [])
    return file
  }
}
