/// Something the user can ask for, as it stands now. The toolbar, menu, keys and shortcut sheet
/// all come from these.
package struct Command {
  package struct ID: Hashable {
    /// Also the name of its buttons.
    package let name: Name

    package init(_ name: some CommandName, item: some CustomStringConvertible = "") {
      self.name = Name(name, item: item)
    }
  }

  /// What a command brings to an end before it runs, keeping the work.
  package enum Ending {
    case nothing
    /// Typing, stamping or a replay goes on.
    case drag
    case activity
  }

  package let id: ID
  package let title: Wording
  /// The first is the one that is shown.
  package var shortcuts: [Shortcut]
  package let icon: Icon?
  package let isEnabled: Bool
  /// Nil for a command that is not a switch.
  package let isOn: Bool?
  package let ends: Ending
  /// Says more than the title, such as a recent file's folder.
  package var hint: Wording?
  package var run: () -> Void

  /// `item` tells apart several commands of one name, such as one for each tool.
  package init(
    _ name: some CommandName, item: some CustomStringConvertible = "", _ title: Wording,
    _ shortcuts: Shortcut..., icon: Icon? = nil,
    isEnabled: Bool = true, isOn: Bool? = nil, ends: Ending = .activity,
    run: @escaping () -> Void
  ) {
    id = ID(name, item: item)
    self.title = title
    self.shortcuts = shortcuts
    self.icon = icon
    self.isEnabled = isEnabled
    self.isOn = isOn
    self.ends = ends
    self.run = run
  }

  package var tooltip: Wording { shortcuts.first.map { tr("\(title) (\($0))") } ?? title }
}

/// Where the menu and the shortcut sheet list a command.
package enum MenuSection: String, CaseIterable {
  case file, edit, arrange, picture, tools, pen, text, compare, sign, view, look, recent

  package var title: Wording {
    switch self {
    case .file: tr("File", context: "menu")
    case .edit: tr("Edit", context: "menu")
    case .arrange: tr("Arrange", context: "menu")
    case .picture: tr("Picture", context: "menu")
    case .tools: tr("Tools", context: "menu")
    case .pen: tr("Ink", context: "menu")
    case .text: tr("Text", context: "menu")
    case .view: tr("View", context: "menu")
    case .look: tr("Look", context: "menu")
    case .compare: tr("Compare", context: "menu")
    case .sign: tr("Sign", context: "menu")
    case .recent: tr("Recent", context: "menu")
    }
  }
}
