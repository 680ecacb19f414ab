/// A springy strip laid along stations, as a boatbuilder fairs a line.
///
/// It minimises the squared distances to the stations plus the squared third differences. Those
/// measure change of curvature, so lines and wide arcs cost next to nothing and wobble costs much.
struct Batten: Sendable {
  /// The pull between two samples, where the straight line is only a guess; at a sample it is 1.
  private static let guessPull: Double = 0.1
  /// The pull that keeps a point where it is.
  private static let pin: Double = 1e12
  /// A station pulls twice as hard at this distance, as a share of the reach. It keeps small loops.
  private static let slack: Double = 0.45
  /// In stations: ink that curls up in less room is a small letter, and has as little as half the
  /// reach.
  private static let ampleRoom: Double = 22

  private let temper: FairingParameters
  private var system = BandSystem()

  init(_ temper: FairingParameters) {
    self.temper = temper
  }

  /// Moves the ink of the stations after `settled`. Each call refines what the last one left.
  mutating func relax(_ stations: inout [Station], after settled: Int, pinsLast: Bool) {
    // Three settled points carry position, heading and curvature across.
    let first = max(settled - 2, 0)
    let open = settled + 1..<stations.count - (pinsLast ? 1 : 0)
    let origin = stations[first].ink
    let stiffness = stiffness(for: stations)
    system.reset(count: stations.count - first)
    for index in first..<stations.count {
      let (target, weight) =
        open.contains(index) ? pull(at: index, of: stations) : (stations[index].ink, Self.pin)
      system.pull(index - first, to: target - origin, weight: weight)
      if index + 1 < stations.count { resistShrinking(at: index, of: stations, row: index - first) }
      guard index + 3 < stations.count else { continue }
      let isHinged = stations[index + 1].role == .corner || stations[index + 2].role == .corner
      system.stiffen(from: index - first, weight: stiffness * (isHinged ? temper.hinge : 1))
    }
    system.solve()
    for index in open {
      let ink = origin + system[index - first]
      let miss = ink - stations[index].knot.position
      let slack = Self.slack * max(temper.reach, 1) * stations[index].spacing
      stations[index].ink = ink
      // Half way, or the strain would swing from one call to the next.
      stations[index].strain = (stations[index].strain + 1 + miss.dot(miss) / (slack * slack)) / 2
    }
  }

  private func stiffness(for stations: [Station]) -> Double {
    let box = stations.reduce(Rect.null) { $0.union(Rect($1.knot.position, $1.knot.position)) }
    let room = Point(x: box.width, y: box.height).length / stations[0].spacing
    return pow(temper.reach * (room / Self.ampleRoom).clamped(to: 0.5...1), 6)
  }

  /// Smoothing shortens a tight turn until it is a cusp. A real batten keeps its length, and bows.
  private mutating func resistShrinking(at index: Int, of stations: [Station], row: Int) {
    let step = stations[index + 1].ink - stations[index].ink
    let least = temper.leastStep * stations[index + 1].spacing
    guard step.dot(step) < least * least else { return }
    let weight = temper.resistance * temper.reach * temper.reach
    system.tie(from: row, step: step.normalized * least, weight: weight)
  }

  private func pull(at index: Int, of stations: [Station]) -> (target: Point, weight: Double) {
    let station = stations[index]
    guard station.role == .plain else { return (station.apex, temper.apexPull) }
    var target = station.knot.position
    if index + 1 < stations.count {
      // Ink that has only slid along the stroke is no further from it.
      let way = stations[index + 1].ink - stations[index - 1].ink
      target += way * (temper.slide * way.dot(station.ink - target) / (way.dot(way) + 1e-9))
    }
    return (target, station.strain * (station.sample == nil ? Self.guessPull : 1))
  }
}
