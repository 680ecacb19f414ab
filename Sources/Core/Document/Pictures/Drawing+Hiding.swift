import Ink
import Shapes

extension Drawing {
  /// Blacks out `area` in every picture there, and in the opened image if `ofBackdrop`.
  ///
  /// A picture's pixels are overwritten. An opened image's are not in the drawing, so it gets a
  /// blackout, which whatever writes the image obeys. Never ask that of a PDF: its text would stay.
  package func edit(hiding area: Rect, ofBackdrop: Bool = false) -> Edit {
    var edit = Edit()
    for item in items(in: area) {
      guard let hidden = item.hiding(area) else { continue }
      edit.removed.append(item)
      edit.added.append(hidden)
    }
    if ofBackdrop, let box = backdrop?.bounds.intersection(area.integral), !box.isEmpty {
      var blackout = Item(blackoutOf: box)
      blackout.id = lastID + 1
      blackout.level = Item.blackoutLevel
      edit.added.append(blackout)
    }
    return edit
  }
}

extension Edit {
  /// Whether it replaces a picture's pixels, as hiding and cropping do, or takes away one to draw
  /// on, which may be the last copy of what is hidden elsewhere. No record may keep the old.
  package var overwritesPixels: Bool {
    func pixels(_ item: Item) -> [[UInt32]] { item.leaves.compactMap { $0.picture?.pixels } }
    let before = removed.filter(\.holdsPicture)
    guard !before.isEmpty else { return false }
    let after = added.filter(\.holdsPicture)
    let kept = after.flatMap(pixels)
    return before.contains { old in
      (old.holds(.underlay) || after.contains { $0.id == old.id })
        && !pixels(old).allSatisfy(kept.contains)
    }
  }
}

extension Item {
  fileprivate var holdsPicture: Bool { holds(.underlay) || holds(.stamp) }
}
