import CairoKit
import Document
import Formats
import ImageKit
import Ink
import POSIXKit

/// Whether a file that starts with `bytes` is one that `readPicture` knows.
package func isPicture(_ bytes: [UInt8]) -> Bool {
  ImageCodec(recognizing: bytes) != nil || PixbufFormat(recognizing: bytes) != nil
}

package func isPicture(at path: String) -> Bool { isPicture(readStart(of: path, count: 1024)) }

/// A PNG, JPEG, HEIC, AVIF, WebP, TIFF, GIF, BMP or SVG image, turned as it is displayed.
///
/// One with more than `mostPixels` is reduced to that many. An SVG image is drawn `vectorSide`
/// pixels long, or else at its own size. It blocks, and any thread may call it.
package func readPicture(
  from bytes: [UInt8], file: String, mostPixels: Int = .max, vectorSide: Int? = nil
) throws(FileProblem) -> (picture: Picture, warnings: [String]) {
  let (image, warnings, _) = try decodePicture(
    bytes, file: file, limit: ImageSource.mostPixels, vectorSide: vectorSide)
  let whole = image.picture
  let scale = (Double(mostPixels) / Double(whole.pixels.count)).squareRoot()
  guard scale < 1 else { return (whole, warnings) }
  let width = max(Int(Double(whole.width) * scale), 1)
  let height = max(Int(Double(whole.height) * scale), 1)
  guard let source = Surface(whole), let reduced = Surface(width: width, height: height) else {
    throw FileProblem(file: file, cause: localized("is too large for the memory that is free"))
  }
  Canvas(reduced).draw(source, transform: Transform(scale: scale))
  return (reduced.picture, warnings)
}

/// Reads a picture to draw on, which is whole and at its own size, or else refused.
package func readWholePicture(from bytes: [UInt8], file: String) throws(FileProblem) -> Picture {
  let (image, _, damage) = try decodePicture(bytes, file: file, limit: Limits.picturePixels)
  if let damage {
    throw FileProblem(file: file, cause: localized("the picture is damaged (\(damage))"))
  }
  return image.picture
}

func decodePicture(_ bytes: [UInt8], file: String, limit: Int, vectorSide: Int? = nil)
  throws(FileProblem) -> (image: OrientedImage, warnings: [String], damage: String?)
{
  let image: OrientedImage
  var warnings: [String] = []
  var damage: String?
  if let codec = ImageCodec(recognizing: bytes) {
    let source = try ImageSource(bytes: bytes, codec: codec, name: file, mostPixels: limit)
    image = source.image
    warnings = source.warnings
    damage = source.damage
  } else if let format = PixbufFormat(recognizing: bytes) {
    do {
      let decoded = try format.decode(
        bytes, largestSide: Surface.largestSide, mostPixels: limit,
        vectorSide: vectorSide)
      let turn = format == .webp ? Exif(ofWebP: bytes).orientation : decoded.orientation
      image = OrientedImage(raster: decoded.raster, orientation: Orientation(turn))
    } catch {
      throw FileProblem(file: file, cause: localized("not a readable image (\(error.cause))"))
    }
  } else {
    let names = (["PNG", "JPEG"] + PixbufFormat.allCases.map(\.rawValue)).joined(separator: ", ")
    throw FileProblem(
      file: file, cause: localized("not a kind of picture that can be read (\(names))"))
  }
  return (image, warnings, damage)
}
