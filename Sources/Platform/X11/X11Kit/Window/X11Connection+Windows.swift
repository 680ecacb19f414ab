import CX11
import Ink

extension X11Connection {
  /// The visual that has an alpha channel, if there is one.
  var alphaVisual: UnsafeMutablePointer<Visual>? {
    var found = XVisualInfo()
    return XMatchVisualInfo(display, screen, 32, TrueColor, &found) == 0 ? nil : found.visual
  }

  /// A top-level window. The window manager leaves one that `isUnmanaged` alone.
  func makeWindow(_ frame: Rect, hasAlpha: Bool = false, isUnmanaged: Bool = false) -> Window {
    // With no background the server paints nothing, so nothing flashes before the first frame.
    var attributes = XSetWindowAttributes()
    var mask = CWBitGravity | CWOverrideRedirect
    attributes.bit_gravity = NorthWestGravity
    attributes.override_redirect = isUnmanaged ? True : False
    let visual = hasAlpha ? alphaVisual : nil
    if visual != nil {
      // It cannot share these with its parent. Its background is pixel 0, which is clear.
      attributes.colormap = XCreateColormap(display, root, visual, AllocNone)
      mask |= CWColormap | CWBorderPixel | CWBackPixel
    }
    return XCreateWindow(
      display, root, Int32(frame.minX), Int32(frame.minY), UInt32(frame.width),
      UInt32(frame.height), 0, visual == nil ? Int32(CopyFromParent) : 32, UInt32(InputOutput),
      visual, UInt(mask), &attributes)
  }
}
