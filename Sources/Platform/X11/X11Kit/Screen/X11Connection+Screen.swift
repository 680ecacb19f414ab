import CX11
import Ink

extension X11Connection {
  /// All monitors together, as they are now. It asks the server.
  package var screenBounds: Rect {
    var attributes = XWindowAttributes()
    XGetWindowAttributes(display, root, &attributes)
    return Rect(width: Double(attributes.width), height: Double(attributes.height))
  }

  package var monitorUnderPointer: Rect {
    var window: Window = 0
    var child: Window = 0
    var x: Int32 = 0
    var y: Int32 = 0
    var innerX: Int32 = 0
    var innerY: Int32 = 0
    var buttons: UInt32 = 0
    XQueryPointer(display, root, &window, &child, &x, &y, &innerX, &innerY, &buttons)
    return monitor(at: Point(x: Double(x) + 0.5, y: Double(y) + 0.5))
  }

  /// The monitor at a place, or else the first, or the whole screen if RandR knows of none.
  package func monitor(at place: Point) -> Rect {
    var count: Int32 = 0
    let list = nibline_get_monitors(display, root, &count)
    defer { XFree(list) }
    let screen = screenBounds
    let monitors = UnsafeBufferPointer(start: list, count: list == nil ? 0 : Int(count)).map {
      Rect(x: Double($0.x), y: Double($0.y), width: Double($0.width), height: Double($0.height))
        .intersection(screen)
    }.filter { !$0.isEmpty }
    return monitors.first { $0.contains(place) } ?? monitors.first ?? screen
  }

  /// Whether a window can be seen through.
  package var hasCompositor: Bool { compositor != 0 }

  var compositor: Window {
    XGetSelectionOwner(display, atoms.named(["_NET_WM_CM_S\(screen)"])[0])
  }

  /// Xwayland has had an extension of its own only since 23.1, but has always named its devices so.
  package var isXwayland: Bool {
    pointerDevices()?.contains { $0.name.hasPrefix("xwayland-") } == true
  }

  /// What a part of the screen shows. Nil if the server cannot tell, as under a Wayland desktop.
  package func screenshot(of area: Rect) -> X11Image? {
    let width = Int(area.width)
    let height = Int(area.height)
    guard !isLost,
      let image = XGetImage(
        display, root, Int32(area.minX), Int32(area.minY), UInt32(width), UInt32(height), .max,
        ZPixmap)
    else { return nil }
    defer { nibline_destroy_image(image) }
    let format = try? PixelFormat(display: display, screen: screen)
    return format.map { X11Image(width: width, height: height, pixels: $0.pixels(of: image)) }
  }
}
