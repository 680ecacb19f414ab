import Ink

extension Item {
  /// Whether the eraser of parts can cut it. A shape with a fill or text is erased only whole.
  package var isCuttable: Bool {
    switch shared.content {
    case .stroke, .pieces: true
    case .shape(let shape): shape.fill == nil && shape.label == nil
    case .lettering, .picture, .group: false
    }
  }
}

extension Sweep {
  /// What is left of ink that the sweep touches. What cannot be cut is left whole.
  ///
  /// Translucent pieces that may cross stay one item, so that they do not darken each other.
  package func remains(of item: Item) -> [Item] {
    guard item.isCuttable else { return [item] }
    guard item.stroke?.pen.color.alpha != 255 else { return pieces(of: item) }
    let left = [item].ungrouped.flatMap { touches($0) ? pieces(of: $0) : [$0] }
    let mayCross = left.indices.contains { index in
      left[..<index].contains { $0.bounds.intersects(left[index].bounds) }
    }
    return mayCross && left[0].stroke?.pen.color.alpha != 255 ? [Item(.pieces(left))] : left
  }
}
