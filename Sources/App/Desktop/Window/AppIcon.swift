import CairoKit
import Document
import Editor
import Ink
import X11Kit

/// The window's icon: a plain version of the one in Resources, for desktops that ask the window.
enum AppIcon {
  private static let tile: Icon = "R8 8 112 112 24"
  private static let ink: Icon =
    "M19 90 C38 96 56 76 53 62 C50 48 34 54 35 68 C34 102 60 112 71.5 89.5"
  private static let nib: Icon =
    """
    M71.6 88.9 C73.6 75.9 73.5 62.9 69.5 51.5 C76.3 47.0 80.9 41.5 84.5 34.6 L103.3 42.9 C100.6 \
    50.3 99.6 57.4 100.8 65.4 C89.6 70.1 79.9 78.7 71.6 88.9 Z
    """
  private static let slit: Icon = "M73.6 84.4 L84.0 61.1 O85.6 57.6 2.5"
  private static let collar: Icon = "M88.7 28.9 L104.8 36.1"

  static var images: [X11Image] {
    [32, 64].map { side in
      X11Image(side: side, units: 128) { canvas in
        let blues = [Color(hex: 0x3D6FE0), Color(hex: 0x21409F)]
        canvas.fill(tile.path, with: .gradient(blues, from: .zero, to: Point(x: 0, y: 128)))
        canvas.stroke(ink.path, with: .white, width: 5)
        canvas.fill(nib.path, with: Color(hex: 0xFFCB57))
        canvas.stroke(slit.path, with: blues[1], width: 3)
        canvas.stroke(collar.path, with: .white, width: 9)
      }
    }
  }
}
