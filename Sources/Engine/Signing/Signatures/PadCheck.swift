import Document
import Ink
import POSIXKit

extension [Item] {
  /// In the pixels of the screen: a pen that slips while it taps moves less than this.
  private static let shortestStroke: Double = 8

  /// Why what was drawn on the pad cannot be kept as a signature, or nil if it can.
  package var objectionAsSignature: String? {
    guard !bounds.isEmpty else { return localized("there is no ink") }
    let isOnlyDots = ungrouped.allSatisfy { item in
      guard let stroke = item.stroke else { return false }
      let reach = Rect(around: stroke.samples.map(\.position))
      return Swift.max(reach.width, reach.height) < Self.shortestStroke
    }
    return isOnlyDots ? localized("a dot is not a signature") : nil
  }
}
