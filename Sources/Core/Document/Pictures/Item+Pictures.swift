import Ink
import Shapes

extension Item {
  /// Underlays are stacked from this level, far below any that ink can be sent back to.
  static let underlayLevel: Int = -(1 << 40)
  /// A blackout lies right on the opened image, so that it never covers what it does not remove.
  static let blackoutLevel: Int = 2 * underlayLevel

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
    picture.map { $0.pixelBounds.corners.map($0.frame.then(Affine(transform)).apply) }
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

  /// A picture cut down to `area` of the sheet, or nil if none of it is there. The rest is gone
  /// from the result. A turned picture keeps the part of its own box that holds the area.
  package func cropped(to area: Rect) -> Item? {
    guard let picture else { return nil }
    let box = pixelBox(of: area, in: picture)
    let kept = Rect(box.origin.rounded, box.farCorner.rounded).intersection(picture.pixelBounds)
    return kept.isEmpty ? nil : with(.picture(picture.cropped(to: kept)))
  }

  /// The item with every pixel that `area` of the sheet touches made black, or nil if it has none.
  func hiding(_ area: Rect) -> Item? {
    var isTouched = false
    let hidden = mapLeaves { leaf in
      guard let picture = leaf.picture, picture.role != .blackout,
        let changed = picture.hiding(area, toSheet: picture.frame.then(Affine(leaf.transform)))
      else { return leaf }
      isTouched = true
      return leaf.with(.picture(changed))
    }
    return isTouched ? hidden : nil
  }

  private func pixelBox(of area: Rect, in picture: Picture) -> Rect {
    picture.frame.then(Affine(transform)).inverse.apply(area)
  }
}

extension Picture {
  fileprivate func cropped(to box: Rect) -> Picture {
    let columns = Int(box.minX)..<Int(box.maxX)
    let kept = (Int(box.minY)..<Int(box.maxY)).flatMap { row in
      pixels[row * width + columns.lowerBound..<row * width + columns.upperBound]
    }
    var part = Picture(width: columns.count, height: Int(box.height), pixels: kept)
    part.role = role
    part.frame = Affine(Transform(offset: box.origin)).then(frame)
    return part
  }

  fileprivate func hiding(_ area: Rect, toSheet: Affine) -> Picture? {
    let box = toSheet.inverse.apply(area).integral.intersection(pixelBounds)
    guard !box.isEmpty else { return nil }
    let pixelSize = toSheet.apply(Rect(width: 1, height: 1)).offset(by: -toSheet.offset)
    var changed = pixels
    for row in Int(box.minY)..<Int(box.maxY) {
      for column in Int(box.minX)..<Int(box.maxX) {
        let place = toSheet.apply(Point(x: Double(column), y: Double(row)))
        if pixelSize.offset(by: place).intersects(area) {
          changed[row * width + column] = Self.black
        }
      }
    }
    guard changed != pixels else { return nil }
    var hidden = Picture(width: width, height: height, pixels: changed)
    hidden.role = role
    hidden.frame = frame
    return hidden
  }
}
