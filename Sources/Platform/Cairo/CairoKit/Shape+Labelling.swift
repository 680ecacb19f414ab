import Document
import Ink
import Shapes

extension Item {
  /// A shape with `text` centred in it and wrapped to its width, `size` units of the sheet to the
  /// em. Empty text takes the label away.
  package func labelled(_ text: String, size: Double, color: Color? = nil, isPlated: Bool? = nil)
    -> Item
  {
    changingShape {
      $0.setLabel(text, size: size / transform.scale, color: color, isPlated: isPlated)
    }
  }

  /// A shape with its text wrapped afresh, for when its width has changed.
  package var relabelled: Item {
    guard let label = asShape?.label else { return self }
    return changingShape { $0.setLabel(label.text, size: label.size, color: nil) }
  }
}

extension Shape {
  private static let lineSpacing: Double = 1.25

  fileprivate mutating func setLabel(
    _ text: String, size: Double, color: Color?, isPlated: Bool? = nil
  ) {
    guard !text.allSatisfy(\.isWhitespace) else {
      label = nil
      return
    }
    let angle = label?.angle ?? figure.readingAngle
    let color = color ?? textColor
    let room = figure.textWidth(along: Point(angle: angle)) - size / 2
    func box(of line: String) -> Rect {
      Transform(scale: size / Item.letteringSize).apply(
        TextLayout(line, size: Item.letteringSize).bounds)
    }
    let rows = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      .flatMap { $0.wrapped { box(of: $0).width <= room } }
    let lines = rows.enumerated().filter { !$1.allSatisfy(\.isWhitespace) }.map { index, row in
      let y = (Double(index) - Double(rows.count - 1) / 2) * size * Self.lineSpacing
      return Item(text: row, size: size, color: color, at: Point(x: 0, y: y) - box(of: row).center)
    }
    let height = Double(rows.count) * size * Self.lineSpacing
    let ink = lines.bounds
    let block = Rect(minX: ink.minX, minY: -height / 2, maxX: ink.maxX, maxY: height / 2)
    let isPlated = isPlated ?? (label?.lines.isPlated == true)
    label = Label(
      text: text, size: size, lines: isPlated ? lines.onPlate(around: block, size: size) : lines,
      angle: angle)
  }
}

extension Substring {
  /// Lines of as many words as fit, and of one word at least.
  fileprivate func wrapped(fits: (String) -> Bool) -> [String] {
    var lines: [String] = []
    for word in split(separator: " ") {
      if let last = lines.last, fits("\(last) \(word)") {
        lines[lines.count - 1] += " \(word)"
      } else {
        lines.append(String(word))
      }
    }
    return lines.isEmpty ? [""] : lines
  }
}
