import Document
import Ink
import Lab

/// Compared panes: equal, each with a title above and figures below.
struct PaneGrid {
  private enum Part: String, WidgetName {
    case title, figure
  }

  private static let gap: Double = 12
  private static let titleHeight: Double = 28
  private static let border: Double = 3
  private static let figureSize = Point(x: 74, y: 32)

  private let comparison: Comparison
  private let board: Board
  private let lab: LabDrawer
  private let layout: Layout
  private let cells: [Rect]
  /// The figures that fit under each pane, and in how many rows.
  private let figures: [Figure]
  private let rows: Int

  init(_ comparison: Comparison, board: Board, lab: LabDrawer, in layout: Layout) {
    self.comparison = comparison
    self.board = board
    self.lab = lab
    self.layout = layout
    cells = Self.cells(comparison.smoothings.count, in: layout.stage)
    // The true error matters most, where it is known.
    let first: [Figure] = lab.testShapes.newestTrial == nil ? [] : [.trueError]
    let wanted = comparison.showsFigures ? first + Figure.allCases.filter { $0 != .trueError } : []
    let perRow = max(Int(cells[0].width / Self.figureSize.x), 1)
    // Paper comes first in a small window.
    let mostRows = max(Int(cells[0].height * 0.36 / Self.figureSize.y), 0)
    rows = min((wanted.count + perRow - 1) / perRow, mostRows)
    figures = Array(wanted.prefix(rows * perRow))
  }

  var papers: [Rect] { cells.map { bordered(in: $0).expanded(by: -Self.border) } }

  func widgets(in context: SceneContext, showsZoom: Bool) -> [Widget] {
    let zoom =
      showsZoom || !board.viewport.isAtRest
      ? ViewFeature.zoomButtons(for: board.viewport, in: context) : []
    return cells.enumerated().flatMap { index, cell -> [Widget] in
      var border = Widget.decoration(.surface(.paneBorder), bordered(in: cell))
      border.appearance.isSelected = cells.count > 1 && index == board.panes.selectedIndex
      var strip = Rect(x: cell.minX, y: cell.minY, width: cell.width, height: Self.titleHeight)
      var widgets = [border]
      // The zoom goes in the top right corner, where it hides no ink.
      let isInCorner = cell.minY == cells[0].minY && cell.maxX > layout.stage.maxX - 2 * Self.gap
      if isInCorner, strip.width > zoom.naturalWidth + 90 {
        strip.maxX -= zoom.naturalWidth
        widgets += zoom.row(at: Point(x: strip.maxX, y: strip.minY + 1), height: strip.height - 3)
      }
      let name = tr(kept: comparison.smoothings[index].title)
      return widgets + [title(ofPane: index, in: strip), .pane(index, of: board, name, in: layout)]
        + figureWidgets(ofPane: index, under: border.frame)
    }
  }

  private func bordered(in cell: Rect) -> Rect {
    Rect(
      minX: cell.minX, minY: cell.minY + Self.titleHeight, maxX: cell.maxX,
      maxY: cell.maxY - Double(rows) * Self.figureSize.y)
  }

  private static func cells(_ count: Int, in area: Rect) -> [Rect] {
    let room = Rect(minX: area.minX + gap, minY: area.minY + 4, maxX: area.maxX, maxY: area.maxY)
    func size(columns: Int) -> Point {
      Point(
        x: (room.width / Double(columns)).rounded(.down),
        y: (room.height / Double((count + columns - 1) / columns)).rounded(.down))
    }
    // Writing wants panes a little wider than high.
    func merit(_ columns: Int) -> Double {
      min(size(columns: columns).x / 1.3, size(columns: columns).y)
    }
    let isWide = area.width >= area.height + Toolbar.height
    let columns = count == 2 ? (isWide ? 2 : 1) : (1...count).max { merit($0) < merit($1) } ?? 1
    let step = size(columns: columns)
    return (0..<count).map { index in
      Rect(
        x: room.minX + Double(index % columns) * step.x,
        y: room.minY + Double(index / columns) * step.y, width: step.x - gap, height: step.y - gap)
    }
  }

  private func title(ofPane index: Int, in strip: Rect) -> Widget {
    let smoothing = comparison.smoothings[index]
    let title = tr(kept: smoothing.title)
    let summary = tr(kept: smoothing.summary)
    var children: [Widget] = []
    var rest = strip
    rest.minX += 3
    if lab.overlays.kinds.contains(.curves) {
      let frame = Rect(x: rest.minX, y: rest.minY, width: 12, height: rest.height)
      children.append(.decoration(.disc(Color.comparison[index], radius: 5), frame))
      rest.minX += 18
    }
    children.append(.label(title, .strong, in: rest))
    rest.minX += TextStyle.strong.width(of: title) + 9
    let thinning = comparison.thinning > 1 ? [tr("1 sample in \(comparison.thinning)").text] : []
    let settings =
      thinning + smoothing.description.split(separator: ":").dropFirst().map(String.init)
    let hasRoom =
      cells.count <= 2 && layout.stage.maxX == layout.bounds.maxX
      && TextStyle.note.width(of: summary) < rest.width
    let note =
      settings.isEmpty && hasRoom ? summary : Wording(verbatim: settings.joined(separator: "  "))
    return Widget(
      Part.title[index], .button, title, frame: strip,
      behavior: .press { [board] in board.panes.select(index) }, tooltip: summary,
      children: children + [.label(note, .note, in: rest)])
  }

  private func figureWidgets(ofPane pane: Int, under paper: Rect) -> [Widget] {
    guard rows > 0 else { return [] }
    let perRow = (figures.count + rows - 1) / rows
    let width = min(paper.width / Double(perRow), 130).rounded(.down)
    let measured = lab.measurements.figures.dropFirst(pane).first
    return figures.enumerated().map { index, figure in
      let cell = Rect(
        x: paper.minX + Double(index % perRow) * width,
        y: paper.maxY + 4 + Double(index / perRow) * Self.figureSize.y, width: width,
        height: Self.figureSize.y)
      let value = measured?[figure]
      var text = value.map(figure.text) ?? "–"
      if width < 120, figure.unit.count > 2 { text = String(text.prefix { $0 != " " }) }
      let title = tr(kept: figure.title)
      let children: [Widget] = [
        .label(title, .caption, in: Rect(x: 2, y: 1, width: width - 2, height: 14)),
        .decoration(
          .disc(Color(score: value.map(figure.score)), radius: 4.5),
          Rect(x: 1, y: 15, width: 12, height: 14)),
        .label(
          Wording(verbatim: text), .small, in: Rect(x: 16, y: 14, width: width - 16, height: 16)),
      ]
      return Widget(
        Part.figure["\(figure.rawValue) \(pane)"], .group, title, frame: cell, behavior: .inert,
        tooltip: tr(kept: figure.meaning), children: children.map { $0.offset(by: cell.origin) })
    }
  }
}
