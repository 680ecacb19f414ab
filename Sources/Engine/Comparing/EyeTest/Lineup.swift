import Document
import Glibc
import Ink
import Lab
import POSIXKit

/// The candidates of an eye test, each with its ink for the same strokes.
package struct Lineup: Sendable {
  package struct Candidate: Sendable {
    package let contender: Contender
    package let ink: [Item]
    /// The centre line of each stroke, on the sheet.
    fileprivate let lines: [Polyline]
    fileprivate let points: [[Point]]
    fileprivate let roughness: Double
  }

  /// Inks that differ by less, in px, look the same even under the loupe.
  private static let leastDifference: Double = 0.02
  /// In px: the gap that is as plain to see as one ink being e times as rough as another.
  private static let weightOfRoughness: Double = 0.5

  package private(set) var candidates: [Candidate] = []
  /// The external smoothers that could not take part.
  package private(set) var failures: [ExternalFailure] = []

  /// All of `contenders`, in their order.
  package init(of contenders: [Contender], on study: Study, progress: Progress) throws {
    for (index, contender) in contenders.enumerated() {
      do {
        let ink = try contender.ink(
          for: study, progress: progress.part(index, of: contenders.count))
        candidates.append(Candidate(contender, ink: ink))
      } catch let failure as ExternalFailure {
        failures.append(failure)
      }
    }
  }

  /// Those that are `certain` to take part, and then whichever of `others` differs most from all
  /// that are in, until there are enough. Any whose ink looks like another's stays out.
  package init(
    of certain: [Contender], and others: [Contender], on study: Study, progress: Progress
  )
    throws
  {
    var seen: Set<Contender> = []
    let distinct = (certain + others).filter { seen.insert($0).inserted }
    try self.init(of: distinct, on: study, progress: progress.part(0...0.7))
    var waiting = exchange(&candidates, with: []).map { (candidate: $0, gap: Double.infinity) }
    while candidates.count < Tournament.mostCandidates {
      try progress.reach(7 + candidates.count, of: 7 + Tournament.mostCandidates)
      guard
        let next = waiting.firstIndex(where: { certain.contains($0.candidate.contender) })
          ?? waiting.indices.max(by: { waiting[$0].gap < waiting[$1].gap }),
        waiting[next].gap > Self.leastDifference
          || certain.contains(waiting[next].candidate.contender)
      else { break }
      let chosen = waiting.remove(at: next).candidate
      candidates.append(chosen)
      waiting = parallelMap(waiting) { ($0.candidate, min($0.gap, Self.gap(chosen, $0.candidate))) }
    }
  }

  /// The box round all the inks, so that each is shown at one size and place.
  package var bounds: Rect { candidates.reduce(.null) { $0.union($1.ink.bounds) } }

  /// Points along the first candidate's ink, in the order of writing. There is at least one.
  package var route: [Point] { candidates[0].points.flatMap { $0 } }

  /// Where on the sheet the two inks are furthest apart. It does not depend on their sides.
  package func plainestDifference(in pairing: Pairing) -> Point {
    let first = candidates[min(pairing.left, pairing.right)]
    let second = candidates[max(pairing.left, pairing.right)]
    let gaps = Self.gaps(from: first, to: second) + Self.gaps(from: second, to: first)
    return gaps.max { $0.squared < $1.squared }?.point ?? bounds.center
  }

  private static func gap(_ first: Candidate, _ second: Candidate) -> Double {
    let squares = (gaps(from: first, to: second) + gaps(from: second, to: first)).map(\.squared)
    let apart = (squares.reduce(0, +) / Double(max(squares.count, 1))).squareRoot()
    return hypot(apart, weightOfRoughness * log((first.roughness + 1) / (second.roughness + 1)))
  }

  private static func gaps(from first: Candidate, to second: Candidate)
    -> [(point: Point, squared: Double)]
  {
    zip(first.points, second.lines).flatMap { Array(zip($0, $1.squaredDistances(to: $0))) }
  }
}

extension Lineup.Candidate {
  /// Bounds the work for a long scribble.
  private static let mostPoints: Double = 2000

  fileprivate init(_ contender: Contender, ink: [Item]) {
    let paths = ink.map { item in
      item.stroke?.curve.flattened(tolerance: 0.02).map { item.transform.apply($0.center) } ?? []
    }
    let length = paths.reduce(0) { sum, path in
      zip(path, path.dropFirst()).reduce(sum) { $0 + $1.0.distance(to: $1.1) }
    }
    self.contender = contender
    self.ink = ink
    lines = paths.compactMap(Polyline.init)
    points = lines.map { $0.points(every: max(length / Self.mostPoints, 1)) }
    let bends = lines.flatMap(\.changesOfTurn)
    roughness = bends.reduce(0, +) / Double(max(bends.count, 1))
  }
}
