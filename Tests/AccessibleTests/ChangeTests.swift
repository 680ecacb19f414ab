import Accessible
import Ink
import Testing

private func id(_ name: String, _ role: AccessibleNode.Role = .button) -> AccessibleNode.ID {
  AccessibleNode.ID(name, role)
}

private func tree(_ ids: [AccessibleNode.ID], text: AccessibleText? = nil) -> AccessibleTree {
  var tree = AccessibleTree()
  for id in ids {
    var node = AccessibleNode(id, name: "", frame: Rect(width: 10, height: 10))
    node.text = text
    tree.add(node, to: AccessibleTree.root)
  }
  return tree
}

private func changes(from old: AccessibleText, to new: AccessibleText) -> [AccessibleChange] {
  tree([id("a")], text: new).changes(since: tree([id("a")], text: old)).map(\.change)
}

@Suite struct ChangeTests {
  @Test func theSameTreeHasNoChanges() {
    #expect(tree([id("a"), id("b")]).changes(since: tree([id("a"), id("b")])).isEmpty)
  }

  @Test(arguments: ["", "abcd", "dcba", "xbyd", "bd", "abxcd"])
  func aReaderThatAppliesTheChangesHasTheNewChildren(names: String) {
    var children = "abcd".map { id(String($0)) }
    let wanted = names.map { id(String($0)) }
    for (_, change) in tree(wanted).changes(since: tree(children)) {
      switch change {
      case .childRemoved(let child, let index): #expect(children.remove(at: index) == child)
      case .childInserted(let child, let index): children.insert(child, at: index)
      default: Issue.record("\(change)")
      }
    }
    #expect(children == wanted)
  }

  @Test func theFocusArrivesAfterItLeavesAndANotificationComesLast() {
    var old = tree([id("a"), id("b")])
    old.focus(id("b"))
    var new = tree([id("n", .notification), id("a"), id("b")])
    new.focus(id("a"))
    let told = new.changes(since: old).filter { $0.change != .state(.focusable, isOn: true) }
    #expect(told.first?.change == .childInserted(id("n", .notification), at: 0))
    #expect(told.suffix(3).map(\.node) == [id("b"), id("a"), id("n", .notification)])
    #expect(
      told.suffix(3).map(\.change) == [
        .state(.focused, isOn: false), .state(.focused, isOn: true), .state(.showing, isOn: true),
      ])
  }

  @Test func theCaretTellsWhichOfTwoLettersWasTyped() {
    let one = AccessibleText("Ana", caret: 1)
    let two = AccessibleText("Anna", caret: 2)
    #expect(changes(from: one, to: two) == [.textInserted("n", at: 1), .caret])
    #expect(changes(from: two, to: one) == [.textRemoved("n", at: 1), .caret])
  }

  @Test func typingOverASelection() {
    let old = AccessibleText("Zoë Low", caret: 8, selection: 5..<8)
    #expect(
      changes(from: old, to: AccessibleText("Zoë B", caret: 6)) == [
        .textRemoved("Low", at: 4), .textInserted("B", at: 4), .caret, .selection,
      ])
  }

  @Test func aSecretIsOnlyDots() {
    let typed = changes(
      from: AccessibleText("é", caret: 2, isSecret: true),
      to: AccessibleText("éx", caret: 3, isSecret: true))
    #expect(typed == [.textInserted("•", at: 1), .caret])
  }

  @Test func unitsOfText() {
    let text = AccessibleText("12 Rue d’Été\nParis")
    func unit(_ unit: AccessibleText.Unit, _ offset: Int) -> String {
      text[text.range(of: unit, at: offset)]
    }
    #expect([0, 2, 3, 10, 18].map { unit(.word, $0) } == ["12 ", "12 ", "Rue ", "Été\n", "Paris"])
    #expect([-5, 12, 13].map { unit(.line, $0) } == ["12 Rue d’Été\n", "12 Rue d’Été\n", "Paris"])
    #expect([9, 18, 99].map { unit(.character, $0) } == ["É", "", ""])
    #expect(text[text.range(from: 13, to: -1)] == "Paris")
    #expect(text.range(from: 99, to: 13) == 13..<18)
  }
}
