import CLeptonica
import Glibc
import Ink
import POSIXKit

/// Nil if Leptonica is not installed. It is loaded for the first photo.
private let library: leptonica_functions? = {
  var functions = leptonica_functions()
  return leptonica_load(&functions) ? functions : nil
}()

/// A picture in Leptonica's hands: grey, RGB, or of one bit. Each operation gives a new one.
package final class Pix {
  package typealias Failure = ImageCodec.Failure

  private static let white: UInt32 = 0xFFFF_FFFF

  private let handle: PixHandle
  private let call: leptonica_functions

  private init(_ handle: PixHandle?, call: leptonica_functions) throws(Failure) {
    guard let handle else { throw Failure(cause: localized("out of memory")) }
    self.handle = handle
    self.call = call
  }

  /// What is clear lies on white.
  package convenience init(_ raster: Raster) throws(Failure) {
    guard let library else {
      throw Failure(
        cause: localized("straightening a photo needs Leptonica, from the package tesseract-ocr"))
    }
    let depth: Int32 = raster.model == .gray ? 8 : 32
    try self.init(
      library.pixCreate(Int32(raster.width), Int32(raster.height), depth), call: library)
    let rowSize = raster.bytes.count / raster.height
    raster.bytes.withUnsafeBufferPointer { samples in
      for y in 0..<height {
        leptonica_pack_row(
          row(y), samples.baseAddress?.advanced(by: y * rowSize), Int32(width),
          Int32(raster.model.rawValue),
          raster.hasAlpha, raster.isDeep ? 2 : 1)
      }
    }
  }

  deinit {
    var owned: PixHandle? = handle
    call.pixDestroy(&owned)
  }

  package var width: Int { Int(call.pixGetWidth(handle)) }
  package var height: Int { Int(call.pixGetHeight(handle)) }
  package var bounds: Rect { Rect(width: Double(width), height: Double(height)) }
  package var isRGB: Bool { call.pixGetDepth(handle) == 32 }

  // MARK: Geometry

  /// Clockwise.
  package func turned(quarters: Int) throws(Failure) -> Pix {
    quarters & 3 == 0 ? self : try made(call.pixRotateOrth(handle, Int32(quarters & 3)))
  }

  package func mirrored() throws(Failure) -> Pix { try made(call.pixFlipLR(nil, handle)) }

  /// Smaller by `scale`, each pixel the mean of those that it covers.
  package func reduced(by scale: Double) throws(Failure) -> Pix {
    let least = 2.0 / Double(min(width, height))
    let factor = Float(max(scale, least))
    return factor >= 1 ? self : try made(call.pixScaleAreaMap(handle, factor, factor))
  }

  /// A picture of `size` whose pixel (x, y) is this one's (ax + by + c, dx + ey + f) / (gx + hy + 1),
  /// for `terms` a to h.
  package func projected(by terms: [Double], to size: Rect) throws(Failure) -> Pix {
    precondition(terms.count == 8)
    // Leptonica's result is as large as its source.
    let right = Int32(max(size.width - bounds.width, 0))
    let bottom = Int32(max(size.height - bounds.height, 0))
    let padded = try made(call.pixAddBorderGeneral(handle, 0, right, 0, bottom, Self.white))
    var terms = terms.map(Float.init)
    let whole = try made(call.pixProjective(padded.handle, &terms, Int32(L_BRING_IN_WHITE)))
    defer { withExtendedLifetime((padded, whole)) {} }
    return try made(call.pixResizeToMatch(whole.handle, nil, Int32(size.width), Int32(size.height)))
  }

  // MARK: Channels

  package func gray() throws(Failure) -> Pix {
    isRGB ? try made(call.pixConvertTo8(handle, 0)) : self
  }

  /// The darkest channel of each pixel. Only white is bright in it.
  package func whiteness() throws(Failure) -> Pix {
    isRGB ? try made(call.pixConvertRGBToGrayMinMax(handle, Int32(L_CHOOSE_MIN))) : self
  }

  /// The difference between each pixel's channels. Nil if it is grey.
  package func chroma() throws(Failure) -> Pix? {
    isRGB ? try made(call.pixConvertRGBToGrayMinMax(handle, Int32(L_CHOOSE_MAXDIFF))) : nil
  }

  package func mapChannels(_ change: (Pix) throws -> Pix) throws -> Pix {
    guard isRGB else { return try change(self) }
    let channels = try (0..<3).map { try change(made(call.pixGetRGBComponent(handle, $0))) }
    defer { withExtendedLifetime(channels) {} }
    return try made(
      call.pixCreateRGBImage(channels[0].handle, channels[1].handle, channels[2].handle))
  }

  // MARK: Shades of a grey picture

  /// Without whatever is dark and narrower than `size`, which is odd.
  package func closed(size: Int) throws(Failure) -> Pix {
    try made(call.pixCloseGray(handle, Int32(size), Int32(size)))
  }

  package func blurred(radius: Int) throws(Failure) -> Pix {
    try made(call.pixBlockconv(handle, Int32(radius), Int32(radius)))
  }

  /// The shade that this share of the pixels do not pass.
  package func shade(atRank rank: Double) -> Int {
    var value: UInt32 = 0
    _ = call.pixGetRankValue(handle, 1, Float(rank), &value)
    return Int(value)
  }

  /// With no pixel darker than `least`.
  package func raised(to least: Int) throws(Failure) -> Pix {
    try made(call.pixThresholdToValue(nil, handle, Int32(least + 1), Int32(least)))
  }

  /// Divided by `light`, each of whose pixels covers `reduction` of these each way.
  package func divided(by light: Pix, reduction: Int) throws(Failure) -> Pix {
    let inverse = try made(call.pixGetInvBackgroundMap(light.handle, 255, 1, 1))
    defer { withExtendedLifetime((light, inverse)) {} }
    return try made(
      call.pixApplyInvBackgroundGrayMap(handle, inverse.handle, Int32(reduction), Int32(reduction)))
  }

  /// With `range` spread from black to white. A `gamma` under 1 darkens what lies between.
  package func stretched(from range: ClosedRange<Int>, gamma: Float) throws(Failure) -> Pix {
    try made(call.pixGammaTRC(nil, handle, gamma, Int32(range.lowerBound), Int32(range.upperBound)))
  }

  /// With whatever is darker than `threshold` and touches the edge made white, up to `margin` in.
  package func clearingEdges(margin: Int, threshold: Int) throws(Failure) -> Pix {
    let dark = try gray().bits(under: threshold)
    let inner = [margin, margin, width - 2 * margin, height - 2 * margin].map(Int32.init)
    _ = call.pixRasterop(
      dark.handle, inner[0], inner[1], inner[2], inner[3], leptonica_clear, nil, 0, 0)
    let touching = try made(call.pixExtractBorderConnComps(dark.handle, 8))
    let copy = try made(call.pixCopy(nil, handle))
    defer { withExtendedLifetime((dark, touching)) {} }
    _ = call.pixSetMasked(copy.handle, touching.handle, Self.white)
    return copy
  }

  /// White wherever the same projection of `source` would show nothing, or only its rim.
  package func clearingBeyond(_ source: Pix, projectedBy terms: [Double]) throws(Failure) -> Pix {
    let rim = Int32(min(source.width, source.height) / 100)
    let inner = try made(
      call.pixCreate(Int32(source.width) - 2 * rim, Int32(source.height) - 2 * rim, 8))
    let framed = try made(call.pixAddBorderGeneral(inner.handle, rim, rim, rim, rim, Self.white))
    let mask = try framed.projected(by: terms, to: bounds).bits(under: 128)
    let copy = try made(call.pixCopy(nil, handle))
    defer { withExtendedLifetime((inner, mask)) {} }
    _ = call.pixRasterop(
      mask.handle, 0, 0, Int32(width), Int32(height), leptonica_invert, nil, 0, 0)
    _ = call.pixSetMasked(copy.handle, mask.handle, Self.white)
    return copy
  }

  // MARK: Print

  /// The clockwise quarter turns, the likeliest to stand its print upright first. Latin print has
  /// more letters that rise than hang.
  package func turnsToUpright() throws(Failure) -> [Int] {
    let bits = try gray().bits(under: 160)
    defer { withExtendedLifetime(bits) {} }
    var up: Float = 0
    var left: Float = 0
    _ = call.pixOrientDetect(bits.handle, &up, &left, 0, 0)
    return zip(0..., [up, left, -up, -left]).sorted { $0.1 > $1.1 }.map(\.0)
  }

  /// The clockwise turn that levels its lines, in radians. Zero if they do not tell.
  package func skew() throws(Failure) -> Double {
    let bits = try gray().bits(under: 130)
    defer { withExtendedLifetime(bits) {} }
    var degrees: Float = 0
    var confidence: Float = 0
    _ = call.pixFindSkew(bits.handle, &degrees, &confidence)
    return confidence >= 3 ? Double(degrees) * .pi / 180 : 0
  }

  // MARK: Results

  package func grayImage() throws(Failure) -> GrayImage {
    let gray = try gray()
    var values = [UInt8](repeating: 0, count: width * height)
    values.withUnsafeMutableBufferPointer { values in
      for y in 0..<height {
        leptonica_unpack_gray_row(
          values.baseAddress?.advanced(by: y * width), gray.row(y), Int32(width))
      }
    }
    return withExtendedLifetime(gray) {
      GrayImage(width: width, height: height, values: values[...])
    }
  }

  /// Opaque, as `0xAARRGGBB`.
  package func pixels() throws(Failure) -> [UInt32] {
    let colored = try made(call.pixConvertTo32(handle))
    return withExtendedLifetime(colored) {
      UnsafeBufferPointer(start: colored.row(0), count: width * height).map {
        0xFF00_0000 | $0 >> 8
      }
    }
  }

  package func jpeg(quality: Int) throws(Failure) -> [UInt8] {
    var start: UnsafeMutablePointer<UInt8>?
    var count = 0
    defer { free(start) }
    // A progressive file has tables of its own, which make it a tenth smaller.
    guard call.pixWriteMemJpeg(&start, &count, handle, Int32(quality), 1) == 0 else {
      throw Failure(cause: localized("out of memory"))
    }
    return Array(UnsafeBufferPointer(start: start, count: count))
  }

  private func bits(under threshold: Int) throws(Failure) -> Pix {
    try made(call.pixThresholdToBinary(handle, Int32(threshold)))
  }

  private func row(_ y: Int) -> UnsafeMutablePointer<UInt32>? {
    call.pixGetData(handle)?.advanced(by: y * Int(call.pixGetWpl(handle)))
  }

  private func made(_ result: PixHandle?) throws(Failure) -> Pix { try Pix(result, call: call) }
}
