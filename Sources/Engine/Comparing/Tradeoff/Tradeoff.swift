import Ink
import Lab
import POSIXKit

/// What one smoother pays in distance for its calm. In each point, x is distance and y roughness.
package struct Tradeoff: Sendable {
  package let contender: Contender
  /// As the smoother is set.
  package let own: Point
  /// From its faintest strength to its strongest. Empty if it has none.
  package let curve: [Point]
}

extension Scoreboard {
  /// One for each entry that has both figures.
  package func tradeoffs(progress: Progress) throws(Cancelled) -> [Tradeoff] {
    try entries.indices.map { index throws(Cancelled) -> Tradeoff? in
      let entry = entries[index]
      guard let own = entry.figures.place else { return nil }
      let steps = try study.figures(
        ofFinishedInk: entry.contender.smoothing?.strengths ?? [], usingTruth: false,
        progress: progress.part(index, of: entries.count))
      return Tradeoff(contender: entry.contender, own: own, curve: steps.compactMap(\.place))
    }.compactMap { $0 }
  }
}

extension Figures {
  fileprivate var place: Point? {
    guard let distance = self[.distance], let roughness = self[.roughness] else { return nil }
    let place = Point(x: distance, y: roughness)
    return place.isFinite ? place : nil
  }
}
