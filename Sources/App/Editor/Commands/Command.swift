/// Something the user can ask for, as it stands now. The toolbar, menu, keys and shortcut sheet
/// all come from these.
struct Command {
  struct ID: Hashable {
    /// Also the name of its buttons.
    let name: Name

    init(_ name: some CommandName, item: some CustomStringConvertible = "") {
      self.name = Name(name, item: item)
    }
  }

  /// What a command brings to an end before it runs, keeping the work.
  enum Ending {
    case nothing
    /// Typing, stamping or a replay goes on.
    case drag
    case activity
  }

  let id: ID
  let title: Wording
  /// The first is the one that is shown.
  let shortcuts: [Shortcut]
  let icon: Icon?
  let toolbar: Toolbar.Place?
  let isEnabled: Bool
  /// Nil for a command that is not a switch.
  let isOn: Bool?
  let ends: Ending
  /// Says more than the title, such as a recent file's folder.
  var hint: Wording?
  var run: () -> Void

  /// `item` tells apart several commands of one name, such as one for each tool.
  init(
    _ name: some CommandName, item: some CustomStringConvertible = "", _ title: Wording,
    _ shortcuts: Shortcut..., icon: Icon? = nil, toolbar: Toolbar.Place? = nil,
    isEnabled: Bool = true, isOn: Bool? = nil, ends: Ending = .activity,
    run: @escaping () -> Void
  ) {
    id = ID(name, item: item)
    self.title = title
    self.shortcuts = shortcuts
    self.icon = icon
    self.toolbar = toolbar
    self.isEnabled = isEnabled
    self.isOn = isOn
    self.ends = ends
    self.run = run
  }

  var tooltip: Wording { shortcuts.first.map { tr("\(title) (\($0))") } ?? title }
}

/// Where the menu and the shortcut sheet list a command.
enum MenuSection: String, CaseIterable {
  case file, edit, arrange, picture, tools, text, view, look, compare, sign, recent

  var title: Wording {
    switch self {
    case .file: tr("File", context: "menu")
    case .edit: tr("Edit", context: "menu")
    case .arrange: tr("Arrange", context: "menu")
    case .picture: tr("Picture", context: "menu")
    case .tools: tr("Tools", context: "menu")
    case .text: tr("Text", context: "menu")
    case .view: tr("View", context: "menu")
    case .look: tr("Look", context: "menu")
    case .compare: tr("Compare", context: "menu")
    case .sign: tr("Sign", context: "menu")
    case .recent: tr("Recent", context: "menu")
    }
  }
}
