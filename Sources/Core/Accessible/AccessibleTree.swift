import Ink

/// The whole program as a screen reader finds it, at one moment.
package struct AccessibleTree {
  package static var root: AccessibleNode.ID { AccessibleNode.ID("Nibline", .application) }

  /// Each comes after its parent.
  package private(set) var nodes: [AccessibleNode]
  private var indices: [AccessibleNode.ID: Int] = [root: 0]

  /// A program with no window.
  package init() {
    nodes = [
      AccessibleNode(Self.root, name: "Nibline", frame: Rect(width: 0, height: 0), states: [])
    ]
  }

  package subscript(id: AccessibleNode.ID?) -> AccessibleNode? {
    id.flatMap { indices[$0] }.map { nodes[$0] }
  }

  /// A node whose id is taken, or whose parent is not here, is left out.
  package mutating func add(_ node: AccessibleNode, to parent: AccessibleNode.ID) {
    guard indices[node.id] == nil, let parentIndex = indices[parent] else { return }
    indices[node.id] = nodes.count
    nodes.append(node)
    nodes[nodes.count - 1].parent = parent
    nodes[parentIndex].children.append(node.id)
  }

  package mutating func focus(_ id: AccessibleNode.ID) {
    if let index = indices[id] { nodes[index].states.formUnion([.focusable, .focused]) }
  }

  /// The front one of a node's children that has something at `point`.
  package func child(of id: AccessibleNode.ID, at point: Point) -> AccessibleNode.ID? {
    self[id]?.children.last { id in
      guard let node = self[id], node.states.contains(.showing), node.frame.contains(point) else {
        return false
      }
      return node.role != .group || child(of: id, at: point) != nil
    }
  }
}
