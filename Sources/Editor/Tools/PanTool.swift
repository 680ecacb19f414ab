import Ink

extension Tool {
  static let pan = Tool(
    title: "Pan", key: "g",
    icon:
      """
      M12 3 L12 21 M3 12 L21 12 M9.5 5.5 L12 3 L14.5 5.5 M9.5 18.5 L12 21 L14.5 18.5 M5.5 9.5 L3 \
      12 L5.5 14.5 M18.5 9.5 L21 12 L18.5 14.5
      """,
    cursor: .named("grab"), prominence: .none
  ) { PanGesture(position: $1.sample.position) }
}

extension Board {
  var isPanning: Bool { gesture is PanGesture }
}

private final class PanGesture: Gesture {
  private var position: Point

  init(position: Point) {
    self.position = position
  }

  func move(through samples: [Sample], on board: Board) {
    guard let last = samples.last?.position else { return }
    board.pan(by: last - position)
    position = last
  }
}
