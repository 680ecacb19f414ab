import CCairo
import Document
import Ink
import Shapes
import Synchronization

/// A glyph of a colour font. It has no outline: Cairo gives only blotches for one.
struct Emoji: Sendable {
  /// Its frame leads to the units of the layout.
  let picture: Picture

  var box: Rect { picture.frame.apply(picture.pixelBounds) }
}

extension Item {
  /// Text as its plain letters and a picture of each emoji, or nil if it has none of those.
  package var emojiParts: [Item]? {
    guard let lettering, case let emoji = lettering.emoji, !emoji.isEmpty else { return nil }
    return lettering.parts(showing: emoji, among: emoji).map { $0.applying(transform) }
  }
}

extension Lettering {
  /// Every tile of every repaint asks, and finding them takes several layouts.
  private static let known = Mutex<[(lettering: Lettering, emoji: [Emoji])]>([])
  private static let mostKnown: Int = 64

  var emoji: [Emoji] {
    guard
      text.unicodeScalars.contains(where: {
        $0.value == 0xFE0F || !$0.isASCII && $0.properties.isEmoji
      })
    else { return [] }
    let found = Self.known.withLock { known in
      known.last { $0.lettering.text == text && $0.lettering.outline == outline }?.emoji
    }
    if let found { return found }
    let layout = typeface?.layout(text, wrapWidth: wrapWidth)
    let emoji = withExtendedLifetime(layout) { layout?.glyphRuns.flatMap(\.emoji) ?? [] }
    Self.known.withLock { $0 = $0.suffix(Self.mostKnown - 1) + [(self, emoji)] }
    return emoji
  }

  /// The letters that are none of `all`, and then the pictures of `emoji`.
  func parts(showing emoji: [Emoji], among all: [Emoji]) -> [Item] {
    let plain = glyphs.filter { glyph in !all.contains { $0.box.contains(glyph.box.center) } }
    let letters = with(text: text, outline: plain.flatMap(\.outline))
    return (plain.isEmpty ? [] : [Item(.lettering(letters))])
      + emoji.map { emoji in
        var picture = emoji.picture
        picture.frame = picture.frame.then(frame)
        return Item(.picture(picture))
      }
  }
}

extension GlyphRun {
  /// A pixel for each unit of the layout, which is finer than colour fonts are made.
  fileprivate var emoji: [Emoji] {
    colorGlyphs.compactMap { glyph in
      var glyph = glyph
      var extents = cairo_text_extents_t()
      cairo_scaled_font_glyph_extents(font, &glyph, 1, &extents)
      let box = Rect(
        x: glyph.x + extents.x_bearing, y: glyph.y + extents.y_bearing, width: extents.width,
        height: extents.height
      ).integral
      guard let surface = Surface(width: Int(box.width), height: Int(box.height)) else {
        return nil
      }
      let canvas = Canvas(surface)
      glyph.x -= box.minX
      glyph.y -= box.minY
      cairo_set_scaled_font(canvas.handle, font)
      cairo_show_glyphs(canvas.handle, &glyph, 1)
      var picture = surface.changingPixels { surface.picture }
      picture.frame = Affine(Transform(offset: box.origin))
      return Emoji(picture: picture)
    }
  }
}
