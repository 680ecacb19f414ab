import Document
import Editor
import Ink

/// Inserting pictures, and the tools that crop them and hide parts of them.
final class PictureFeature: Feature {
  enum Name: String, CommandName { case insertPicture, hide, crop }
  private enum Part: String, WidgetName { case pictureBar }

  private let files: any FileActions
  private let board: Board
  private let notices: Notices

  init(_ files: any FileActions, board: Board, notices: Notices) {
    self.files = files
    self.board = board
    self.notices = notices
  }

  var commands: [MenuSection: [Command]] {
    let pictures = board.drawing.underlays
    return [
      .picture: [
        Command(
          Name.insertPicture, tr("Insert a picture…"), .control("i"), run: files.insertPicture),
        taking(
          .hide, as: .hide, isEnabled: board.isDocument ? board.isOnImage : !pictures.isEmpty,
          advice: tr("Drag over the part of the picture to black out.")),
        taking(
          .crop, as: .crop, isEnabled: board.isOnImage || pictures.contains { $0.picture != nil },
          advice: tr("Drag over the part of the picture to keep.")),
      ]
    ]
  }

  /// An outline follows its picture while that is dragged.
  func update(in layout: Layout) {
    let move = (board.isDragging ? board.overlay.floating?.transform : nil) ?? .identity
    let shown = board.drawing.underlays.map {
      board.panes.hidden.contains($0) ? $0.applying(move) : $0
    }
    board.panes.pictureOutlines = shown.flatMap(\.leaves).filter { $0.holds(.underlay) }
      .compactMap { $0.applying(board.viewport.transform).pictureCorners }
  }

  /// The tools wait in a corner while there is a picture in view.
  func widgets(in context: SceneContext) -> [Widget] {
    let view = board.viewport.visibleArea
    let buttons = [Name.hide, .crop].map { context.button($0, .flat) }.filter(\.isEnabled)
    guard !buttons.isEmpty,
      board.isOnImage || board.drawing.underlays.contains(where: { $0.bounds.intersects(view) })
    else { return [] }
    let step = context.commands[ToolFeature.Name.tool, item: Tool.step.id].map { Button($0, .flat) }
    let bar = FloatingBar(
      name: Part.pictureBar.name, label: tr("Picture"), buttons: buttons + [step].compactMap { $0 })
    return [bar.widget(inLeftCornerOf: context.layout.stage)]
  }

  private func taking(_ tool: Tool, as name: Name, isEnabled: Bool, advice: Wording) -> Command {
    let isInHand = board.shownTool == tool
    return Command(
      name, tool.title, tool.shortcut, isEnabled: isEnabled, isOn: isInHand
    ) { [board, notices] in
      board.take(isInHand ? board.tools.first : tool)
      if !isInHand { notices.post(Notice(advice)) }
    }
  }
}
