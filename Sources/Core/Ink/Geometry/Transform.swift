/// A positive uniform scale, then a shift. Discs stay discs, so ink stays a union of capsules.
@usableFromInline package struct Transform: Hashable, Sendable {
  @usableFromInline package var scale: Double
  @usableFromInline package var offset: Point

  package static var identity: Transform { Transform() }

  package init(scale: Double = 1, offset: Point = .zero) {
    self.scale = scale
    self.offset = offset
  }

  /// Scales while `anchor` stays where it is.
  package init(scale: Double, about anchor: Point) {
    self.init(scale: scale, offset: anchor - anchor * scale)
  }

  /// Centres `content` in `frame`, as large as fits but scaled by no more than `maximumScale`.
  package init(fitting content: Rect, in frame: Rect, maximumScale: Double = .infinity) {
    let scale = min(frame.width / content.width, frame.height / content.height, maximumScale)
    self.init(scale: scale, offset: frame.center - content.center * scale)
  }

  package var inverse: Transform { Transform(scale: 1 / scale, offset: -offset / scale) }

  package func then(_ next: Transform) -> Transform {
    Transform(scale: scale * next.scale, offset: next.apply(offset))
  }

  @inlinable package func apply(_ point: Point) -> Point { point * scale + offset }

  @inlinable package func apply(_ rect: Rect) -> Rect {
    let near = apply(rect.origin)
    let far = apply(rect.farCorner)
    return Rect(minX: near.x, minY: near.y, maxX: far.x, maxY: far.y)
  }
}
