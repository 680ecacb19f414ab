import Ink

/// The start of a gesture. The sample is in the pane's pixels.
struct Press {
  let sample: Sample
  let pane: Int
  let device: Pointer.Kind
  let modifiers: Modifiers
  /// 2 for the second press of a double click.
  let clicks: Int
}

/// One drag, from press to release.
protocol Gesture: AnyObject {
  /// Items that it carries. The panes leave them out meanwhile.
  var floating: Floating? { get }
  /// Takes one turn's samples, of which there is at least one.
  func move(through samples: [Sample], on board: Board)
  func finish(on board: Board)
  /// Leaves the drawing as it was before the press.
  func cancel(on board: Board)
  func marks(on board: Board) -> [Mark]
}

extension Gesture {
  var floating: Floating? { nil }
  func finish(on board: Board) {}
  func cancel(on board: Board) {}
  func marks(on board: Board) -> [Mark] { [] }
}
