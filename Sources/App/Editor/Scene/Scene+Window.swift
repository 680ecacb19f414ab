import Ink

extension Scene {
  /// The scene for a window whose paper has been placed. It changes nothing.
  init(of window: WindowState, commands: CommandSet, isNarrated: Bool) {
    let layout = window.layout
    let plan = window.room?.plan
    let toolbar = Toolbar(
      items: (plan?.features ?? []).flatMap(\.toolbarItems)
        + (plan?.toolbar ?? []).compactMap { $0.item(among: commands) })
    let bar =
      window.chrome == .floating
      ? toolbar.floatingWidget(in: layout, shiftedBy: window.toolbarShift) {
        window.toolbarShift = $0
      }
      : toolbar.widget(width: layout.bounds.width)
    let context = SceneContext(
      layout: layout, commands: commands, toolbar: bar, isNarrated: isNarrated)
    var back: [Widget] = [.decoration(.surface(.window), layout.bounds, .inert)]
    if let room = window.room {
      if window.chrome == .docked { back.append(bar) }
      back += room.paperWidgets(in: context)
      if window.chrome == .floating { back.append(bar) }
      back += room.features.flatMap { $0.widgets(in: context) }
      back += room.drawer.widgets(in: context)
      if window.chrome == .none { back.removeAll { $0.role == .toolbar } }
    }
    var layers = [back] + window.popups.layers(in: context)
    if !window.popups.hidesNotices {
      var area = window.popups.roomForNotices(in: layout)
      // They stay clear of a document's page buttons.
      area.maxY = min(
        area.maxY, layout.bounds.maxY - (window.room?.board.isDocument == true ? 56 : 16))
      layers[layers.count - 1] += window.notices.widgets(in: area)
    }
    self.init(layout: layout, layers: layers)
  }
}
