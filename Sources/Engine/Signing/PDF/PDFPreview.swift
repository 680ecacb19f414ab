import Document
import Ink
import POSIXKit

/// Pictures of pages from Poppler's `pdftoppm`.
struct PDFPreview: Sendable {
  static let pointsPerInch: Double = 72

  let poppler: Poppler

  /// A picture of `region` that shows `area` and is clear elsewhere. Both are in whole pixels.
  func render(page: Int, scale: Double, area: Rect, within region: Rect, progress: Progress) throws
    -> Picture
  {
    let width = Int(region.width)
    let height = Int(region.height)
    var pixels = [UInt32](repeating: 0, count: width * height)
    if !area.isEmpty {
      let image = try run(page: page, scale: scale, area: area, progress: progress)
      let left = Int(area.minX - region.minX)
      let top = Int(area.minY - region.minY)
      let columns = min(image.width, width - left)
      for row in 0..<min(image.height, height - top) {
        for column in 0..<columns {
          pixels[(top + row) * width + left + column] = image.pixel(row * image.width + column)
        }
      }
    }
    return Picture(width: width, height: height, pixels: pixels)
  }

  private func run(page: Int, scale: Double, area: Rect, progress: Progress) throws -> Pixmap {
    let options = [
      ("-f", Double(page + 1)), ("-l", Double(page + 1)), ("-r", scale * Self.pointsPerInch),
      ("-x", area.minX), ("-y", area.minY), ("-W", area.width), ("-H", area.height),
    ]
    let words = options.flatMap { [$0, $1.decimal(places: 6)] }
    let place = localized("page \(page + 1)")
    let output = try poppler.output(
      of: ["pdftoppm", "-cropbox"] + words + ["-"], place: place, progress: progress)
    guard let image = Pixmap(output) else {
      throw FileProblem(
        file: poppler.name, place: place, cause: localized("pdftoppm cannot show it"))
    }
    return image
  }
}

/// A binary PPM file with 8-bit samples and no comments.
private struct Pixmap {
  let width: Int
  let height: Int
  private let samples: ArraySlice<UInt8>

  init?(_ bytes: [UInt8]) {
    let fields = bytes.prefix(40).split(maxSplits: 4, whereSeparator: \.isWhiteSpace).prefix(4)
    let words = fields.map { String(decoding: $0, as: UTF8.self) }
    guard words.count == 4, words[0] == "P6", words[3] == "255",
      let width = UInt32(words[1]), let height = UInt32(words[2])
    else { return nil }
    self.width = Int(width)
    self.height = Int(height)
    samples = bytes.dropFirst(fields[3].endIndex + 1)
    guard self.width > 0, samples.count / 3 / self.width >= self.height else { return nil }
  }

  func pixel(_ index: Int) -> UInt32 {
    let start = samples.startIndex + 3 * index
    return 0xFF00_0000 | UInt32(samples[start]) << 16 | UInt32(samples[start + 1]) << 8
      | UInt32(samples[start + 2])
  }
}
