import Document
import Editor
import Ink

extension Tool {
  /// Sign's own tool. A mouse or a finger fills in and moves marks, and a stylus writes.
  static let fill = Tool(
    id: "fill", title: tr("Fill and place"), shortcut: Shortcut("s"),
    icon: "M6.5 4 L6.5 18 L10.2 14.6 L12.8 20.4 L15.3 19.3 L12.7 13.6 L17.8 13.3 Z",
    cursor: .named("default"), kind: .selecting, usesColor: true
  ) { board, press in
    let grip = Handles(of: board)?.grip(at: press.sample.position)
    if press.device.isPen, grip == nil {
      board.select([])
      return Tool.pen.begin(board, press)
    }
    return pressToFill(press, isOnSelection: grip != nil, on: board)
  }

  /// A mark is picked up at once, and a double click corrects a text.
  private static func pressToFill(_ press: Press, isOnSelection: Bool, on board: ActivityContext)
    -> (any Activity)?
  {
    let point = board.viewport.sheetPoint(at: press.sample.position)
    let near = board.drawing.items(in: Rect(center: point, radius: board.pickingReach))
    let item = near.picked(at: point, reach: board.pickingReach)
    if press.clicks == 2, item?.lettering != nil {
      board.select([])
      return Tool.text.begin(board, press)
    }
    if let item, !isOnSelection, !press.modifiers.contains(.shift) { board.select([item]) }
    return arrangingActivity(from: press, on: board) ?? PagePress(press, on: board)
  }
}

/// A press on a bare page. A drag selects, and a click starts a text there, since not every blank
/// can be found. With a selection, a click only drops that.
private final class PagePress: Gesture {
  private let loop: LoopGesture
  private let start: Point
  private var isClick: Bool

  init(_ press: Press, on board: ActivityContext) {
    start = press.sample.position
    isClick = board.selection.isEmpty && !press.modifiers.contains(.shift)
    loop = LoopGesture(from: press, on: board, outline: LoopGesture.box)
  }

  func move(through samples: [Sample], on board: ActivityContext) {
    let reach = 5 * board.viewport.displayScale
    isClick = isClick && samples.allSatisfy { $0.position.distance(to: start) < reach }
    loop.move(through: samples, on: board)
  }

  func finish(on board: ActivityContext) {
    let point = board.viewport.sheetPoint(at: start)
    guard isClick, board.drawing.backdrop?.pages.contains(where: { $0.contains(point) }) == true
    else {
      return loop.finish(on: board)
    }
    board.handOver(to: Typing(startingAt: point, on: board))
  }

  func marks(on board: ActivityContext) -> [Mark] { loop.marks(on: board) }
}

extension Board {
  /// Whether a click in this area of the sheet is for the field or the blank there. Other tools,
  /// marks that lie in it and the selection's handles come first. `own` is what it is filled with.
  func fillsOnClick(in area: Rect, holding own: Item? = nil) -> Bool {
    guard shownTool == .fill else { return shownTool == .text }
    let handleReach = viewport.sheetLength(36)
    return !selection.bounds.intersects(area.expanded(by: handleReach))
      && drawing.items(in: area).allSatisfy { $0.id == own?.id || !$0.lies(in: area) }
  }
}

extension Item {
  /// The loops of a signature on the line above do not count.
  func lies(in area: Rect) -> Bool {
    let shared = bounds.intersection(area)
    return shared.height > 0.5 * min(bounds.height, area.height)
      && shared.width > 0.5 * min(bounds.width, area.width)
  }
}
