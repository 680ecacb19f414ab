import Document
import Ink
import Testing

@testable import Editor

/// An editor with hands. Positions are in the pixels of one pane.
final class Desk {
  static let mouse = Pointer(kind: .mouse, device: 1)
  static let stylus = Pointer(kind: .stylus, device: 2)
  static let eraser = Pointer(kind: .eraser, device: 3)
  static let finger = Pointer(kind: .touch, device: 4, finger: 1)

  let editor: Editor
  var effects: [Effect] = []
  var time = 0.0
  var pane = 0

  init(view: [Smoothing] = [], width: Double = 1280, height: Double = 800, scale: Double = 1) {
    editor = Editor(
      preferences: Preferences(), size: Rect(width: width, height: height), scale: scale)
    editor.show(view)
    turn()
  }

  var board: Board { editor.board }
  var items: [Item] { board.drawing.items }
  var strokes: [Stroke] { items.compactMap(\.stroke) }

  func turn() {
    effects += editor.endTurn()
    _ = editor.scene
  }

  func wait(_ milliseconds: Double) {
    time += milliseconds
    editor.advance(to: time)
    turn()
  }

  func send(
    _ action: PointerInput.Action, _ x: Double, _ y: Double, by pointer: Pointer = mouse,
    pressure: Double? = nil, modifiers: Modifiers = []
  ) {
    send(
      action, at: board.panes[pane].frame.origin + Point(x: x, y: y), by: pointer,
      pressure: pressure, modifiers: modifiers)
  }

  func send(
    _ action: PointerInput.Action, at position: Point, by pointer: Pointer = mouse,
    pressure: Double? = nil, modifiers: Modifiers = []
  ) {
    time += 8
    editor.handle(
      PointerInput(
        action, by: pointer, at: Sample(position: position, time: time, pressure: pressure),
        modifiers: modifiers))
    turn()
  }

  func drag(
    _ points: (Double, Double)..., by pointer: Pointer = mouse,
    button: PointerInput.Button = .primary, pressure: Double? = nil, modifiers: Modifiers = [],
    lifting: Bool = true
  ) {
    for (index, (x, y)) in points.enumerated() {
      send(
        index == 0 ? .press(button) : .move, x, y, by: pointer, pressure: pressure,
        modifiers: modifiers)
    }
    if lifting, let (x, y) = points.last {
      send(.release(button), x, y, by: pointer, pressure: pressure.map { _ in 0 })
    }
  }

  func press(_ key: Shortcut.Key, _ modifiers: Modifiers = []) {
    editor.keyPressed(Shortcut(key, modifiers))
    turn()
  }

  func widget(_ id: String) throws -> Widget {
    try #require(
      editor.scene.widgets.last { $0.id.split(separator: "@").first == id[...] }, "no widget \(id)")
  }

  /// Clicks `across` of the way along a widget.
  func click(_ id: String, across: Double = 0.5) throws {
    let frame = try widget(id).frame
    let position = Point(x: frame.minX + frame.width * across, y: frame.center.y) * editor.scale
    send(.press(.primary), at: position)
    send(.release(.primary), at: position)
  }

  func hasInk(at x: Double, _ y: Double) -> Bool {
    let point = Point(x: x, y: y)
    return items.contains(where: Sweep(from: point, to: point, radius: 0.5).touches)
  }
}

extension Stroke {
  var positions: [[Double]] { samples.map { [$0.position.x, $0.position.y] } }
}

func isNear(_ a: Point, _ b: Point, within tolerance: Double = 0.01) -> Bool {
  a.distance(to: b) <= tolerance
}
