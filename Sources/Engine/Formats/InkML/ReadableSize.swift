import Ink
import POSIXKit

/// The change that ink without units needs, if as pixels it would be a blob or a field of hairlines.
struct ReadableSize {
  /// The side, in pixels, that the middling stroke is given: that of a letter written on a screen.
  private static let letterSide: Double = 40

  /// It also moves the ink's corner to the origin.
  let transform: Transform

  /// Nil if strokes with these boxes can be read as they are.
  init?(for boxes: [Rect]) {
    let sides = boxes.map { max($0.width, $0.height) }.filter { $0 > 0 }.sorted()
    guard !sides.isEmpty else { return nil }
    let typical = sides[sides.count / 2]
    let all = boxes.reduce(Rect.null) { $0.union($1) }
    let whole = max(all.width, all.height)
    // Specks all over a page are stippling, and long strokes that fit a screen are a sketch.
    let isBlob = typical < 4 && whole < 200
    let isVast = typical > 250 && whole > 4000 || typical > 1000 && whole > 2000
    let scale = Self.letterSide / typical
    guard isBlob || isVast, scale.isFinite, whole.isFinite else { return nil }
    transform = Transform(scale: scale, offset: -all.origin * scale)
  }

  var warning: String {
    let factor = max(transform.scale, 1 / transform.scale).localized(places: 1)
    return transform.scale > 1
      ? localized(
        "the coordinates have no unit; the ink is enlarged \(factor) times to a readable size")
      : localized(
        "the coordinates have no unit; the ink is reduced \(factor) times to a readable size")
  }
}
