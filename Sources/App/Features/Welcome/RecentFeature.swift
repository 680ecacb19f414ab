import Editor
import Ink

/// Offers the recent files in a corner of an empty window, until the first stroke.
final class RecentFeature: Feature {
  private enum Part: String, WidgetName { case recent }

  private static let mostRows: Int = 4
  private static let rowHeight: Double = 27
  private static let padding: Double = 6
  private static let widest: Double = 220

  private let files: any FileActions
  private let board: Board
  /// The list that has been looked for, and what was found of it.
  private var sought: [String] = []
  private var found: [String] = []

  init(_ files: any FileActions, board: Board) {
    self.files = files
    self.board = board
  }

  private var isWindowEmpty: Bool {
    !board.hasInk && !board.isDocument && !board.history.canUndo && board.isIdle
  }

  func drawingWasReplaced() { sought = [] }

  func update(in layout: Layout) {
    guard isWindowEmpty, files.recentFiles != sought else { return }
    sought = files.recentFiles
    files.findRecentFiles { self.found = $0 }
  }

  func widgets(in context: SceneContext) -> [Widget] {
    guard isWindowEmpty, context.layout.stage != context.layout.bounds else { return [] }
    let pane = context.layout.frame(ofPixels: board.panes[0].frame).expanded(by: -12)
    // It keeps below the middle of the pane, where the invitation to draw is.
    let room = Int((pane.height / 2 - 3 * Self.padding) / Self.rowHeight) - 1
    let rows = found.filter(files.recentFiles.contains).prefix(room.clamped(to: 0...Self.mostRows))
      .compactMap { context.commands[FileFeature.Name.reopen, item: $0] }.map { Button(row: $0) }
    guard let natural = rows.map(\.naturalWidth).max() else { return [] }
    var column = Column(width: min(max(natural, 120), Self.widest, pane.width - 2 * Self.padding))
    var heading = column.take(22)
    heading.minX += 10
    column.widgets.append(.label(tr("Recent"), .note, in: heading))
    for row in rows {
      let strip = column.take(Self.rowHeight)
      column.widgets.append(row.widget(strip))
    }
    let size = Rect(width: column.width, height: column.height)
    let origin = Point(x: pane.minX + Self.padding, y: pane.maxY - size.height - Self.padding)
      .rounded
    return [
      Widget(
        Part.recent.name, .list, tr("Recent"), look: .surface(.card),
        frame: size.offset(by: origin).expanded(by: Self.padding),
        children: column.widgets.map { $0.offset(by: origin) })
    ]
  }
}
