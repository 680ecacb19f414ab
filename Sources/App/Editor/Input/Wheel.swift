import Controls
import Glibc
import Ink

/// Gives a wheel's notches and a touchpad's pinches to whatever lies under the pointer.
struct Wheel {
  /// How far one notch scrolls, in units of layout, and how much it zooms.
  private static let distance: Double = 56
  private static let zoom: Double = 1.2

  let scene: Scene
  let position: Point

  func scroll(by notches: Point, modifiers: Modifiers) {
    let step = modifiers.contains(.shift) ? Point(x: notches.y, y: notches.x) : notches
    if case .scroll(let scroll) = scene.scrollTarget(atPixel: position)?.behavior {
      scroll(step.y * Self.distance)
    } else if modifiers.contains(.control) {
      pinch(by: pow(Self.zoom, -notches.y), step: .zero)
    } else {
      pinch(by: 1, step: step * (-Self.distance * scene.scale))
    }
  }

  func pinch(by factor: Double, step: Point) {
    guard case .pane(let board, let index) = scene.scrollTarget(atPixel: position)?.behavior else {
      return
    }
    board.viewport.zoom(by: factor, about: position - board.panes[index].frame.origin)
    board.viewport.pan(by: step)
  }
}
