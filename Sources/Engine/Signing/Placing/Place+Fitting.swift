import CairoKit
import Document
import Ink
import Rendering

extension Place {
  /// In points: as large as a hand signs when it has room, and the least height that still reads.
  static let naturalSize: Rect = Rect(width: 170, height: 38)
  private static let naturalInitials: Rect = Rect(width: 50, height: 22)
  private static let leastHeight: Double = 11
  /// A line stays this wide, in points, however far the signature shrinks, unless loops would clog.
  private static let leastPenWidth: Double = 0.8
  private static let margin: Double = 1
  private static let indent: Double = 4
  private static let textSizes: ClosedRange<Double> = 4...11

  /// `ink` as one mark, measured from the top left of the page: standing on the line or inside the
  /// box, at a natural size or else `width` wide.
  package func fit(_ ink: [Item], width: Double? = nil) -> Item {
    let mark = shrink(ink, width: width)
    let least = min(Self.leastPenWidth * unit, mark.bounds.height / 18) / mark.transform.scale
    // A light or a quick hand draws far under its nib's width, so the line itself is measured.
    let drawn = ink.drawnShareOfNib
    return shrink(ink.map { $0.changingWidths { max($1, least / drawn) } }, width: width)
  }

  private func shrink(_ ink: [Item], width: Double?) -> Item {
    let bounds = ink.bounds
    let natural = kind == .initials ? Self.naturalInitials : Self.naturalSize
    let margin = Self.margin * unit
    let indent = min(Self.indent * unit, box.width / 10)
    let above = box.height - margin
    let under = line.map { max($0.depth - margin, 0) } ?? -margin
    let ascent = line == nil ? bounds.height : ink.baseline - bounds.minY

    let widest = min(natural.width * unit, box.width - 2 * indent)
    let tallest = min(natural.height * unit, above + under, above * bounds.height / ascent)
    let height = max(tallest, Self.leastHeight * unit)
    let scale = (width ?? min(widest, height * bounds.width / bounds.height)) / bounds.width

    let left = box.minX + min(indent, max(box.width - bounds.width * scale, 0) / 2)
    var top = box.center.y - bounds.height * scale / 2
    if let line {
      let floor = box.maxY + line.slope * (left + bounds.width * scale / 2 - box.center.x)
      // Loops that would run into the print under the line lift the whole signature.
      top = min(floor - ascent * scale, floor + under - bounds.height * scale)
    }
    let offset = Point(x: left, y: top) - bounds.origin * scale
    return Item(.group(ink), transform: Transform(scale: scale, offset: offset))
  }

  /// One line of text, measured from the top left of the page, made smaller if it is too long.
  package func fit(text: String, color: Color) -> Item {
    let layout = TextLayout(text, size: Item.letteringSize)
    let indent = min(Self.indent * unit, box.width / 20)
    let fitting = (box.width - 2 * indent) / max(layout.bounds.width, 1) * Item.letteringSize
    let size = (min(fitting, box.height * 0.9) / unit).clamped(to: Self.textSizes) * unit
    let left = box.minX + indent
    // Capitals are some 0.72 of the size.
    let baseline =
      line.map { box.maxY + $0.slope * (left - box.center.x) - size / 5 }
      ?? box.center.y + 0.36 * size
    let top = baseline - layout.baseline * size / Item.letteringSize
    return Item(text: text, size: size, color: color, at: Point(x: left, y: top))
  }
}

extension [Item] {
  /// How wide its strokes are on average, as a share of their nibs' width.
  fileprivate var drawnShareOfNib: Double {
    var length: Double = 0
    var area: Double = 0
    for stroke in flatMap(\.leaves).compactMap(\.stroke) where stroke.pen.nib.width > 0 {
      for segment in stroke.curve.segments {
        let chord = segment.path.start.distance(to: segment.path.end)
        length += chord
        area += chord * (segment.startWidth + segment.endWidth) / 2 / stroke.pen.nib.width
      }
    }
    return area > 0 ? Swift.min(area / length, 1) : 1
  }

  /// The height that writing stands on. Most of its columns end there or above it, and only the
  /// few with a descender reach further.
  fileprivate var baseline: Double {
    let side: Double = 160
    let bounds = bounds
    let scale = side / Swift.max(bounds.width, bounds.height)
    guard scale.isFinite, let surface = Surface(width: Int(side), height: Int(side))
    else { return bounds.maxY }
    surface.draw(
      self, transform: Transform(scale: scale, offset: -bounds.origin * scale), clip: surface.bounds
    )
    let picture = surface.picture
    let bottoms = (0..<picture.width).compactMap { column in
      (0..<picture.height).last { picture.pixels[$0 * picture.width + column].alpha > 16 }
    }.sorted()
    guard !bottoms.isEmpty else { return bounds.maxY }
    let found = bounds.minY + Double(bottoms[bottoms.count * 7 / 10] + 1) / scale
    return found.clamped(to: bounds.center.y...bounds.maxY)
  }
}
