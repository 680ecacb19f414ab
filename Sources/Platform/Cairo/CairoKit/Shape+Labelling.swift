import Document
import Ink
import Shapes

extension Item {
  /// A shape with `text` centred in it and wrapped to its width, `size` units of the sheet to the
  /// em. It grows if the text needs more room. Empty text takes the label away.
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
  fileprivate mutating func setLabel(
    _ text: String, size: Double, color: Color?, isPlated: Bool? = nil
  ) {
    guard !text.allSatisfy(\.isWhitespace) else {
      label = nil
      return
    }
    let angle = label?.angle ?? figure.readingAngle
    let color = color ?? textColor
    let words = LabelWords(text, size: size, direction: Point(angle: angle))
    figure = words.fitted(figure)
    let rows = words.rows(in: figure)
    let lines = rows.filter { !$0.text.allSatisfy(\.isWhitespace) }.map { row in
      let middle = TextLayout.box(of: row.text, size: size).center
      return Item(text: row.text, size: size, color: color, at: row.box.center - middle)
    }
    let height = Double(rows.count) * size * LabelWords.lineSpacing
    let ink = lines.bounds
    let block = Rect(minX: ink.minX, minY: -height / 2, maxX: ink.maxX, maxY: height / 2)
    let isPlated = isPlated ?? (label?.lines.isPlated == true)
    label = Label(
      text: text, size: size, lines: isPlated ? lines.onPlate(around: block, size: size) : lines,
      angle: angle)
  }
}

/// The words of a label, measured once, to be wrapped in figures of several sizes.
private struct LabelWords {
  private typealias Run = (text: String, width: Double)

  static let lineSpacing: Double = 1.25

  private let paragraphs: [[Run]]
  private let space: Double
  private let size: Double
  private let direction: Point

  init(_ text: String, size: Double, direction: Point) {
    self.size = size
    self.direction = direction
    space = TextLayout.box(of: " ", size: size).width
    paragraphs = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
      $0.split(separator: " ").map {
        (String($0), TextLayout.box(of: String($0), size: size).width)
      }
    }
  }

  /// Lines of as many words as fit, and of one word at least, with their boxes about the origin.
  func rows(in figure: ShapeFigure) -> [(text: String, box: Rect)] {
    let room = room(in: figure)
    let runs = paragraphs.flatMap { words in
      var lines: [Run] = []
      for word in words {
        if let last = lines.last, last.width + space + word.width <= room {
          lines[lines.count - 1] = ("\(last.text) \(word.text)", last.width + space + word.width)
        } else {
          lines.append(word)
        }
      }
      return lines.isEmpty ? [("", 0)] : lines
    }
    let height = size * Self.lineSpacing
    return runs.enumerated().map { index, run in
      let top = (Double(index) - Double(runs.count) / 2) * height
      return (run.text, Rect(x: -run.width / 2, y: top, width: run.width, height: height))
    }
  }

  /// The figure, or the least enlargement of it that holds every word.
  func fitted(_ figure: ShapeFigure) -> ShapeFigure {
    guard figure.kind.isClosed, abs(figure.frame.determinant) > 1e-6 else { return figure }
    var wide = figure
    let longest = paragraphs.joined().map(\.width).max() ?? 0
    if longest > room(in: figure) {
      // A little more than it needs, so that rounding never breaks the word.
      let factor = (longest + 0.6 * size) / figure.textWidth(along: direction)
      wide = figure.grown(by: Point(x: factor, y: 1), along: direction)
    }
    guard !fit(in: wide) else { return wide }
    // An ellipse or a triangle that only grew higher would gain little room.
    func grown(by factor: Double) -> ShapeFigure {
      wide.grown(by: Point(x: figure.kind == .rectangle ? 1 : factor, y: factor), along: direction)
    }
    var enough: Double = 2
    while enough < 1e6, !fit(in: grown(by: enough)) { enough *= 2 }
    var tooLittle = enough / 2
    for _ in 0..<7 {
      let middle = (tooLittle + enough) / 2
      if fit(in: grown(by: middle)) { enough = middle } else { tooLittle = middle }
    }
    return grown(by: enough)
  }

  private func room(in figure: ShapeFigure) -> Double {
    figure.textWidth(along: direction) - size / 2
  }

  private func fit(in figure: ShapeFigure) -> Bool {
    let toFigure = Affine(across: direction, down: direction.perpendicular, offset: figure.center)
    return rows(in: figure).allSatisfy { row in
      row.box.expanded(by: size / 8).corners.map(toFigure.apply).allSatisfy(figure.contains)
    }
  }
}

extension TextLayout {
  fileprivate static func box(of line: String, size: Double) -> Rect {
    Transform(scale: size / Item.letteringSize).apply(
      TextLayout(line, size: Item.letteringSize).bounds)
  }
}
