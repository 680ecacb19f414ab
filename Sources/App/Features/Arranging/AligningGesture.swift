import Document
import Editor
import Ink

/// Moves a few items, lining them up with their neighbours and taking their arrows along.
final class AligningGesture: Gesture {
  private static let mostItems: Int = 200
  /// In units of layout.
  private static let reach: Double = 5

  private var edit: LiveEdit
  private var guides: [Rect] = []
  private var hasMoved = false
  private let start: Point
  private let box: Rect
  private let neighbours: [Rect]

  /// Nil if there is nothing to line up with or take along. Ctrl moves freely.
  init?(from press: Press, on board: ActivityContext) {
    guard board.selection.count <= Self.mostItems else { return nil }
    let items = board.selection.items
    let ids = Set(items.map(\.id))
    // Handwriting has too many edges to be worth lining up with, and arrows are on the move.
    let others = board.drawing.items(in: board.viewport.visibleArea).filter {
      $0.stroke == nil && $0.figure?.kind.isClosed != false && !ids.contains($0.id)
    }
    let isFree = press.modifiers.contains(.control) || board.drawing.backdrop != nil
    neighbours = isFree ? [] : others.map(\.alignmentBox)
    guard !neighbours.isEmpty || items.flatMap(\.leaves).contains(where: { $0.asShape != nil })
    else { return nil }
    edit = LiveEdit(of: items, on: board)
    start = press.sample.position
    box = items.reduce(.null) { $0.union($1.alignmentBox) }
  }

  func move(through samples: [Sample], on board: ActivityContext) {
    let travel = (samples[samples.count - 1].position - start).rounded
    // A click that slips must not jump to a guide.
    hasMoved = hasMoved || travel.length > 2 * board.viewport.displayScale
    guard hasMoved else { return }
    let step = travel / board.viewport.transform.scale
    let snapping = Snapping(
      box.offset(by: step), to: neighbours, reach: board.viewport.sheetLength(Self.reach))
    guides = snapping.guides
    edit.show(on: board) { $0.applying(Transform(offset: step + snapping.shift)) }
  }

  func cancel(on board: ActivityContext) { board.abandonStep() }

  func marks(on board: ActivityContext) -> [Mark] {
    guides.map(board.viewport.transform.apply).map { guide in
      Mark(
        path: .polyline([guide.origin, guide.farCorner]), stroke: Color(hex: 0xE0457B),
        width: board.viewport.displayScale)
    }
  }
}

extension Item {
  /// Shapes line up by their centre lines, whatever their pens.
  fileprivate var alignmentBox: Rect {
    asShape.map { bounds.expanded(by: -$0.pen.nib.width * transform.scale / 2) } ?? bounds
  }
}
