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
    guard let area = box.area else { return }
    let cropsImage = board.isOnImage && board.drawing.pictureToCrop(to: area) == nil
    let edit =
      cropsImage ? board.drawing.edit(croppingImageTo: area) : board.drawing.edit(.crop, area)
    guard !edit.isEmpty else { return }
    board.perform(edit)
    board.putToolAway()
  }

  /// What is about to go is dimmed.
  func marks(on board: ActivityContext) -> [Mark] {
    let image = board.isOnImage ? board.drawing.shownDocument : nil
    guard let area = box.area, let whole = board.drawing.pictureToCrop(to: area)?.bounds ?? image
    else { return box.outline(on: board) }
    return box.marks(dimming: whole, on: board)
  }
}
