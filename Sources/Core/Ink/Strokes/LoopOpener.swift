/// Keeps the loops of small writing open, by giving a firm hand its width only where there is room.
///
/// The room at a point is the longest chord of any stretch of ink, a few letters' strokes long, that
/// passes through it. So a small letter is evenly thin, and a large stroke is wide to its very ends.
struct LoopOpener: Sendable {
  /// The length of a stretch, in nib widths and at most in px.
  private static let stretch: (widths: Double, most: Double) = (18, 48)
  /// The chords, as shares of that, between which the width grows from cramped to full.
  private static let rooms: (cramped: Double, ample: Double) = (0.55, 0.9)
  /// The share of the nib's width that cramped ink keeps.
  private static let crampedWidth: Double = 0.85
  /// Bound the work for a sample when the pen crawls.
  private static let mostHeld: Int = 64
  private static let marksInAStretch: Double = 16

  /// A point of the ink, with the length of ink before it.
  private struct Mark {
    var position: Point
    var along: Double
  }

  private struct Held {
    var segment: Segment
    /// The length of ink up to its end, and the most room found there so far.
    var along: Double
    var room: Double
  }

  private let stretch: Double
  private let crampedWidth: Double
  private var trail: [Mark] = []
  private var held: [Held] = []
  // The state to go back to after a tail, kept between calls so that a sample allocates nothing.
  private var savedTrail: [Mark] = []
  private var savedHeld: [Held] = []
  private var length: Double = 0
  /// The width where the released ink ends, once there is some.
  private var releasedWidth: Double?

  /// `width` is that of the ink so far, if there is any.
  init(nib: Nib, after width: Double?) {
    releasedWidth = width
    stretch = min(Self.stretch.widths * nib.width, Self.stretch.most)
    crampedWidth = Self.crampedWidth * nib.width
  }

  /// Takes the next segment, and appends those whose width is now known.
  mutating func append(_ segment: Segment, released: inout [Segment]) {
    hold(segment)
    while let first = held.first {
      let isUnchanged =
        first.room >= Self.rooms.ample * stretch
        || max(releasedWidth ?? first.segment.startWidth, first.segment.endWidth) <= crampedWidth
      guard isUnchanged || length - first.along >= stretch || held.count > Self.mostHeld else {
        break
      }
      released.append(narrowed(held.removeFirst(), sparing: 0))
    }
  }

  /// Appends the held segments and then `rest`, as they are if the stroke ends there.
  mutating func appendTail(followedBy rest: [Segment], to tail: inout [Segment]) {
    savedTrail.replaceSubrange(savedTrail.indices, with: trail)
    savedHeld.replaceSubrange(savedHeld.indices, with: held)
    let saved = (length: length, releasedWidth: releasedWidth)
    defer {
      swap(&trail, &savedTrail)
      swap(&held, &savedHeld)
      length = saved.length
      releasedWidth = saved.releasedWidth
    }
    for segment in rest { hold(segment) }
    // A dot has no loop to clog.
    let dotness =
      releasedWidth == nil && length < 2 * crampedWidth ? min(2 - length / crampedWidth, 1) : 0
    for item in held { tail.append(narrowed(item, sparing: dotness)) }
  }

  private mutating func hold(_ segment: Segment) {
    if trail.isEmpty { trail.append(Mark(position: segment.path.start, along: 0)) }
    length += segment.path.approximateLength
    while trail.count > 1, length - trail[1].along >= stretch { trail.removeFirst() }
    let end = Mark(position: segment.path.end, along: length)
    let room = stretchStart(before: end).distance(to: end.position)
    // Older segments have at least the room of newer ones.
    for index in held.indices.reversed() {
      guard held[index].room < room else { break }
      held[index].room = room
    }
    held.append(Held(segment: segment, along: length, room: room))
    if length - trail[trail.count - 1].along > stretch / Self.marksInAStretch { trail.append(end) }
  }

  private func stretchStart(before end: Mark) -> Point {
    let next = trail.count > 1 ? trail[1] : end
    let excess = end.along - stretch - trail[0].along
    guard excess > 0 else { return trail[0].position }
    return trail[0].position.interpolated(
      to: next.position, by: excess / (next.along - trail[0].along))
  }

  /// `sparing` is the least share of its extra width that the segment keeps.
  private mutating func narrowed(_ item: Held, sparing: Double) -> Segment {
    let spare = item.room - Self.rooms.cramped * stretch
    let range = (Self.rooms.ample - Self.rooms.cramped) * stretch
    let share = spare >= range ? 1 : max(spare / range, sparing)
    func narrowed(_ width: Double) -> Double { width - max(width - crampedWidth, 0) * (1 - share) }
    var segment = item.segment
    segment.startWidth = releasedWidth ?? narrowed(segment.startWidth)
    segment.endWidth = narrowed(segment.endWidth)
    releasedWidth = segment.endWidth
    return segment
  }
}
