import Ink

/// The machine's touchpads, of which one may be open. Its frames come as `Input`.
package protocol Touchpads: AnyObject {
  /// Those that are plugged in now.
  var present: [Touchpad] { get }

  /// Later gives its size in mm, or nil once the user has been told why not. The first frame follows
  /// at once. Nothing comes after `close`.
  func open(_ touchpad: Touchpad, then use: @escaping (Point?) -> Void)
  /// Takes the open one from the pointer, or gives it back. Returns whether it could.
  @discardableResult func setGrabbed(_ isGrabbed: Bool) -> Bool
  func close()
}

package struct Touchpad {
  package let name: String
  package let path: String

  package init(name: String, path: String) {
    self.name = name
    self.path = path
  }
}
