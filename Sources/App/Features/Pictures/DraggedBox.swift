import Document
import Editor
import Ink

/// A box that is being dragged out, on the sheet.
struct DraggedBox {
  /// A shorter drag is a click, which does nothing. In units of layout.
  private static let leastSide: Double = 3

  private let start: Point
  /// Nil while it is too small to be meant.
  private(set) var area: Rect?

  init(from press: Press, on board: ActivityContext) {
    start = board.viewport.sheetPoint(at: press.sample.position)
  }

  mutating func follow(_ samples: [Sample], on board: ActivityContext) {
    let box = Rect(start, board.viewport.sheetPoint(at: samples[samples.count - 1].position))
    area = min(box.width, box.height) >= board.viewport.sheetLength(Self.leastSide) ? box : nil
  }

  func outline(on board: ActivityContext, fill: Color? = nil) -> [Mark] {
    guard let area else { return [] }
    let corners = board.viewport.transform.apply(area).corners
    let width = 1.5 * board.viewport.displayScale
    return [Mark(path: .polygon(corners), fill: fill, stroke: Mark.accent, width: width)]
  }

  /// Its outline, with the rest of `whole` dimmed.
  func marks(dimming whole: Rect, on board: ActivityContext) -> [Mark] {
    let toPane = board.viewport.transform
    let hole = area.map { toPane.apply($0.intersection(whole)) }
    return [.dimming(toPane.apply(whole), around: hole)] + outline(on: board)
  }
}

extension Mark {
  static func dimming(_ whole: Rect, around hole: Rect? = nil) -> Mark {
    let spared: [PathElement] = hole.map { .polygon($0.corners.reversed()) } ?? []
    return Mark(path: .polygon(whole.corners) + spared, fill: .black.withOpacity(0.4))
  }
}
