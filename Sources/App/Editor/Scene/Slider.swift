import Document
import Ink

/// A value from 0 to 1 to drag, before it has a place.
package struct Slider {
  package let name: Name
  package let label: Wording
  package let fraction: Double
  /// For a track that shows colours.
  package var colors: [Color] = []
  package var tooltip: Wording?
  package var isEnabled = true
  package let set: (_ fraction: Double, _ isFinal: Bool) -> Void

  package init(
    name: Name, label: Wording, fraction: Double, colors: [Color] = [], tooltip: Wording? = nil,
    isEnabled: Bool = true, set: @escaping (_ fraction: Double, _ isFinal: Bool) -> Void
  ) {
    self.name = name
    self.label = label
    self.fraction = fraction
    self.colors = colors
    self.tooltip = tooltip
    self.isEnabled = isEnabled
    self.set = set
  }

  package func widget(_ frame: Rect) -> Widget {
    var widget = Widget(
      name, .slider, label, look: .slider(fraction, colors: colors), frame: frame,
      behavior: .slide(fraction, set), tooltip: tooltip)
    widget.appearance.isEnabled = isEnabled
    return widget
  }
}
