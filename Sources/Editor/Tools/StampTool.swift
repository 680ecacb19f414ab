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

/// Something that hangs on the pointer until a click places it.
struct Stamp {
  /// The title of the key that picked it.
  let name: String
  let item: Item
  /// Whether it stays on the pointer after it is placed.
  var repeats = false
}

extension Board {
  func isHolding(_ name: String) -> Bool { tool == .stamp && stamp?.name == name }

  func pickUp(_ stamp: Stamp) {
    interrupt()
    self.stamp = stamp
    tool = .stamp
    showStamp(at: hoverPosition)
  }

  func showStamp(at position: Point?) {
    floating = position.flatMap { stampItem(centeredAt: sheetPoint(at: $0)) }.map { Floating([$0]) }
  }

  /// Places the stamp. Unless it repeats, it is selected so that it can be moved and resized.
  func placeStamp(at center: Point) {
    guard let item = stampItem(centeredAt: center) else { return }
    let added = add([item])
    if stamp?.repeats == false { select(added) }
  }

  /// On a document it is kept inside the page, where nothing of it is cut off.
  private func stampItem(centeredAt center: Point) -> Item? {
    guard let item = stamp?.item else { return nil }
    var center = center
    if let backdrop = drawing.backdrop {
      let page = backdrop.pages[backdrop.page(nearest: center)]
      let slack =
        Point(
          x: max(page.width - item.bounds.width, 0), y: max(page.height - item.bounds.height, 0))
        / 2
      let step = center - page.center
      center =
        page.center
        + Point(
          x: step.x.clamped(to: -slack.x...slack.x), y: step.y.clamped(to: -slack.y...slack.y))
    }
    return item.applying(Transform(offset: center - item.bounds.center))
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
