/// A springy strip laid along stations, as a boatbuilder fairs a line.
///
/// It minimises the squared distances to the stations plus the squared third differences. Those
/// measure change of curvature, so lines and wide arcs cost next to nothing and wobble costs much.
struct Batten: Sendable {
  /// The pull between two samples, where the straight line is only a guess; at a sample it is 1.
  private static let guessPull: Double = 0.1
  /// The pull at the apex of a bend or a corner.
  private static let apexPull: Double = 10
  /// The pull that keeps a point where it is.
  private static let pin: Double = 1e12
  /// A station pulls twice as hard at this distance, as a share of the reach. It keeps small loops.
  private static let slack: Double = 0.45

  /// In stations: waves shorter than 2π times this are smoothed away.
  let reach: Double
  private let stiffness: Double
  private var system = BandSystem()

  init(reach: Double) {
    self.reach = reach
    stiffness = (reach * reach * reach) * (reach * reach * reach)
  }

  /// Moves the ink of the stations after `settled`. Each call refines what the last one left.
  mutating func relax(_ stations: inout [Station], after settled: Int, pinsLast: Bool) {
    // Three settled points carry position, heading and curvature across.
    let first = max(settled - 2, 0)
    let open = settled + 1..<stations.count - (pinsLast ? 1 : 0)
    let origin = stations[first].ink
    system.reset(count: stations.count - first)
    for index in first..<stations.count {
      let (target, weight) =
        open.contains(index) ? pull(at: index, of: stations) : (stations[index].ink, Self.pin)
      system.pull(index - first, to: target - origin, weight: weight)
      guard index + 3 < stations.count else { continue }
      if stations[index + 1].role != .corner, stations[index + 2].role != .corner {
        system.stiffen(from: index - first, weight: stiffness)
      }
    }
    system.solve()
    for index in open {
      let ink = origin + system[index - first]
      let miss = ink - stations[index].knot.position
      let slack = Self.slack * max(reach, 1) * stations[index].spacing
      stations[index].ink = ink
      // Half way, or the strain would swing from one call to the next.
      stations[index].strain = (stations[index].strain + 1 + miss.dot(miss) / (slack * slack)) / 2
    }
  }

  private func pull(at index: Int, of stations: [Station]) -> (target: Point, weight: Double) {
    let station = stations[index]
    guard station.role == .plain else { return (station.apex, Self.apexPull) }
    var target = station.knot.position
    if index + 1 < stations.count {
      // Ink that has only slid along the stroke is no further from it.
      let way = stations[index + 1].ink - stations[index - 1].ink
      target += way * (0.8 * way.dot(station.ink - target) / (way.dot(way) + 1e-9))
    }
    return (target, station.strain * (station.sample == nil ? Self.guessPull : 1))
  }
}
