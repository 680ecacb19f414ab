import CairoKit
import Document

extension Item {
  /// The mark with its letters as mere shapes, which no reader takes for text.
  var outlined: Item {
    let leaves = [self].coats.flatMap { $0.emojiParts ?? [$0] }.map { leaf in
      leaf.lettering.map { leaf.with(.lettering($0.with(text: "", outline: $0.outline))) } ?? leaf
    }
    return Item(.group(leaves))
  }

  /// Whether the page shows through some of its strokes or letters.
  var isTranslucent: Bool {
    [self].ungrouped.contains { ($0.stroke?.pen.color ?? $0.lettering?.color)?.alpha ?? 255 < 255 }
  }

  /// The mark in the solid colours that it has on white paper.
  var flattenedOnWhite: Item {
    func solid(_ color: Color) -> Color {
      Color.white.mixed(with: color.withOpacity(1), by: color.opacity)
    }
    let leaves = [self].ungrouped.map { leaf in
      var flat = leaf
      if var lettering = leaf.lettering {
        lettering.color = solid(lettering.color)
        flat.content = .lettering(lettering)
      }
      return flat.mapStrokes { stroke in
        var stroke = stroke
        stroke.pen.color = solid(stroke.pen.color)
        return stroke
      }
    }
    return Item(.group(leaves))
  }
}
