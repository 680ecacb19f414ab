import Document
import Ink
import POSIXKit
import Shapes

/// What the limits need to know of some content, so that checking each use of it takes one step.
///
/// Reading and writing measure by this same code, so whatever is written can be read.
struct ContentSize: Sendable {
  private(set) var extent = Extent()
  /// Holds every point that drawing it may touch.
  private var box: Rect = .null
  /// The least and the greatest scale of anything in it.
  private var scales: ClosedRange<Double> = 1...1
  /// How many groups are round its innermost part.
  private var depth: Int = 0

  /// The size of an empty group.
  init() {}

  init(samples: [Sample], pen: Pen, curve: Curve) throws(FormatError) {
    try pen.check()
    var sampled: Double = 0
    var previous = samples.first?.position ?? .zero
    for sample in samples {
      try sample.position.check(within: Limits.Saved.coordinate)
      try sample.time.check(within: Limits.time, as: localized("time"))
      sampled += previous.distance(to: sample.position)
      previous = sample.position
    }
    var drawn: Double = 0
    previous = curve.segments.first?.path.start ?? .zero
    for segment in curve.segments {
      try check(width: segment.startWidth)
      try check(width: segment.endWidth)
      box.formUnion(segment.hull)
      drawn += previous.distance(to: segment.path.start) + segment.path.approximateLength
      previous = segment.path.end
    }
    try box.check()
    guard !drawn.isNaN, curve.segments.isEmpty || !samples.isEmpty else { throw ByteReader.damaged }
    try extent.add(
      Extent(samples: samples.count, segments: curve.segments.count, inkLength: max(sampled, drawn))
    )
  }

  init(_ lettering: Lettering) throws(FormatError) {
    for element in lettering.outline {
      for point in element.points { try point.check(within: Limits.Saved.coordinate) }
    }
    try lettering.wrapWidth?.check(within: Limits.Saved.coordinate, as: localized("wrapping width"))
    box = lettering.outline.hull
    try extent.add(Extent(segments: lettering.outline.count))
    try place(through: lettering.frame)
  }

  /// `text` is the size of the lines of its label, as a group.
  init(_ shape: Shape, around text: ContentSize) throws(FormatError) {
    try shape.pen.check()
    for point in shape.figure.points { try point.check(within: Limits.Saved.coordinate) }
    let stroke = shape.stroke
    try self.init(samples: stroke.samples, pen: stroke.pen, curve: stroke.curve)
    guard let label = shape.label else { return }
    guard label.size > 0, label.size.isFinite else { throw ByteReader.damaged }
    var turned = text
    try turned.place(through: Affine(turning: label.angle, about: .zero))
    try add(turned, at: Transform(offset: shape.figure.center))
  }

  /// Turns or stretches what has been measured. A map that flattens it is refused.
  mutating func place(through frame: Affine) throws(FormatError) {
    guard frame != .identity else { return }
    for point in [frame.across, frame.down, frame.offset] {
      try point.check(within: Limits.Saved.coordinate)
    }
    try check(scale: abs(frame.determinant) / max(frame.across.length, frame.down.length))
    if box != .null { box = frame.apply(box) }
    try box.check()
  }

  init(pictureOf width: Int, by height: Int) throws(FormatError) {
    guard max(width, height) <= Limits.Saved.pictureSide else {
      throw FormatError(
        moreThan: Limits.Saved.pictureSide,
        localized("pixels along a side of a picture", context: "limit"))
    }
    box = Rect(width: Double(width), height: Double(height))
    try extent.add(Extent(pixels: width * height, pictureBytes: 4 * width * height))
  }

  /// A picture whose pixels are stored already.
  init(reusing picture: Picture) throws(FormatError) {
    try self.init(pictureOf: picture.width, by: picture.height)
    extent.pictureBytes = 0
    try place(through: picture.frame)
  }

  /// The size of a piece of the stroke that has this size.
  func cut(to piece: Stroke) throws(FormatError) -> ContentSize {
    try piece.pen.check()
    var size = self
    size.extent.inkLength *= Double(piece.segmentCount) / Double(extent.segments)
    size.extent.samples = min(piece.sampleCount, extent.samples)
    size.extent.segments = piece.segmentCount
    return size
  }

  /// Takes one more member into a group.
  mutating func add(_ member: ContentSize, at transform: Transform) throws(FormatError) {
    guard member.depth < Limits.nesting else { throw .tooDeep }
    guard transform.scale > 0, transform.scale.isFinite, transform.offset.isFinite else {
      throw ByteReader.damaged
    }
    depth = max(depth, member.depth + 1)
    box.formUnion(transform.apply(member.box))
    let least = min(scales.lowerBound, member.scales.lowerBound * transform.scale)
    scales = least...max(scales.upperBound, member.scales.upperBound * transform.scale)
    try extent.add(member.extent(scaledBy: transform.scale))
  }

  /// What an item with this content adds to a drawing. One that is out of range is refused.
  func extent(placedBy transform: Transform) throws(FormatError) -> Extent {
    try check(scale: scales.lowerBound * transform.scale)
    try check(scale: scales.upperBound * transform.scale)
    try transform.offset.check(within: Limits.Saved.coordinate)
    if box != .null { try transform.apply(box).check() }
    let placed = extent(scaledBy: transform.scale)
    try placed.check()
    return placed
  }

  /// Ink is as long as it is in its own pixels or the sheet's, whichever is more.
  private func extent(scaledBy scale: Double) -> Extent {
    var placed = extent
    placed.items += 1
    placed.inkLength *= max(scale, 1)
    placed.pictureBytes = 0
    return placed
  }
}

private func check(scale: Double) throws(FormatError) {
  guard Limits.Saved.scale.contains(scale) else {
    throw FormatError(
      localized("an item is scaled by \(scale), beyond the limit of a million times"))
  }
}

private func check(width: Double) throws(FormatError) {
  guard width >= 0 else { throw FormatError(localized("a width is negative or not a number")) }
  try width.check(within: Limits.Saved.width, as: localized("width"))
}

extension Pen {
  fileprivate func check() throws(FormatError) {
    try Formats.check(width: nib.width)
    guard (0...100).contains(nib.pressureCurve) else {
      throw FormatError(localized("a pressure curve is outside 0 to 100"))
    }
  }
}

extension Rect {
  /// Refuses a box that reaches beyond the sheet.
  func check() throws(FormatError) {
    guard self != .null else { return }
    try origin.check(within: Limits.Saved.coordinate)
    try farCorner.check(within: Limits.Saved.coordinate)
  }
}
