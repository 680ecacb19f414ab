import Ink
import Shapes

extension Item {
  /// Underlays are stacked from this level, far below any that ink can be sent back to.
  static let underlayLevel: Int = -(1 << 40)
  /// A blackout lies right on the opened image, so that it never covers what it does not remove.
  package static let blackoutLevel: Int = 2 * underlayLevel

  /// A picture to draw on, at its own pixel size. A drawing puts it under all ink.
  package init(underlay picture: Picture, centeredAt center: Point) {
    var picture = picture
    picture.role = .underlay
    // On whole pixels it stays sharp.
    self.init(
      .picture(picture), transform: Transform(offset: (center - picture.pixelBounds.center).rounded)
    )
  }

  package init(blackoutOf box: Rect) {
    var picture = Picture(width: 1, height: 1, pixels: [Picture.black])
    picture.role = .blackout
    picture.frame = Affine(across: Point(x: box.width, y: 0), down: Point(x: 0, y: box.height))
    self.init(.picture(picture), transform: Transform(offset: box.origin))
  }

  package var picture: Picture? {
    if case .picture(let picture) = content { picture } else { nil }
  }

  /// The corners of a picture, on the sheet.
  package var pictureCorners: [Point]? {
    pixelsToSheet.flatMap { picture?.pixelBounds.corners.map($0.apply) }
  }

  /// Whether an eraser may take it. Pictures to draw on, and blackouts, go only when deleted.
  package var isErasable: Bool { !holds(.underlay) && !holds(.blackout) }

  /// Whether this is a picture of that role, or a group with one in it.
  package func holds(_ role: Picture.Role) -> Bool {
    switch shared.content {
    case .picture(let picture): picture.role == role
    case .group(let members): members.contains { $0.holds(role) }
    default: false
    }
  }

  /// From a picture's pixels to the sheet.
  package var pixelsToSheet: Affine? { picture?.frame.then(Affine(transform)) }
}
