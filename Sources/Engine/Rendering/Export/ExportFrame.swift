import Document
import Glibc
import Ink
import POSIXKit

/// The part of the sheet that an export shows, which is the same in every format.
struct ExportFrame {
  struct Limits {
    let side: Double
    var area: Double = .infinity

    /// Cairo's fixed-point paths reach eight times as far.
    static let vector = Limits(side: 1_000_000)
  }

  /// The room round the ink, in units of the sheet.
  private static let margin: Double = 4

  /// In whole pixels, from the origin.
  let bounds: Rect
  /// From the sheet to the picture. It shifts by whole pixels, so ink looks as it does on screen.
  let transform: Transform

  init(around ink: VisibleInk, file: String, scale: Double, limits: Limits) throws(FileProblem) {
    let pictures = ink.items.filter { $0.holds(.underlay) }
    try self.init(around: ink.bounds, on: pictures.bounds, file: file, scale: scale, limits: limits)
  }

  init(around ink: Rect, on pictures: Rect, file: String, scale: Double, limits: Limits)
    throws(FileProblem)
  {
    try Self.check(ink: ink, scale: scale, file: file)
    // A picture with marks on it comes out at its own size.
    self.init(around: ink, scale: scale, hasMargin: !pictures.contains(ink))
    guard fits(limits) else {
      let sides = [bounds.width, bounds.height].map { $0.decimal(places: 0) }
      let cause = localized("a picture of \(sides[0]) by \(sides[1]) is too large")
      let advised = Self.largestScale(for: ink, limits: limits).map {
        localized("\(cause); a scale of \(Language.number($0)) works")
      }
      throw FileProblem(file: file, cause: advised ?? cause)
    }
  }

  static func check(ink: Rect, scale: Double, file: String) throws(FileProblem) {
    guard ink.minX <= ink.maxX else {
      throw FileProblem(file: file, cause: localized("there is no ink to export"))
    }
    guard scale > 0, scale.isFinite else {
      throw FileProblem(file: file, cause: localized("the scale must be a number above 0"))
    }
  }

  private init(around ink: Rect, scale: Double, hasMargin: Bool = true) {
    let margin = hasMargin ? max(Self.margin * scale, 1) : -1e-6
    let box = Transform(scale: scale).apply(ink).expanded(by: margin).integral
    bounds = Rect(width: box.width, height: box.height)
    transform = Transform(scale: scale, offset: -box.origin)
  }

  private func fits(_ limits: Limits) -> Bool {
    !bounds.isEmpty && max(bounds.width, bounds.height) <= limits.side
      && bounds.width * bounds.height <= limits.area
  }

  /// The largest scale of two significant digits that fits, as text.
  private static func largestScale(for ink: Rect, limits: Limits) -> String? {
    for places in -4...15 {
      for digits in (10...99).reversed() {
        let scale = Double(digits) / pow(10, Double(places))
        if Self(around: ink, scale: scale).fits(limits) {
          return scale.decimal(places: max(places, 0))
        }
      }
    }
    return nil
  }
}
