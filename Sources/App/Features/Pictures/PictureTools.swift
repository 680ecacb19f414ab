import CairoKit
import Document
import Editor
import Ink

extension Tool {
  /// It must never be in hand on a PDF, whose text would stay under the black.
  static let hide = Tool(
    id: "hide", title: tr("Hide"), shortcut: Shortcut("h", .shift), icon: "",
    cursor: .named("crosshair")
  ) { HideGesture(from: $1, on: $0) }

  static let crop = Tool(
    id: "crop", title: tr("Crop"), shortcut: Shortcut("c", .shift), icon: "",
    cursor: .named("crosshair")
  ) { CropGesture(from: $1, on: $0) }
}

/// A box that is being dragged out, on the sheet.
private struct DraggedBox {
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
}

/// Cuts away all that lies under a box, and blacks that out on pictures and on an opened image.
private final class HideGesture: Gesture {
  private var box: DraggedBox

  init(from press: Press, on board: ActivityContext) {
    box = DraggedBox(from: press, on: board)
  }

  func move(through samples: [Sample], on board: ActivityContext) { box.follow(samples, on: board) }

  func finish(on board: ActivityContext) {
    guard let area = box.area else { return }
    board.perform(board.drawing.edit(board.drawing.backdrop != nil ? .hideOnImage : .hide, area))
  }

  /// What is about to go can still be read.
  func marks(on board: ActivityContext) -> [Mark] {
    box.outline(on: board, fill: .black.withOpacity(0.45))
  }
}

/// Cuts a picture down to a box, and gives the pen back.
private final class CropGesture: Gesture {
  private var box: DraggedBox

  init(from press: Press, on board: ActivityContext) {
    box = DraggedBox(from: press, on: board)
  }

  func move(through samples: [Sample], on board: ActivityContext) { box.follow(samples, on: board) }

  func finish(on board: ActivityContext) {
    guard let edit = box.area.map({ board.drawing.edit(.crop, $0) }), !edit.added.isEmpty else {
      return
    }
    board.perform(edit)
    board.putToolAway()
  }

  /// What is about to go is dimmed.
  func marks(on board: ActivityContext) -> [Mark] {
    guard let area = box.area, let whole = board.drawing.pictureToCrop(to: area)?.bounds else {
      return box.outline(on: board)
    }
    let toPane = board.viewport.transform
    let hole = toPane.apply(area.intersection(whole)).corners.reversed()
    let rest: [PathElement] = .polygon(toPane.apply(whole).corners) + .polygon(Array(hole))
    return [Mark(path: rest, fill: .black.withOpacity(0.4))] + box.outline(on: board)
  }
}
