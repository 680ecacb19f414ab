import Accessible
import Ink

/// Describes a scene to screen readers. It changes nothing.
struct AccessibleTreeBuilder {
  /// For a label, which has no name: its place among its parent's children.
  private struct Position: Hashable {
    let parent: AccessibleNode.ID
    let index: Int
  }

  private static var windowID: AccessibleNode.ID { AccessibleNode.ID("window", .window) }

  let scene: Scene
  let window: WindowState

  /// `isActive` tells whether the window has the keyboard.
  func tree(title: String, isActive: Bool) -> AccessibleTree {
    var tree = AccessibleTree()
    let bounds = scene.layout.pixels(of: scene.layout.bounds)
    var frame = AccessibleNode(Self.windowID, name: title, frame: bounds)
    if isActive { frame.states.insert(.active) }
    tree.add(frame, to: AccessibleTree.root)
    addWidgets(to: &tree)
    let typing = typingNode
    if let typing { tree.add(typing, to: Self.windowID) }
    if let (serial, text) = window.notices.told {
      let id = AccessibleNode.ID(serial, .notification)
      tree.add(
        AccessibleNode(id, name: text.text, frame: Rect(width: 0, height: 0)), to: Self.windowID)
    }
    let focused = window.focus.widget(in: scene)?.accessibleID ?? typing?.id ?? keyTaker
    if isActive, let focused { tree.focus(focused) }
    return tree
  }

  private func addWidgets(to tree: inout AccessibleTree) {
    let parents = Set(scene.widgets.filter { $0.accessibleRole != nil }.map(\.parent))
    // The node in which each widget's children go, which is its parent's if it has none itself.
    var homes: [WidgetID: AccessibleNode.ID] = [:]
    for widget in scene.widgets {
      let home = widget.parent.flatMap { homes[$0] } ?? Self.windowID
      if let id = widget.id { homes[id] = home }
      guard let role = widget.accessibleRole, let parent = tree[home] else { continue }
      let saysNothingNew = widget.spokenLabel.isEmpty || widget.spokenLabel == parent.name
      if [.label, .group, .notification].contains(role), saysNothingNew { continue }
      if role == .group, !parents.contains(widget.id) { continue }
      // A label that is read out is a new one whenever its words are.
      let key: AnyHashable =
        role == .notification ? widget.label : Position(parent: home, index: parent.children.count)
      var node = widget.accessibleNode(
        widget.accessibleID ?? AccessibleNode.ID(key, role), scale: scene.scale)
      if case .pane(let board, _) = widget.behavior { node.description = summary(of: board) }
      tree.add(node, to: home)
      if let id = widget.id { homes[id] = node.id }
    }
  }

  /// The text on the sheet that is being written.
  private var typingNode: AccessibleNode? {
    guard let board = window.room?.board, let typing = window.typing else { return nil }
    let corner = board.currentPane.frame.origin
    var node = AccessibleNode(
      typing.accessibleID, name: tr("Text on the paper").text,
      frame: typing.frame(in: board.viewport).offset(by: corner))
    node.hold(typing.editor, caret: typing.caret(in: board.viewport).offset(by: corner))
    return node
  }

  /// What the keys work while no control has the focus: a popup, a place to sign, or the paper.
  private var keyTaker: AccessibleNode.ID? {
    let pane = window.room.map { Look.pane($0.board.currentPane.id) }
    let widget = scene.front.last {
      $0.role == .dialog || $0.spoken.isCurrent || $0.appearance.look == pane
    }
    return widget?.accessibleID
  }

  /// A reader says it again when it changes, which is how the keys of the paper are heard.
  private func summary(of board: Board) -> String {
    let pages = board.pages.count
    let parts: [Wording?] = [
      board.viewport.currentPage.map { tr("Page \($0 + 1) of \(pages)") },
      board.shownTool?.title,
      board.selection.isEmpty ? nil : tr("Selected: \(board.selection.count)"),
    ]
    return parts.compactMap { $0?.text }.joined(separator: ", ")
  }
}

extension TextActivity {
  var accessibleID: AccessibleNode.ID { AccessibleNode.ID(editor.id, .entry) }
}
