import Controls
import Ink
import Touch

/// Everything that the user can do to the window. Places and sizes are in its pixels.
package enum Input {
  case pointer(PointerInput)
  /// The pointer came into the window, or with nil left it.
  case crossing(Point?)
  /// Notches of a wheel, positive for down and right.
  case scroll(Point, at: Point, Modifiers)
  /// Two fingers on a touchpad spread by `factor` and moved by `step`.
  case pinch(factor: Double, step: Point, at: Point)
  case deviceRemoved(Int)
  /// From the touchpad that `TouchpadMode` has opened.
  case touchpad(TouchFrame)
  case touchpadLost
  /// What the key types comes separately, as `text`.
  case keyDown(Shortcut)
  case keyUp(Key)
  case text(String)
  case focusGained
  case focusLost
  /// The window's size, and the pixels in one unit of layout.
  case resized(Rect, scale: Double)
  /// What the desktop asks for: text that many times as large, and that nothing slides.
  case desktopSettings(textScale: Double, reducesMotion: Bool)
}
