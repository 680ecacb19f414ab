import Ink
import Shapes

/// A tidy figure in ink, which may be filled and may hold text.
package struct Shape: Equatable, Sendable {
  /// Text that is set about the origin, to be shown about the shape's `textCenter`.
  package struct Label: Equatable, Sendable {
    /// As it was typed, before wrapping.
    package let text: String
    /// Units to the em.
    package let size: Double
    /// Lettering for each line.
    package var lines: [Item]
    /// How far the text is turned, in radians.
    package var angle: Double

    package init(text: String, size: Double, lines: [Item], angle: Double = 0) {
      self.text = text
      self.size = size
      self.lines = lines
      self.angle = angle
    }
  }

  package var figure: ShapeFigure
  package var pen: Pen
  /// Only a closed figure shows it.
  package var fill: Color?
  package var label: Label?
  /// The number and the starting time of the stroke that it was made from, for traces.
  package var number: Int?
  package var startTime: Double = 0

  package init(_ figure: ShapeFigure, pen: Pen, fill: Color? = nil, label: Label? = nil) {
    self.figure = figure
    self.pen = pen
    self.fill = fill
    self.label = label
  }

  package var stroke: Stroke { Stroke(figure, pen: pen, number: number, startTime: startTime) }

  /// The colour of its label, or of the label that it would get.
  package var textColor: Color {
    guard case .lettering(let line) = label?.lines.first?.content else {
      return pen.color.withOpacity(1)
    }
    return line.color
  }

  /// Where the middle goes of a text that fills `box`, and has `size` units to the em.
  package func textCenter(of box: Rect, size: Double) -> Point {
    // A line of text has room above and below its letters, but none beside them.
    let room = Point(x: box.width + 0.8 * size, y: max(box.height, 1.2 * size) + 0.4 * size)
    let extent = room + Point(x: pen.nib.width, y: pen.nib.width)
    return figure.textCenter(extent: extent, angle: label?.angle ?? 0)
  }

  /// What shows, bottom first: the fill, the ink and the lines of text.
  package var parts: [Item] { fillPart + [Item(.stroke(stroke))] + labelParts }

  /// The ink, the fill and the text all in `color`. An opaque fill stays, or it would hide them.
  package func recolored(_ color: Color) -> Shape {
    var shape = self
    shape.pen.color = color.withOpacity(pen.color.opacity)
    if let fill, fill.alpha < 255 { shape.fill = color.withOpacity(fill.opacity) }
    shape.label?.lines = label?.lines.recolored(color) ?? []
    return shape
  }

  var bounds: Rect { stroke.bounds.union(labelParts.bounds) }

  /// An outline with no text is how every renderer is given an area to fill.
  private var fillPart: [Item] {
    guard let fill, figure.kind.isClosed else { return [] }
    let path = figure.path(penWidth: pen.nib.width)
    let sides = path.map {
      PathElement.curve(control1: $0.control1, control2: $0.control2, to: $0.end)
    }
    let outline = [.move(to: path[0].start)] + sides + [.close]
    return [Item(.lettering(Lettering(text: "", color: fill, outline: outline)))]
  }

  var labelParts: [Item] {
    guard let label, !label.lines.isEmpty else { return [] }
    let center = textCenter(of: label.lines.bounds, size: label.size)
    let turn = Affine(turning: label.angle, about: .zero)
    return label.lines.map { line in
      (label.angle == 0 ? line : line.applying(turn)).applying(Transform(offset: center))
    }
  }
}

extension Item {
  package var asShape: Shape? {
    if case .shape(let shape) = content { shape } else { nil }
  }

  /// A shape's figure, on the sheet.
  package var figure: ShapeFigure? { asShape?.figure.mapPoints(transform.apply) }

  /// A shape with another figure, given on the sheet. Any other item stays as it is.
  package func with(figure: ShapeFigure) -> Item {
    changingShape { $0.figure = figure.mapPoints(transform.inverse.apply) }
  }

  package func changingShape(_ change: (inout Shape) -> Void) -> Item {
    guard var shape = asShape else { return self }
    change(&shape)
    return with(.shape(shape))
  }
}
