import Ink

/// One rectangle of the window: what it is, how it looks and what it does.
///
/// Frames are in units of layout, from the window's corner.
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

  /// What a widget is to someone who cannot see it.
  package enum Role: Sendable {
    case decoration, label, group, toolbar, panel, dialog, notice, tooltip, progress, canvas
    case button, toggle, slider, field
    /// The arrow keys go up and down a list, and left and right between lists.
    case list
    case listItem
    /// An item of a list that is chosen as soon as the focus reaches it.
    case tab
  }

  package enum Behavior {
    /// The pointer reaches whatever is underneath.
    case transparent
    case inert
    case press(() -> Void)
    /// A value from 0 to 1, and how to set it. A value is not final while it is being dragged.
    case slide(Double, (_ value: Double, _ isFinal: Bool) -> Void)
    /// Is told how far the pointer has taken it since the scene was built, or an arrow key does.
    case drag((_ step: Point) -> Void)
    /// Takes each place that is pressed or dragged over, measured from the widget's corner.
    case point((Point) -> Void)
    case edit(TextField)
    case scroll((_ distance: Double) -> Void)
    case pane(Board, index: Int)
  }

  /// How far a slider's track stays from each end of its frame, to leave room for the knob.
  package static let sliderInset: Double = 8

  /// Unique among its siblings. Decoration and plain labels have none.
  package let name: Name?
  package let role: Role
  package let label: String
  package var appearance: Appearance
  package var behavior: Behavior
  package var tooltip: String?
  package var spoken = AccessibleDetails()
  /// Whether it has the focus until the user moves that.
  package var wantsFocus = false
  /// The board that it lies on, if it does. Pans and a stylus that writes go through it to that.
  package var paper: Board?
  /// In front of it. A scene takes them out, and gives each its `parent`.
  package var children: [Widget]
  package internal(set) var id: WidgetID?
  package internal(set) var parent: WidgetID?

  package init(
    _ name: Name?, _ role: Role, _ label: Wording, look: Look = .nothing, frame: Rect,
    behavior: Behavior = .transparent, tooltip: Wording? = nil, children: [Widget] = []
  ) {
    self.name = name
    self.role = role
    self.label = label.text
    self.behavior = behavior
    self.tooltip = tooltip?.text
    self.children = children
    appearance = Appearance(look: look, frame: frame)
  }

  package static func decoration(_ look: Look, _ frame: Rect, _ behavior: Behavior = .transparent)
    -> Widget
  {
    Widget(nil, .decoration, Wording(verbatim: ""), look: look, frame: frame, behavior: behavior)
  }

  package static func label(_ wording: Wording, _ style: TextStyle = .body, in frame: Rect)
    -> Widget
  {
    Widget(nil, .label, wording, look: .label(wording.text, style), frame: frame)
  }

  package var frame: Rect { appearance.frame }

  /// Whether it can be hovered, pressed and focused.
  var isControl: Bool {
    switch behavior {
    case .press, .slide, .edit: appearance.isEnabled && appearance.look != .nothing
    case .drag: role == .button
    case .transparent, .inert, .point, .scroll, .pane: false
    }
  }

  var textField: TextField? {
    if case .edit(let field) = behavior { field } else { nil }
  }

  func activate() {
    if appearance.isEnabled, case .press(let action) = behavior { action() }
  }

  /// Takes a slider's knob, or whatever else follows the pointer, to `point`.
  func slide(to point: Point, isFinal: Bool) {
    if case .point(let follow) = behavior { follow(point - frame.origin) }
    guard case .slide(_, let set) = behavior else { return }
    let track = frame.width - 2 * Self.sliderInset
    set(((point.x - frame.minX - Self.sliderInset) / track).clamped(to: 0...1), isFinal)
  }

  package func offset(by step: Point) -> Widget {
    var moved = self
    moved.appearance.frame = frame.offset(by: step)
    moved.appearance.clip = appearance.clip?.offset(by: step)
    moved.children = children.map { $0.offset(by: step) }
    return moved
  }
}
