import CairoKit
import Document
import ImageKit
import Ink
import POSIXKit
import Synchronization

/// A PNG or JPEG image in memory: a document of one page, measured in pixels.
final class ImageSource: PageSource {
  /// A4 at 1,200 pixels to the inch fits.
  static let mostPixels: Int = 150_000_000
  /// Ink whose channels differ by less than this, out of 255, passes for grey.
  private static let faintestTint: Float = 24

  let image: OrientedImage
  let warnings: [String]
  /// What is wrong with an image of which only a part could be read.
  let damage: String?
  private let bytes: [UInt8]
  private let codec: ImageCodec
  private let name: String
  /// Made for the first preview, which the command line never asks for.
  private let displayed = Mutex<Surface?>(nil)

  init(bytes: [UInt8], codec: ImageCodec, name: String, mostPixels: Int = mostPixels)
    throws(FileProblem)
  {
    self.bytes = bytes
    self.codec = codec
    self.name = name
    let decoded: ImageCodec.Decoded
    do {
      decoded = try codec.decode(
        bytes, largestSide: Surface.largestSide, mostPixels: mostPixels)
    } catch {
      throw FileProblem(file: name, cause: localized("not a readable image (\(error.cause))"))
    }
    let exif = Exif(decoded.exif)
    var raster = decoded.raster
    if raster.pixelsPerInch.min() <= 0 { raster.pixelsPerInch = exif.pixelsPerInch ?? .zero }
    image = OrientedImage(raster: raster, orientation: Orientation(exif.orientation))
    damage = decoded.damage
    let isAnimated = codec == .png && PNGChunks(bytes).isAnimated
    warnings =
      (decoded.damage.map { [localized("\(name): is damaged (\($0))")] } ?? [])
      + (isAnimated ? [localized("\(name): is animated; only its still image is kept")] : [])
  }

  var pageSizes: [Rect] { [image.bounds] }
  var formats: [DocumentFormat] { codec == .png ? [.png, .jpeg] : [.jpeg, .png] }

  var resolution: Point? {
    image.pixelsPerInch.min() > 0 ? Point(x: image.pixelsPerInch.x, y: image.pixelsPerInch.y) : nil
  }

  func render(page: Int, scale: Double, region: Rect, progress: Progress = Progress()) throws
    -> Picture
  {
    try displayed.withLock { whole in
      try progress.check()
      whole = whole ?? Surface(image.picture)
      guard let whole, let part = Surface(width: Int(region.width), height: Int(region.height))
      else { throw FileProblem(file: name, cause: localized("cannot be shown at this size")) }
      Canvas(part).draw(whole, transform: Transform(scale: scale, offset: -region.origin))
      return part.picture
    }
  }

  /// An image has no fields.
  func signed(
    with marks: [Int: [Item]], fieldValues: [String: String], as format: DocumentFormat,
    progress: Progress
  ) throws -> SignedFile {
    let items = marks[0] ?? []
    let target = format.codec ?? codec
    let blackouts = items.hiddenAreas.map(Item.init(blackoutOf:))
    // Any metadata may hold a thumbnail, so an image that hides something keeps none.
    let isFresh = target != codec || !blackouts.isEmpty
    var (output, losses) = prepared(
      for: target, isInkColored: items.contains(where: Self.isColored), isFresh: isFresh)
    let changedBlocks = output.draw(blackouts + items)
    do {
      let file =
        switch (isFresh, target) {
        case (false, .jpeg):
          try ImageCodec.patchJPEG(bytes, with: output.raster, changedBlocks: changedBlocks)
        case (false, .png): PNGChunks(bytes).wrapping(PNGChunks(try target.encode(output.raster)))
        default: try target.encode(output.raster)
        }
      return (file, losses.map { "\(name): \($0)" })
    } catch {
      throw FileProblem(file: name, cause: localized("cannot be encoded (\(error.cause))"))
    }
  }

  /// The image in a form that `target` can store and the ink can go on, and what that costs.
  private func prepared(for target: ImageCodec, isInkColored: Bool, isFresh: Bool) -> (
    OrientedImage, [String]
  ) {
    let raster = image.raster
    var model = raster.model
    var losses: [String] = []
    if model == .gray, isInkColored {
      if raster.profile.isEmpty {
        model = .rgb
      } else {
        losses.append(localized("has a grey colour profile, so the ink is grey"))
      }
    }
    if model == .cmyk, target == .png {
      model = .rgb
      losses.append(localized("PNG cannot hold CMYK, so colours are converted without a profile"))
    }
    if raster.hasAlpha, target == .jpeg {
      losses.append(localized("JPEG cannot hold transparency, so the image is laid on white"))
    }
    guard model != raster.model || isFresh else { return (image, losses) }
    // EXIF data does not move to a fresh file, so there the pixels themselves are turned.
    let copy = image.converted(
      to: model, hasAlpha: raster.hasAlpha && target == .png,
      isDeep: raster.isDeep && target == .png, isUpright: isFresh)
    return (copy, losses)
  }

  private static func isColored(_ item: Item) -> Bool {
    func isTinted(_ channels: SIMD3<Float>) -> Bool {
      channels.max() - channels.min() >= faintestTint
    }
    func isTinted(_ color: Color) -> Bool {
      isTinted(SIMD3(Float(color.red), Float(color.green), Float(color.blue)))
    }
    return switch item.content {
    case .stroke(let stroke): isTinted(stroke.pen.color)
    case .lettering(let lettering): isTinted(lettering.color)
    case .shape(let shape): shape.parts.contains(where: isColored)
    case .group(let items), .pieces(let items): items.contains(where: isColored)
    case .picture(let picture):
      picture.pixels.lazy.map(\.straightColor).contains {
        isTinted(SIMD3($0.x, $0.y, $0.z) * $0.w * 255)
      }
    }
  }
}
