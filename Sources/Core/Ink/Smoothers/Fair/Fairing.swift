/// Streams the calmest curve near a row of points.
///
/// ``Pacer`` turns the points into stations, `markTurns` finds their corners, and ``Batten`` lays
/// the ink along them. A station's influence fades quickly, so ink settles a fixed number behind.
struct Fairing: Sendable {
  /// How many stations settle at a time, and the most that one cubic covers.
  private static let spanLength: Int = 4
  /// A cubic is halved if it misses its middle station by this share of the spacing.
  private static let tolerance: Double = 0.04
  /// How many times the batten's reach ink waits to settle. Later stations hardly move it.
  private static let wait: Double = 5

  /// How many stations wait to settle, and how often the batten is relaxed before some do.
  private let tailLength: Int
  private let passes: Int
  private var batten: Batten
  private var pacer: Pacer?
  private var stations: [Station] = []
  /// The station where the settled ink ends, and the ink's slope there unless it is a corner.
  private var end: Int = 0
  private var slope: Point?

  init(_ temper: FairingParameters) {
    batten = Batten(temper)
    tailLength = max(Int(Self.wait * temper.reach), [Station].leg + 2)
    // Steadied ink moves further from the stations, and takes longer to come to rest.
    passes = temper.hinge > 0 ? 6 : 2
  }

  mutating func append(_ knot: Knot, time: Double, settled: inout [CurveSpan]) {
    guard var pacer else {
      self.pacer = Pacer(start: knot, time: time)
      stations = [Station(knot, time: time, spacing: 1, sample: knot.position)]
      return
    }
    guard knot.position != pacer.tip.position else { return }
    pacer.advance(to: knot, time: time) { station in
      stations.append(station)
      if stations.count - end > tailLength + Self.spanLength { settle(into: &settled) }
    }
    self.pacer = pacer
  }

  func appendTail(to spans: inout [CurveSpan]) {
    var ending = self
    ending.finish(into: &spans)
  }

  private mutating func settle(into settled: inout [CurveSpan]) {
    relax(passes: end == 0 ? 2 * passes : passes, pinsLast: false)
    trace(to: end + Self.spanLength, into: &settled)
    let spent = max(end - [Station].leg, 0)
    stations.removeFirst(spent)
    end -= spent
  }

  private mutating func finish(into spans: inout [CurveSpan]) {
    guard let pacer, let last = stations.last else { return }
    guard stations.count > 1 || pacer.tip.position != last.ink else { return }
    if pacer.progress < 0.5, stations.count > 1 { stations.removeLast() }
    stations.append(
      Station(pacer.tip, time: pacer.time, spacing: last.spacing, sample: pacer.tip.position))
    relax(passes: passes + passes / 2, pinsLast: true)
    trace(to: stations.count - 1, into: &spans)
  }

  private mutating func relax(passes: Int, pinsLast: Bool) {
    // The ink's slope at its end is fixed, so a turn next to it stays as it was judged.
    stations.markTurns(from: end + 2)
    for _ in 0..<passes { batten.relax(&stations, after: end, pinsLast: pinsLast) }
  }

  /// Draws on to station `goal`, as cubics that join smoothly except at corners.
  private mutating func trace(to goal: Int, into spans: inout [CurveSpan]) {
    while end < goal {
      let furthest = min(end + Self.spanLength, goal)
      var next = (end + 1..<furthest).first(where: isBreak) ?? furthest
      while !fits(upTo: next) { next = (end + next) / 2 }
      spans.append(CurveSpan(path: cubic(to: next), endSample: stations[next].knot.sample))
      slope = isBreak(next) ? nil : slope(arrivingAt: next)
      end = next
    }
  }

  private func isBreak(_ index: Int) -> Bool {
    stations[index].role == .corner || index == stations.count - 1
  }

  private func fits(upTo next: Int) -> Bool {
    let middle = (end + next) / 2
    guard middle > end else { return true }
    let point = cubic(to: next).point(at: Double(middle - end) / Double(next - end))
    return point.distance(to: stations[middle].ink) <= Self.tolerance * stations[middle].spacing
  }

  private func cubic(to next: Int) -> Cubic {
    let length = Double(next - end)
    return Cubic(
      from: stations[end].ink, velocity: (slope ?? slope(from: end, towards: 1)) * length,
      to: stations[next].ink, velocity: slope(arrivingAt: next) * length)
  }

  private func slope(arrivingAt index: Int) -> Point {
    if isBreak(index) { return -slope(from: index, towards: -1) }
    return (stations[index + 1].ink - stations[index - 1].ink) / 2
  }

  /// The slope at a corner or an end, from the stations on one side of it.
  private func slope(from index: Int, towards side: Int) -> Point {
    let first = stations[index + side].ink - stations[index].ink
    guard stations.indices.contains(index + 2 * side) else { return first }
    let second = stations[index + 2 * side].ink - stations[index + side].ink
    return first + (first - second) / 2
  }
}
