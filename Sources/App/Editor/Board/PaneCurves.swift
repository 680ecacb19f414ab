import Document
import Ink

/// The curves made for one pane alone, which are never saved.
///
/// After a change of source the old curves show until the new ones come, so nothing flickers.
/// A curve outlasts moving or deleting its stroke, so no edit has to go through them.
package struct PaneCurves: Sendable {
  private struct Made {
    /// What the item showed then, and how large.
    let original: SharedContent
    let tint: Color?
    let scale: Double
    let content: SharedContent
    /// The pane's `edition` when it was made. Nil for a sketch.
    let edition: Int?

    func suits(_ item: Item) -> Bool {
      original === item.shared && tint == item.tint && scale == item.transform.scale
    }
  }

  /// Nil shows each stroke as it was drawn.
  package var source: (any CurveSource)? {
    didSet {
      edition += 1
      changeCount += 1
    }
  }
  /// Grows whenever a stroke may have come to look different.
  package private(set) var changeCount: Int = 0

  private var table = ItemTable<Made>()
  private var edition: Int = 0
  private var overshoot: Double = 16

  /// How far a curve may lie outside its stroke's own box, on the sheet.
  package var margin: Double { source == nil ? 0 : overshoot }

  /// `item` with this pane's curve, if that has been made.
  package func shown(_ item: Item) -> Item {
    guard let made = made(for: item), made.edition == edition || source?.changes(item) == true
    else { return item }
    return item.showing(made.content)
  }

  package func lacks(_ item: Item) -> Bool {
    made(for: item)?.edition != edition && source?.changes(item) == true
  }

  /// A sketch shows until the true curve comes, which the pane still lacks.
  mutating func remember(_ content: SharedContent, for item: Item, isSketch: Bool = false) {
    table[item.id] = Made(
      original: item.shared, tint: item.tint, scale: item.transform.scale, content: content,
      edition: isSketch ? nil : edition)
    changeCount += 1
    let box = item.transform.apply(content.bounds)
    while !item.bounds.expanded(by: overshoot).contains(box), overshoot.isFinite { overshoot *= 2 }
  }

  private func made(for item: Item) -> Made? {
    table[item.id].flatMap { $0.suits(item) ? $0 : nil }
  }
}

extension Item {
  fileprivate func showing(_ content: SharedContent) -> Item {
    var shown = Item(sharing: content, transform: transform)
    shown.id = id
    shown.level = level
    return shown
  }
}
