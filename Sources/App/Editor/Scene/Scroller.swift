import Ink

/// How far some content has been scrolled.
package final class Scroller {
  private enum Part: String, WidgetName { case scroller }

  private var offset: Double = 0

  package init() {}

  /// The distance that is shown, for content of this height in a window of that one.
  package func offset(content: Double, window: Double) -> Double {
    offset.clamped(to: 0...max(content - window, 0)).rounded()
  }

  package func scroll(to offset: Double) { self.offset = offset }

  /// Adds a window onto taller `content`.
  package func show(
    _ content: Column, height: Double, as role: Widget.Role = .group, _ label: Wording,
    in column: inout Column
  ) {
    let strip = column.take(height)
    let extent = content.height
    let shown = offset(content: extent, window: height)
    let clip = Rect(x: -12, y: strip.minY, width: column.width + 24, height: height)
    var window = Widget(
      Part.scroller.name, role, label, frame: clip,
      behavior: .scroll { self.offset = self.offset(content: extent, window: height) + $0 },
      children: content.widgets.map { $0.offset(by: Point(x: 0, y: strip.minY - shown)) })
    window.appearance.clip = clip
    column.widgets.append(window)
    guard extent > height else { return }
    let share = height / extent
    let thumb = Rect(
      x: column.width + 6, y: strip.minY + shown * share, width: 4, height: height * share)
    column.widgets.append(.decoration(.surface(.divider), thumb.integral))
  }
}
