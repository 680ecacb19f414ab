extension Scene {
  /// The scene for a state that has been laid out. It changes nothing.
  init(
    of workspace: Workspace, features: [any Feature], commands: CommandSet, layout: Layout,
    isNarrated: Bool
  ) {
    let toolbar = Toolbar(items: features.flatMap(\.toolbarItems) + commands.toolbarItems)
    let context = SceneContext(
      layout: layout, commands: commands, toolbar: toolbar.widget(width: layout.bounds.width),
      isNarrated: isNarrated)
    var window: [Widget] = [.decoration(.surface(.window), layout.bounds, .inert)]
    if !features.isEmpty {
      window.append(context.toolbar)
      window += features.flatMap { $0.widgets(in: context) }
      window += workspace.drawer.widgets(in: context)
    }
    var layers = [window] + workspace.popups.layers(in: context)
    if !workspace.popups.hidesNotices {
      var area = workspace.popups.roomForNotices(in: layout)
      // They stay clear of a document's page buttons.
      area.maxY = min(area.maxY, layout.bounds.maxY - (workspace.board.isDocument ? 56 : 16))
      layers[layers.count - 1] += workspace.notices.widgets(in: area)
    }
    self.init(layout: layout, layers: layers)
  }
}
