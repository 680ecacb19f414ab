import Document
import Ink

/// A value from 0 to 1 to drag, before it has a place.
struct Slider {
  let name: Name
  let label: Wording
  let fraction: Double
  /// For a track that shows colours.
  var colors: [Color] = []
  var tooltip: Wording?
  var isEnabled = true
  let set: (_ fraction: Double, _ isFinal: Bool) -> Void

  func widget(_ frame: Rect) -> Widget {
    var widget = Widget(
      name, .slider, label, look: .slider(fraction, colors: colors), frame: frame,
      behavior: .slide(fraction, set), tooltip: tooltip)
    widget.appearance.isEnabled = isEnabled
    return widget
  }
}
