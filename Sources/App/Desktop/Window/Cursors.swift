import CairoKit
import Editor
import Ink
import X11Kit

/// Gives the window the cursor that the editor asks for, making each only once.
@MainActor struct Cursors {
  /// The X cursor font's names for the CSS ones, for themes that lack those.
  private static let oldNames: [String: String] = [
    "default": "left_ptr", "text": "xterm", "move": "fleur", "grab": "fleur", "grabbing": "fleur",
    "nwse-resize": "bottom_right_corner", "nesw-resize": "bottom_left_corner",
    "ew-resize": "sb_h_double_arrow",
  ]

  private let window: X11Window
  private var made: [Cursor: X11Cursor] = [:]
  private var shown: Cursor?
  private var scale: Double = 1

  init(window: X11Window) {
    self.window = window
  }

  mutating func show(_ cursor: Cursor, scale: Double) {
    if scale != self.scale {
      self.scale = scale
      made = [:]
      shown = nil
    }
    guard cursor != shown else { return }
    let native = made[cursor] ?? make(cursor)
    made[cursor] = native
    shown = cursor
    window.setCursor(native)
  }

  private func make(_ cursor: Cursor) -> X11Cursor {
    switch cursor {
    case .named(let name):
      return X11Cursor(window.connection, names: [name, Self.oldNames[name] ?? name])
    case .icon(let icon, let tip):
      return drawn(icon.path, tip: tip, isSolid: true)
    case .ring(let radius):
      let center = Point(x: 1, y: 1) * (Icon.size / 2)
      return drawn(.circle(center: center, radius: radius), tip: center, isSolid: false)
    }
  }

  /// Dark lines with a white halo, which show on any background.
  private func drawn(_ path: [PathElement], tip: Point, isSolid: Bool) -> X11Cursor {
    let image = X11Image(side: Int((Icon.size * scale).rounded(.up)), units: Icon.size) { canvas in
      if isSolid { canvas.fill(path, with: .white) }
      canvas.stroke(path, with: .white, width: 3)
      canvas.stroke(path, with: .ink, width: 1.2)
    }
    return X11Cursor(window.connection, image: image, hotSpot: tip * scale)
  }
}

extension X11Image {
  /// A square picture, drawn on a grid that is `units` across.
  init(side: Int, units: Double, draw: (Canvas) -> Void) {
    let surface = Surface.sparse(width: side, height: side)
    let canvas = Canvas(surface)
    canvas.within(transform: Transform(scale: Double(side) / units)) { draw(canvas) }
    self.init(width: side, height: side, pixels: surface.picture.pixels)
  }
}
