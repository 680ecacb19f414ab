import Document
import Ink
import Synchronization

/// How much some items hold, in each measure that has a limit.
///
/// Reading and saving measure by this same code, so a drawing that saves also opens.
struct Extent {
  var items: Int = 0
  var samples: Int = 0
  var segments: Int = 0
  var pictureBytes: Int = 0
  var inkLength: Double = 0

  static func += (total: inout Extent, more: Extent) {
    total.items += more.items
    total.samples += more.samples
    total.segments += more.segments
    total.pictureBytes += more.pictureBytes
    total.inkLength += more.inkLength
  }

  func check() throws(Flaw) {
    typealias Most = Limits.Saved
    if items > Most.items { throw Flaw(moreThan: Most.items, "items") }
    if samples > Most.samples { throw Flaw(moreThan: Most.samples, "samples") }
    if segments > Most.samples { throw Flaw(moreThan: Most.samples, "curve segments") }
    if pictureBytes > Limits.unpackedSize { throw .unpacksTooLarge }
    if inkLength > Most.inkLength { throw Flaw(moreThan: Int(Most.inkLength), "pixels of ink") }
  }
}

extension Extent {
  /// Measures an item, and refuses one that is out of range.
  init(of item: Item, within outer: Nesting = Nesting()) throws(Flaw) {
    let nesting = try outer.entering(item.transform)
    self.init(items: 1)
    switch item.content {
    case .stroke(let stroke):
      (samples, segments) = (stroke.samples.count, stroke.curve.segments.count)
      inkLength = try nesting.length(of: stroke.samples, pen: stroke.pen, curve: stroke.curve)
    case .lettering(let lettering): try nesting.check(lettering.outline.hull)
    case .picture(let picture):
      pictureBytes = try nesting.bytes(forPictureOf: picture.width, by: picture.height)
    case .group(let members):
      for member in members { self += try Extent(of: member, within: nesting) }
    }
  }
}

/// What a file has used of the limits so far. The threads that read it share one.
final class Allowance: Sendable {
  private let spent = Mutex(Extent())

  /// Called before the memory or the time is spent.
  func spend(_ extent: Extent) throws(Flaw) {
    try spent.withLock { total in
      total += extent
      return total
    }.check()
  }
}

/// Where an item's content lands on the sheet, and how many groups are round it.
struct Nesting {
  private var transform: Transform = .identity
  private var depth: Int = -1

  func entering(_ inner: Transform) throws(Flaw) -> Nesting {
    let next = Nesting(transform: inner.then(transform), depth: depth + 1)
    guard next.depth <= Limits.nesting else { throw .tooDeep }
    guard Limits.Saved.scale.contains(next.transform.scale) else {
      throw Flaw(
        "an item is scaled by \(next.transform.scale), beyond the limit of a million times")
    }
    try next.transform.offset.check(within: Limits.Saved.coordinate)
    return next
  }

  func check(_ box: Rect) throws(Flaw) {
    guard box != .null else { return }
    for corner in [box.origin, box.farCorner] {
      try corner.check(within: Limits.Saved.coordinate)
      try transform.apply(corner).check(within: Limits.Saved.coordinate)
    }
  }

  func bytes(forPictureOf width: Int, by height: Int) throws(Flaw) -> Int {
    guard max(width, height) <= Limits.Saved.pictureSide else {
      throw Flaw(moreThan: Limits.Saved.pictureSide, "pixels along a side of a picture")
    }
    try check(Rect(width: Double(width), height: Double(height)))
    return width * height * 4
  }

  /// How far a stroke goes, in its own pixels or the sheet's, whichever is more.
  func length(of samples: [Sample], pen: Pen, curve: Curve) throws(Flaw) -> Double {
    func check(width: Double) throws(Flaw) {
      guard width >= 0 else { throw Flaw("a width is negative or not a number") }
      try width.check(within: Limits.Saved.width, as: "width")
    }
    try check(width: pen.nib.width)
    guard (0...100).contains(pen.nib.pressureCurve) else {
      throw Flaw("a pressure curve is outside 0 to 100")
    }
    var (sampled, drawn, box) = (0.0, 0.0, Rect.null)
    var previous = samples.first?.position ?? .zero
    for sample in samples {
      try sample.position.check(within: Limits.Saved.coordinate)
      try sample.time.check(within: Limits.time, as: "time")
      sampled += previous.distance(to: sample.position)
      previous = sample.position
    }
    previous = curve.segments.first?.path.start ?? .zero
    for segment in curve.segments {
      try check(width: segment.startWidth)
      try check(width: segment.endWidth)
      box.formUnion(segment.hull)
      drawn += previous.distance(to: segment.path.start) + segment.path.approximateLength
      previous = segment.path.end
    }
    try self.check(box)
    return max(sampled, drawn) * max(transform.scale, 1)
  }
}
