extension [Disc] {
  /// The same chain of capsules, within `tolerance`, with no disc inside the one next to it.
  ///
  /// Ink that swells or shrinks faster than the pen moves has such discs, as most strokes do at an
  /// end. They add no ink, but an outline would go round each of them and back.
  func unnested(tolerance: Double) -> [Disc] {
    var kept: [Disc] = []
    kept.reserveCapacity(count)
    var hidden: Disc?
    for disc in self {
      if let last = kept.last, disc.overhang(beyond: last) <= 0 {
        hidden = disc
        continue
      }
      if let inner = hidden.take(), let last = kept.last {
        kept += inner.emerging(from: last, towards: disc, by: tolerance)
      }
      var swallowed: Disc?
      while let last = kept.last, last.overhang(beyond: disc) <= 0 { swallowed = kept.removeLast() }
      if let swallowed, let last = kept.last {
        kept += swallowed.emerging(from: disc, towards: last, by: tolerance)
      }
      kept.append(disc)
    }
    return kept
  }
}

extension Disc {
  fileprivate func overhang(beyond other: Disc) -> Double {
    center.distance(to: other.center) + radius - other.radius
  }

  /// The disc on the way to `target` that overhangs `cover` by `amount`, if there is one.
  fileprivate func emerging(from cover: Disc, towards target: Disc, by amount: Double) -> [Disc] {
    guard target.overhang(beyond: cover) > amount else { return [] }
    var inside = self
    var outside = target
    for _ in 0..<24 {
      let middle = Disc(
        center: (inside.center + outside.center) / 2, radius: (inside.radius + outside.radius) / 2)
      if middle.overhang(beyond: cover) > amount { outside = middle } else { inside = middle }
    }
    return [inside]
  }
}
