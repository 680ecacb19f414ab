import Document
import Formats
import Ink

/// The tool in hand, and the pen's colour and width.
final class PenFeature: Feature {
  enum Name: String, CommandName {
    case tool, settings, thinner, thicker, nextColor
  }

  private enum Part: String, WidgetName { case width }

  private let board: Board
  private let popups: Popups
  private let notices: Notices

  init(board: Board, popups: Popups, notices: Notices) {
    self.board = board
    self.popups = popups
    self.notices = notices
  }

  private var inking: Inking { Inking(board: board) }

  var commands: [MenuSection: [Command]] {
    let settings = Command(
      Name.settings, tr("Pen settings…"), Shortcut("k"), icon: .sliders,
      toolbar: Toolbar.Place(.widths, .essential), ends: .drag
    ) { [self] in popups.present(PenPanel(inking)) }
    return [.tools: Tool.all.map(taking) + [settings, thinner, thicker, nextColor]]
  }

  var toolbarItems: [Toolbar.Item] {
    let colors = inking.swatches().enumerated().map { index, swatch in
      var button = swatch
      button.tooltip = tr("\(swatch.label) (\(nextColor.shortcuts[0]) for the next colour)")
      return Toolbar.Item(button, at: Toolbar.Place(.colors, index < 3 ? .essential : .medium))
    }
    let widths = inking.palette.widths.enumerated().map { index, preset in
      let keys = tr("\(thinner.shortcuts[0]) thinner, \(thicker.shortcuts[0]) thicker")
      let button = Button(
        Part.width[index], preset.title, face: .disc(nil, radius: 2 + 1.75 * Double(index)),
        isSelected: inking.pen.nib.width == preset.width,
        tooltip: tr("\(preset.title), \(preset.width.localized(places: 1)) px (\(keys))")
      ) { [inking] in inking.chooseWidth(preset: index) }
      return Toolbar.Item(button, at: Toolbar.Place(.widths, .high))
    }
    return colors + widths
  }

  private var thinner: Command {
    Command(Name.thinner, tr("Thinner"), Shortcut("[")) { self.scaleWidth(by: 0.8) }
  }

  private var thicker: Command {
    Command(Name.thicker, tr("Thicker"), Shortcut("]")) { self.scaleWidth(by: 1.25) }
  }

  private var nextColor: Command {
    Command(Name.nextColor, tr("Next colour"), Shortcut("c"), ends: .drag) { [inking] in
      let colors = inking.palette.colors.map(\.color)
      let next = colors.firstIndex(of: inking.pen.color).map { ($0 + 1) % colors.count }
      inking.choose(colors[next ?? 0])
    }
  }

  private func taking(_ tool: Tool) -> Command {
    Command(
      Name.tool, item: tool.id, tool.title, Shortcut(tool.key), icon: tool.icon,
      toolbar: tool.prominence.map { Toolbar.Place(.tools, $0) }, isOn: board.shownTool == tool
    ) { [board] in board.take(tool) }
  }

  private func scaleWidth(by factor: Double) {
    let width = (inking.pen.nib.width * factor).clamped(to: Pens.widthRange)
    inking.pen.nib.width = width
    inking.changeSelectedWidths { ($1 * factor).clamped(to: Pens.widthRange) }
    notices.post(Notice(tr("Width \(width.localized(places: 1)) px")))
  }
}

extension Icon {
  fileprivate static let sliders: Icon =
    """
    M4 7.5 L12.5 7.5 M17.5 7.5 L20 7.5 O15 7.5 2.5 M4 16.5 L6.5 16.5 M11.5 16.5 L20 16.5 O9 \
    16.5 2.5
    """
}
