import Document
import Ink
import POSIXKit
import Shapes
import ZlibKit

// Content that refers to no other, as drawings and recovery logs store it.

/// Content that has been checked against the limits.
struct MeasuredContent: Sendable {
  let shared: SharedContent
  let size: ContentSize
}

extension [UInt8] {
  mutating func appendStroke(_ stroke: Stroke) {
    appendFlags(Flags(stroke.number != nil))
    if let number = stroke.number { appendSigned(number) }
    appendPen(stroke.pen)
    appendSamples(stroke.samples)
    appendCurve(stroke.curve)
  }

  mutating func appendLettering(_ lettering: Lettering) {
    appendFlags(Flags(lettering.wrapWidth != nil, lettering.frame != .identity))
    appendBlock(lettering.text.utf8)
    appendColor(lettering.color)
    appendOutline(lettering.outline)
    if let width = lettering.wrapWidth { appendColumn([width]) }
    if lettering.frame != .identity { appendAffine(lettering.frame) }
  }

  /// Packing a photo takes seconds, which a log cannot wait for.
  mutating func appendPicture(_ picture: Picture, isPacked: Bool) {
    appendFlags(PictureSetting(of: picture).flags)
    appendCount(picture.width)
    appendCount(picture.height)
    let stripSize = 1 << 17
    let starts = [Int](stride(from: 0, to: picture.pixels.count, by: stripSize))
    let strips = parallelMap(starts) { start in
      let pixels = picture.pixels[start...].prefix(stripSize).map(\.littleEndian)
      return PackedPart(pixels.withUnsafeBytes { [UInt8]($0) }, compressing: isPacked)
    }
    var stream = PackedPart.header
    for strip in strips { stream += strip.bytes }
    appendBlock(stream + PackedPart.trailer(after: strips))
    appendSetting(PictureSetting(of: picture))
  }
}

// Each of these gives nil for content with no ink at all. Format 1 had no flags before lettering
// and pictures, so the caller reads those.
extension ByteReader {
  static let letteringFlagCount: Int = 2

  mutating func stroke(budget: ReadBudget) throws(FormatError) -> MeasuredContent? {
    let number = try flags(known: 1)[0] ? try signed() : nil
    let pen = try pen()
    let samples = try samples(budget: budget)
    let curve = try curve(sampleCount: samples.count, budget: budget)
    guard !curve.segments.isEmpty else { return nil }
    let size = try ContentSize(samples: samples, pen: pen, curve: curve)
    try budget.spend(Extent(inkLength: size.extent.inkLength))
    let stroke = Stroke(samples: samples, pen: pen, curve: curve, number: number)
    return MeasuredContent(shared: SharedContent(.stroke(stroke)), size: size)
  }

  mutating func lettering(with flags: Flags) throws(FormatError) -> MeasuredContent? {
    var lettering = try Lettering(
      text: string(), color: color(), outline: outline(),
      wrapWidth: flags[0] ? column(of: 1)[0] : nil)
    if flags[1] { lettering.frame = try affine() }
    let size = try ContentSize(lettering)
    guard lettering.outline.hull != .null else { return nil }
    return MeasuredContent(shared: SharedContent(.lettering(lettering)), size: size)
  }

  mutating func picture(with flags: Flags, budget: ReadBudget) throws(FormatError)
    -> MeasuredContent?
  {
    let width = Int(clamping: try unsigned())
    let height = Int(clamping: try unsigned())
    var size = try ContentSize(pictureOf: width, by: height)
    try budget.spend(size.extent)
    let packed = try block()
    let byteCount = size.extent.pictureBytes
    guard let plain = try? unpack(bytes[packed], limit: byteCount), plain.count == byteCount else {
      throw Self.damaged
    }
    var reader = ByteReader(plain)
    let pixels = try (0..<width * height).map { _ throws(FormatError) in
      try reader.fixed(UInt32.self)
    }
    let picture = try setting(with: flags).applied(
      to: Picture(width: width, height: height, pixels: pixels))
    try size.place(through: picture.frame)
    guard !pixels.isEmpty else { return nil }
    return MeasuredContent(shared: SharedContent(.picture(picture)), size: size)
  }
}
