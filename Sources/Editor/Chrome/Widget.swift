import Document
import Ink

/// One rectangle of the window: how it looks and what it does. Frames are in units of layout.
package struct Widget {
  /// All that decides a widget's pixels, so that comparing two scenes finds what to repaint.
  package struct Appearance: Hashable {
    package var look: Look
    package var frame: Rect
    package var clip: Rect?
    /// Tells apart widgets that look alike in two popups.
    var layer: Int = 0
    package var isEnabled = true
    package var isSelected = false
    package var isHovered = false
    package var isPressed = false
    package var hasFocus = false
  }

  enum Behavior {
    /// The pointer reaches whatever is underneath.
    case transparent
    case inert
    case press((Editor) -> Void)
    /// A value from 0 to 1, and how to set it.
    case slide(Double, (Editor, Double) -> Void)
    case edit(TextField)
    case scroll((Editor, Double) -> Void)
    case pane(Board, Int)
  }

  /// How far a slider's track stays from each end of its frame, to leave room for the knob.
  package static let sliderInset: Double = 8

  /// The same from one scene to the next, for a widget that can be hovered or focused.
  var id: String
  package var appearance: Appearance
  var behavior: Behavior
  var tooltip: String?

  init(
    _ look: Look, _ frame: Rect, id: String = "", _ behavior: Behavior = .transparent,
    tooltip: String? = nil
  ) {
    (self.id, self.behavior, self.tooltip) = (id, behavior, tooltip)
    appearance = Appearance(look: look, frame: frame)
  }

  package var frame: Rect { appearance.frame }

  /// Whether it can be hovered, pressed and focused.
  var isControl: Bool {
    switch behavior {
    case .press, .slide, .edit: appearance.isEnabled && appearance.look != .nothing
    case .transparent, .inert, .scroll, .pane: false
    }
  }

  func sliderFraction(at point: Point) -> Double {
    ((point.x - frame.minX - Self.sliderInset) / (frame.width - 2 * Self.sliderInset)).clamped(
      to: 0...1)
  }

  func offset(by step: Point) -> Widget {
    var moved = self
    moved.appearance.frame = frame.offset(by: step)
    moved.appearance.clip = appearance.clip?.offset(by: step)
    return moved
  }
}

package enum Look: Hashable {
  package enum Surface: Hashable {
    case window, toolbar, drawer, card, scrim, tooltip, divider
    case paneBorder
    case notice(Notice.Kind)
  }

  package enum Emphasis: Hashable {
    case normal, primary, destructive
    /// Looks like a key only under the pointer.
    case flat
  }

  /// Which sides of a key touch a neighbour.
  package struct Joins: Hashable {
    package var left = false
    package var right = false
  }

  case nothing
  case surface(Surface)
  case pane(Reference<Board>, Reference<ScribbleView>)
  case label(String, TextStyle)
  case key(icon: Icon?, title: String?, Emphasis, Joins)
  /// A colour swatch or a score. Without a colour it shows a pen's width.
  case disc(Color?, radius: Double)
  /// A track of these colours, or else one that fills up.
  case slider(Double, colors: [Color])
  case field(String, caret: Int, isAllSelected: Bool)
  case row(String, detail: String, icon: Icon?)
  case preview(Reference<InkPreview>)
  /// A bar that sweeps while work goes on, and how far through a sweep it is.
  case progress(Double)
}

/// An object that is compared by identity.
package struct Reference<Object: AnyObject>: Hashable {
  package let object: Object

  init(_ object: Object) {
    self.object = object
  }

  package static func == (a: Self, b: Self) -> Bool { a.object === b.object }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(object)) }
}

/// Ink to show small.
package final class InkPreview: Sendable {
  package let items: [Item]

  init(_ items: [Item]) {
    self.items = items
  }
}
