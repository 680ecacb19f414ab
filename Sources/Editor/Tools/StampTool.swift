import Document
import Ink

extension Tool {
  /// Places `Board.stamp`. It is taken up by picking a signature, the date or a tick.
  static let stamp = Tool(title: "Place", key: nil, icon: "", cursor: .named("crosshair")) {
    board, press in
    board.showStamp(at: press.sample.position)
    return StampGesture()
  }
}

extension Board {
  /// Hangs `item` on the pointer until a click places it.
  func pickUp(_ item: Item) {
    interrupt()
    stamp = item.applying(Transform(offset: -item.bounds.center))
    tool = .stamp
    showStamp(at: hoverPosition)
  }

  func showStamp(at position: Point?) {
    floating = position.flatMap { position in
      stamp.map { Floating([$0.applying(Transform(offset: sheetPoint(at: position)))]) }
    }
  }

  /// Places the stamp, selected so that it can be moved and resized.
  func placeStamp(at center: Point) {
    guard let stamp else { return }
    select(add([stamp.applying(Transform(offset: center))]))
  }
}

private final class StampGesture: Gesture {
  func move(through samples: [Sample], on board: Board) {
    board.showStamp(at: samples.last?.position)
  }

  func finish(on board: Board) {
    if let center = board.floating?.bounds.center { board.placeStamp(at: center) }
  }
}
