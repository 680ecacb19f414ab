import Controls
import Document
import Ink

/// The start of a gesture. The sample is in the pane's pixels.
package struct Press {
  package let sample: Sample
  package let pane: Int
  package let device: PointerKind
  package let modifiers: Modifiers
  /// 2 for the second press of a double click.
  package let clicks: Int
}

/// An activity that lasts for one drag, from press to release.
package protocol Gesture: Activity {
  /// Items that it carries. The panes leave them out meanwhile.
  var floating: Floating? { get }

  /// Takes one turn's samples, of which there is at least one.
  func move(through samples: [Sample], on board: ActivityContext)
  func finish(on board: ActivityContext)
  /// Leaves the drawing as it was before the press.
  func cancel(on board: ActivityContext)
  func marks(on board: ActivityContext) -> [Mark]
}

extension Gesture {
  package var floating: Floating? { nil }
  package var liftedItems: [Item] { floating?.ink.items ?? [] }
  package var isDrag: Bool { true }

  package func finish(on board: ActivityContext) {}
  package func cancel(on board: ActivityContext) {}
  package func marks(on board: ActivityContext) -> [Mark] { [] }

  package func handle(_ event: ActivityEvent, on board: ActivityContext) -> Bool {
    guard case .drag(let samples) = event else { return false }
    move(through: samples, on: board)
    return true
  }

  package func end(keepingWork: Bool, on board: ActivityContext) {
    if keepingWork { finish(on: board) } else { cancel(on: board) }
  }

  package func overlay(on board: ActivityContext) -> ActivityOverlay {
    ActivityOverlay(floating: floating, marks: marks(on: board))
  }
}
