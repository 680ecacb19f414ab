import Ink

extension Stroke {
  /// The same centre line, in ink whose nib is `width` wide.
  package func with(width: Double) -> Stroke {
    guard width != pen.nib.width else { return self }
    let ratio = width / max(pen.nib.width, 1 / Stroke.curveSteps)
    var curve = curve
    for index in curve.segments.indices {
      curve.segments[index].startWidth *= ratio
      curve.segments[index].endWidth *= ratio
    }
    var pen = pen
    pen.nib.width = width
    return Stroke(samples: samples, pen: pen, curve: curve, number: number)
  }
}

extension Item {
  /// The item with the ink of every stroke and shape as wide as `width` says. That is given each
  /// colour and the width so far, and both widths are on the sheet.
  package func changingWidths(_ width: (Color, Double) -> Double) -> Item {
    mapLeaves { leaf in
      func own(_ pen: Pen) -> Double {
        width(pen.color, pen.nib.width * leaf.transform.scale) / leaf.transform.scale
      }
      switch leaf.content {
      case .stroke(let stroke): return leaf.with(.stroke(stroke.with(width: own(stroke.pen))))
      case .shape: return leaf.changingShape { $0.pen.nib.width = own($0.pen) }
      case .pieces(let pieces):
        let changed = pieces.map { $0.applying(leaf.transform).changingWidths(width) }
        return leaf.with(.pieces(changed.map { $0.applying(leaf.transform.inverse) }))
      case .lettering, .picture, .group: return leaf
      }
    }
  }
}
