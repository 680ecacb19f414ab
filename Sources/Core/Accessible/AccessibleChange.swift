/// Something about one node that a screen reader must be told.
package enum AccessibleChange: Equatable {
  case childRemoved(AccessibleNode.ID, at: Int)
  case childInserted(AccessibleNode.ID, at: Int)
  case name, description, value, caret, selection
  case state(AccessibleNode.State, isOn: Bool)
  case textRemoved(String, at: Int)
  case textInserted(String, at: Int)
}

extension AccessibleTree {
  /// What has happened since `old`. The focus arrives after the rest, so that the reader finds the
  /// window as it now is, and a notification after that, so that the focus does not cut it short.
  package func changes(since old: AccessibleTree)
    -> [(node: AccessibleNode.ID, change: AccessibleChange)]
  {
    let all = nodes.flatMap { node in
      let changes = old[node.id].map(node.changes(since:)) ?? node.changesOnArrival
      return changes.map { (node: node.id, change: $0) }
    }
    func turn(_ entry: (node: AccessibleNode.ID, change: AccessibleChange)) -> Int {
      switch entry.change {
      case .childRemoved, .childInserted: 0
      case .state(.focused, isOn: true): 2
      case .state(.showing, isOn: true) where entry.node.role == .notification: 3
      default: 1
      }
    }
    return all.sorted { turn($0) < turn($1) }
  }
}

extension AccessibleNode {
  /// A reader asks for the rest.
  fileprivate var changesOnArrival: [AccessibleChange] {
    let told: [State] = role == .notification ? [.showing, .focused] : [.active, .focused]
    return told.filter(states.contains).map { .state($0, isOn: true) }
  }

  fileprivate func changes(since old: AccessibleNode) -> [AccessibleChange] {
    guard self != old else { return [] }
    var changes: [AccessibleChange] = children.difference(from: old.children).map { step in
      switch step {
      case .remove(let index, let child, _): .childRemoved(child, at: index)
      case .insert(let index, let child, _): .childInserted(child, at: index)
      }
    }
    if name != old.name { changes.append(.name) }
    if description != old.description { changes.append(.description) }
    if value != old.value { changes.append(.value) }
    for state in State.allCases where states.contains(state) != old.states.contains(state) {
      changes.append(.state(state, isOn: states.contains(state)))
    }
    guard let text, let oldText = old.text else { return changes }
    return changes + text.changes(since: oldText)
  }
}

extension AccessibleText {
  fileprivate func changes(since old: AccessibleText) -> [AccessibleChange] {
    // Where letters repeat, only the caret tells which of them came or went.
    let tail = zip(scalars[caret...].reversed(), old.scalars.reversed()).prefix { $0 == $1 }.count
    let head = zip(scalars.dropLast(tail), old.scalars.dropLast(tail)).prefix { $0 == $1 }.count
    let removed = old[head..<old.scalars.count - tail]
    let inserted = self[head..<scalars.count - tail]
    var changes: [AccessibleChange] = []
    if !removed.isEmpty { changes.append(.textRemoved(removed, at: head)) }
    if !inserted.isEmpty { changes.append(.textInserted(inserted, at: head)) }
    if caret != old.caret { changes.append(.caret) }
    let isUnselected = selection.isEmpty && old.selection.isEmpty
    if selection != old.selection, !isUnselected { changes.append(.selection) }
    return changes
  }
}
