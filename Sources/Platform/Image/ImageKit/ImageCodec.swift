import CImageCodecs
import POSIXKit

/// Reads and writes PNG files with libpng, and JPEG files with libjpeg.
package enum ImageCodec: Sendable {
  case png, jpeg

  package struct Failure: Error {
    package let cause: String

    static func tooLarge(width: Int, height: Int, largestSide: Int, mostPixels: Int) -> Failure {
      Failure(
        cause: localized(
          """
          \(width) by \(height) pixels is too large; the limits are \(largestSide) a side and \
          \(mostPixels / 1_000_000) million in all
          """))
    }
  }

  package struct Decoded: Sendable {
    package let raster: Raster
    /// A TIFF structure, or nothing.
    package let exif: [UInt8]
    /// What was wrong with a file that could be read all the same.
    package let damage: String?
  }

  package static let pngSignature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

  /// The codec for a file that starts with `bytes`.
  package init?(recognizing bytes: [UInt8]) {
    if bytes.starts(with: Self.pngSignature) {
      self = .png
    } else if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
      self = .jpeg
    } else {
      return nil
    }
  }

  /// Refuses a file that is over either limit before it takes any memory for pixels.
  package func decode(_ file: [UInt8], largestSide: Int, mostPixels: Int) throws(Failure) -> Decoded
  {
    let read = self == .png ? codec_read_png : codec_read_jpeg
    let header = try Outcome { result in file.lend { read($0, nil, &result) } }
    let layout = header.layout
    let width = Int(layout.width)
    let height = Int(layout.height)
    guard max(width, height) <= largestSide, width * height <= mostPixels else {
      throw .tooLarge(
        width: width, height: height, largestSide: largestSide, mostPixels: mostPixels)
    }
    guard let model = Raster.Model(rawValue: Int(layout.color_count)) else {
      throw Failure(cause: localized("its colours are not grey, RGB or CMYK"))
    }
    var raster = Raster(
      width: width, height: height, model: model, hasAlpha: layout.has_alpha,
      isDeep: layout.bytes_per_sample == 2)
    raster.profile = header.profile
    raster.pixelsPerInch = [layout.x_pixels_per_inch, layout.y_pixels_per_inch]
    let body = try Outcome { result in file.lend { read($0, &raster.bytes, &result) } }
    return Decoded(raster: raster, exif: header.exif, damage: body.message)
  }

  /// PNG cannot hold CMYK, and JPEG cannot hold alpha or deep samples.
  package func encode(_ raster: Raster) throws(Failure) -> [UInt8] {
    precondition(self == .png ? raster.model != .cmyk : !raster.hasAlpha && !raster.isDeep)
    return try Outcome { result in
      raster.profile.lend { profile in
        self == .png
          ? codec_write_png(raster.layout, raster.bytes, profile, &result)
          : codec_write_jpeg(raster.layout, raster.bytes, profile, codec_bytes(), &result)
      }
    }.file
  }

  /// The JPEG file `original` with its changed blocks taken from `raster`, and the rest as it was.
  ///
  /// `changedBlocks` has a flag for each 8 by 8 pixels, in rows. `raster` is what `original`
  /// decodes to, except that grey may have become RGB.
  package static func patchJPEG(_ original: [UInt8], with raster: Raster, changedBlocks: [Bool])
    throws(Failure) -> [UInt8]
  {
    precondition(changedBlocks.count == ((raster.width + 7) / 8) * ((raster.height + 7) / 8))
    let edited = try Outcome { result in
      original.lend { codec_write_jpeg(raster.layout, raster.bytes, codec_bytes(), $0, &result) }
    }
    return try Outcome { result in
      original.lend { old in edited.file.lend { codec_merge_jpeg(old, $0, changedBlocks, &result) }
      }
    }.file
  }
}

/// A copy of what one call to the C code gave back.
private struct Outcome {
  let layout: codec_layout
  let profile: [UInt8]
  let exif: [UInt8]
  let file: [UInt8]
  let message: String?

  init(of call: (inout codec_result) -> Bool) throws(ImageCodec.Failure) {
    var result = codec_result()
    defer { codec_release(&result) }
    let isDone = call(&result)
    message = result.text
    guard isDone else { throw ImageCodec.Failure(cause: message ?? localized("out of memory")) }
    layout = result.layout
    profile = Array(result.profile)
    exif = Array(result.exif)
    file = Array(result.file)
  }
}

extension codec_result {
  /// Its message, if it has one.
  var text: String? {
    let text = withUnsafeBytes(of: message) {
      String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
    }
    return text.isEmpty ? nil : text
  }
}

extension Raster {
  fileprivate var layout: codec_layout {
    codec_layout(
      width: UInt32(width), height: UInt32(height), color_count: Int32(model.rawValue),
      has_alpha: hasAlpha, bytes_per_sample: isDeep ? 2 : 1, x_pixels_per_inch: pixelsPerInch.x,
      y_pixels_per_inch: pixelsPerInch.y)
  }
}

extension [UInt8] {
  init(_ bytes: codec_bytes) {
    self.init(UnsafeBufferPointer(start: bytes.start, count: bytes.count))
  }

  fileprivate func lend(to call: (codec_bytes) -> Bool) -> Bool {
    withUnsafeBufferPointer { call(codec_bytes(start: $0.baseAddress, count: $0.count)) }
  }
}
