import CairoKit
import Formats
import ImageKit
import Ink
import POSIXKit
import ZlibKit

extension FileFormat {
  /// Packing takes longer than drawing, and libpng cannot share it among threads. So each strip of
  /// rows is drawn and packed on its own, and the whole image is never in memory.
  package static let png = FileFormat(
    title: "PNG image", extensions: ["png"],
    write: { drawing, file, options in
      // Programs that open the image do hold all of it.
      let limits = ExportFrame.Limits(side: Double(Surface.largestSide), area: 128_000_000)
      let frame = try ExportFrame(
        around: drawing.bounds, file: file, scale: options.scale, limits: limits)
      let (width, height, stripHeight) = (Int(frame.bounds.width), Int(frame.bounds.height), 64)
      let strips = parallelMap(Array(stride(from: 0, to: height, by: stripHeight))) { top in
        Surface(width: width, height: min(stripHeight, height - top)).map { strip in
          let transform = frame.transform.then(Transform(offset: Point(x: 0, y: -Double(top))))
          let items = drawing.items(in: transform.sheetArea(touching: strip.bounds))
          if let background = options.background {
            Canvas(strip).fill(strip.bounds, with: background)
          }
          strip.draw(items, transform: transform, clip: strip.bounds)
          return strip.pngStrip
        }
      }
      guard strips.allSatisfy({ $0 != nil }) else {
        throw FileProblem(file: file, cause: "out of memory")
      }
      return pngFile(width: width, height: height, strips: strips.compactMap { $0 })
    })
}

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
