import Ink
import Shapes

extension Item {
  /// The item turned, stretched or mirrored on the sheet.
  ///
  /// Ink keeps its width and its round nib, and the text in a shape turns but never stretches. In
  /// a drag, apply the whole change to the item as it was, so that rounding does not add up.
  package func applying(_ map: Affine) -> Item {
    let local = Affine(transform).then(map).then(Affine(transform.inverse))
    switch content {
    case .stroke(let stroke):
      return with(.stroke(stroke.applying(local)))
    case .lettering(var lettering):
      lettering.frame = lettering.frame.then(local)
      return with(.lettering(lettering))
    case .picture(var picture):
      picture.frame = picture.frame.then(local)
      return with(.picture(picture))
    case .shape(var shape):
      shape.figure = shape.figure.mapPoints(local.apply)
      shape.label?.angle += local.turn
      return with(.shape(shape))
    case .group(let members):
      return with(.group(members.map { $0.applying(local) }))
    case .pieces(let pieces):
      return with(.pieces(pieces.map { $0.applying(local) }))
    }
  }
}

extension Stroke {
  fileprivate func applying(_ map: Affine) -> Stroke {
    var samples = samples
    for index in samples.indices { samples[index].position = map.apply(samples[index].position) }
    var segments = curve.segments
    for index in segments.indices {
      segments[index].path = segments[index].path.mapPoints(map.apply)
    }
    return Stroke(samples: samples, pen: pen, curve: Curve(segments: segments), number: number)
  }
}

extension Affine {
  /// The turn that is left when all stretching is taken out; none for a mirroring.
  fileprivate var turn: Double { determinant > 0 ? (across - down.perpendicular).angle : 0 }
}
