import Ink

/// Picks the one finger that writes from all that touches a touchpad.
///
/// Many touchpads cannot tell a palm from a finger, so it goes by what each does: a finger moves or
/// taps, and a palm rests. The first to move writes, from where it set off.
package struct FingerTracker: Sendable {
  /// Positions are in mm.
  package enum Event: Equatable, Sendable {
    case down(Sample)
    case move(Sample)
    case up
    /// The stroke was a palm's, and is taken back.
    case cancel
  }

  /// A touch is moving if it goes this many mm within `recentTime`. A palm creeps more slowly.
  private static let leastMove: Double = 1
  /// In ms.
  private static let recentTime: Double = 400
  /// A touch that lifts within this many ms, and has not moved, is a dot.
  private static let longestTap: Double = 300
  /// A palm's middle shifts by up to this many mm as it lands or lifts.
  private static let longestSlip: Double = 4
  /// A finger takes no more than this many ms over a stroke as short as that.
  private static let longestTick: Double = 1500

  private struct Track: Sendable {
    let id: Int
    let landing: Sample
    /// Where it was `recentTime` ago, and everywhere since.
    var trail: [Sample]
    /// The furthest that it has been from its landing.
    var reach: Double = 0
    /// It cannot write until it has lifted.
    var isIgnored = false

    var isMoving: Bool {
      trail.contains { $0.position.distance(to: trail[0].position) >= leastMove }
    }

    /// Returns the sample, if the touch is somewhere new.
    mutating func follow(to position: Point, at time: Double) -> Sample? {
      guard position != trail[trail.count - 1].position else { return nil }
      reach = max(reach, position.distance(to: landing.position))
      trail.append(Sample(position: position, time: time))
      return trail.last
    }

    mutating func forgetOldTrail(at time: Double) {
      trail.removeFirst(trail.lastIndex { $0.time < time - recentTime } ?? 0)
    }
  }

  /// In the order of landing.
  private var tracks: [Track] = []
  private var writerID: Int?

  package init() {}

  package mutating func events(for frame: TouchFrame) -> [Event] {
    let lifted = tracks.filter { track in !frame.touches.contains { $0.id == track.id } }
    let wasPalm = writer.map {
      $0.reach <= Self.longestSlip && frame.time - $0.landing.time > Self.longestTick
    }
    let tap = lifted.first { isTap($0, before: frame) }
    tracks.removeAll { track in lifted.contains { $0.id == track.id } }
    var events: [Event] = []
    // Where the finger went during a gap is unknown, so no line is drawn across it.
    if writerID != nil, writer == nil || frame.followsGap {
      writerID = nil
      events.append(wasPalm == true ? .cancel : .up)
    }
    for touch in frame.touches { events += follow(touch, in: frame) }
    if let writer, writer.reach > Self.longestSlip {
      for index in tracks.indices where tracks[index].id != writerID {
        tracks[index].isIgnored = true
      }
    } else if writer?.isMoving != true {
      let mover = tracks.first { $0.id != writerID && !$0.isIgnored && $0.isMoving }
      guard let next = mover ?? tap else { return events }
      events += dismissWriter() + [.down(next.trail[0])] + next.trail.dropFirst().map(Event.move)
      writerID = mover?.id
      if mover == nil { events.append(.up) }
    }
    return events
  }

  private var writer: Track? { tracks.first { $0.id == writerID } }

  private func isTap(_ track: Track, before frame: TouchFrame) -> Bool {
    track.id != writerID && !track.isIgnored && !frame.followsGap
      && frame.time - track.landing.time <= Self.longestTap
  }

  private mutating func follow(_ touch: TouchFrame.Touch, in frame: TouchFrame) -> [Event] {
    let here = Sample(position: touch.position, time: frame.time)
    let index = tracks.firstIndex { $0.id == touch.id } ?? tracks.count
    if index == tracks.count { tracks.append(Track(id: touch.id, landing: here, trail: [here])) }
    if frame.followsGap { tracks[index].trail = [here] }
    if touch.isPalm { tracks[index].isIgnored = true }
    let sample = tracks[index].follow(to: touch.position, at: frame.time)
    tracks[index].forgetOldTrail(at: frame.time)
    guard touch.id == writerID else { return [] }
    return touch.isPalm ? dismissWriter() : sample.map { [.move($0)] } ?? []
  }

  private mutating func dismissWriter() -> [Event] {
    guard let index = tracks.firstIndex(where: { $0.id == writerID }) else { return [] }
    tracks[index].isIgnored = true
    writerID = nil
    return [.cancel]
  }
}
