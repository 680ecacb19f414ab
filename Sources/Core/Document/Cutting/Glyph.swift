import Ink

/// The contours of an outline that make one letter, or one separate part of it such as a dot.
package struct Glyph: Sendable {
  package fileprivate(set) var outline: [PathElement]
  package fileprivate(set) var box: Rect
}

extension Lettering {
  /// In the outline's order and units. A hole stays with the contour round it.
  package var glyphs: [Glyph] {
    var contours: [[PathElement]] = []
    for element in outline {
      if case .move = element { contours.append([]) }
      if !contours.isEmpty { contours[contours.count - 1].append(element) }
    }
    var glyphs: [Glyph] = []
    for contour in contours {
      var glyph = Glyph(outline: contour, box: contour.hull)
      while let last = glyphs.last,
        last.box.contains(glyph.box.center) || glyph.box.contains(last.box.center)
      {
        glyph = Glyph(outline: last.outline + glyph.outline, box: last.box.union(glyph.box))
        glyphs.removeLast()
      }
      glyphs.append(glyph)
    }
    return glyphs
  }

  /// Other letters in the same colour and frame.
  package func with(text: String, outline: [PathElement]) -> Lettering {
    var changed = Lettering(text: text, color: color, outline: outline, wrapWidth: wrapWidth)
    changed.frame = frame
    return changed
  }
}
