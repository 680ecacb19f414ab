import Accessible
import CATK
import Ink

/// The node that one of ATK's calls is about.
@MainActor struct Subject {
  let bridge: ATKBridge
  let node: AccessibleNode

  /// Nil for an object whose node has gone.
  init?(_ object: UnsafeMutableRawPointer?) {
    guard let bridge = ATKBridge.shared, let node = bridge.node(of: object) else { return nil }
    self.bridge = bridge
    self.node = node
  }

  /// An object as one of its interfaces.
  init?(_ object: OpaquePointer?) { self.init(UnsafeMutableRawPointer(object)) }

  var text: AccessibleText { node.text ?? AccessibleText("") }

  /// Returns C's true or false.
  @discardableResult func ask(_ request: AccessibleRequest) -> Int32 {
    bridge.perform(request, node.id) ? 1 : 0
  }

  /// A new reference to another node's object.
  func reference(to id: AccessibleNode.ID?) -> ATKBridge.Object? {
    guard let object = id.flatMap({ bridge.objects[$0] }) else { return nil }
    g_object_ref(object)
    return object
  }

  /// The window's corner, in one of ATK's systems of coordinates.
  func windowCorner(from origin: AtkCoordType) -> Point {
    switch origin {
    case ATK_XY_SCREEN: bridge.windowOrigin()
    case ATK_XY_PARENT: -(bridge.tree[node.parent]?.frame.origin ?? .zero)
    default: .zero
    }
  }

  /// Writes an area of the window to ATK's x, y, width and height.
  func report(_ area: Rect, from origin: AtkCoordType, to outputs: UnsafeMutablePointer<Int32>?...)
  {
    let box = area.offset(by: windowCorner(from: origin)).integral
    for (output, number) in zip(outputs, [box.minX, box.minY, box.width, box.height]) {
      output?.pointee = Int32(exactly: number) ?? -1
    }
  }
}
