import CairoKit
import Document
import Ink

/// Items cut to their page, and to the crop of the picture that they were drawn on.
///
/// Strokes keep their samples, so this is for the formats that the user chooses to have them.
package struct FramedInk: Sendable {
  /// Bottom first.
  package let items: [Item]
  /// The part of the sheet to show. Where ink is cut, it ends at the cut.
  package let bounds: Rect

  package init(_ items: [Item], on page: Rect? = nil) {
    let crops = Crops(among: items)
    var kept: [Item] = []
    var bounds = Rect.null
    for item in items {
      let frames = [crops.frame(for: item), page].compactMap { $0 }
      let parts = frames.reduce([item]) { parts, frame in
        parts.flatMap { $0.remains(after: .outside(frame)) ?? [$0] }
      }
      kept += parts
      if !parts.isEmpty { bounds.formUnion(frames.reduce(parts.bounds) { $0.intersection($1) }) }
    }
    self.items = kept
    self.bounds = bounds
  }

  /// Its `bounds`, or a little more, without the work of cutting.
  package static func bounds(of items: [Item]) -> Rect {
    let crops = Crops(among: items)
    return items.reduce(.null) { box, item in
      let shown = crops.frame(for: item)?.intersection(item.bounds) ?? item.bounds
      return shown.isEmpty ? box : box.union(shown)
    }
  }
}

/// A crop holds for the marks that lay on the picture when it was made. One that is made later, or
/// that leads to another picture, is meant to be where it is.
private struct Crops {
  private let pictures: [Item]
  private let cropped: [(picture: Item, uncropped: Rect)]

  init(among items: [Item]) {
    pictures = items.filter { $0.holds(.underlay) }
    cropped = pictures.compactMap { item in
      guard let box = item.picture?.uncropped, let toSheet = item.pixelsToSheet else { return nil }
      return (item, toSheet.apply(box))
    }
  }

  func frame(for item: Item) -> Rect? {
    guard !cropped.isEmpty, !item.holds(.underlay) else { return nil }
    let box = item.bounds
    return cropped.first { crop in
      item.id < crop.picture.id && crop.uncropped.intersects(box)
        && !pictures.contains { $0.id != crop.picture.id && $0.bounds.intersects(box) }
    }?.picture.bounds
  }
}
