import Document
import Ink
import Lab

extension Editor {
  private static let paneGap: Double = 12
  private static let titleHeight: Double = 28
  private static let figureSize = Point(x: 74, y: 32)

  /// Draw fills the area. Compared panes are equal, each with a title above and figures below.
  func paneWidgets(in area: Rect) -> [Widget] {
    guard isComparing else { return paneWidgets(of: board, at: [area]) }
    let cells = Self.cells(smoothings.count, in: area)
    let figures = lab.showsFigures ? shownFigures : []
    let perRow = max(Int(cells[0].width / Self.figureSize.x), 1)
    var rows = (figures.count + perRow - 1) / perRow
    // Paper comes first in a small window.
    while rows > 0, Double(rows) * Self.figureSize.y > cells[0].height * 0.36 { rows -= 1 }
    let papers = cells.map { cell in
      Rect(
        minX: cell.minX, minY: cell.minY + Self.titleHeight, maxX: cell.maxX,
        maxY: cell.maxY - Double(rows) * Self.figureSize.y)
    }
    // Placing the panes may change the zoom, so it comes before the keys that show it.
    let panes = paneWidgets(of: board, at: papers.map { $0.expanded(by: -3) })
    let viewKeys = viewKeys
    var widgets: [Widget] = []
    for (index, paper) in papers.enumerated() {
      var border = Widget(.surface(.paneBorder), paper)
      border.appearance.isSelected = papers.count > 1 && index == board.selectedPane
      var strip = Rect(
        x: paper.minX, y: cells[index].minY, width: paper.width, height: Self.titleHeight)
      // The zoom goes in the top right corner, where it hides no ink.
      if strip.minY == cells[0].minY, strip.maxX > area.maxX - 2 * Self.paneGap,
        strip.width > viewKeys.naturalWidth + 90
      {
        strip.maxX -= viewKeys.naturalWidth
        widgets += viewKeys.row(
          at: Point(x: strip.maxX, y: strip.minY + 1), height: strip.height - 3, group: "View ")
      }
      widgets += [border] + title(ofPane: index, in: strip)
      widgets += figureWidgets(
        Array(figures.prefix(rows * perRow)), ofPane: index, under: paper, rows: rows)
    }
    return widgets + panes
  }

  /// The true error matters most, where it is known.
  private var shownFigures: [Figure] {
    let others = Figure.allCases.filter { $0 != .trueError }
    return newestTrial == nil ? others : [.trueError] + others
  }

  private static func cells(_ count: Int, in area: Rect) -> [Rect] {
    let room = Rect(
      minX: area.minX + paneGap, minY: area.minY + 4, maxX: area.maxX, maxY: area.maxY)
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
        y: room.minY + Double(index / columns) * step.y,
        width: step.x - paneGap, height: step.y - paneGap)
    }
  }

  private func title(ofPane index: Int, in strip: Rect) -> [Widget] {
    let smoothing = smoothings[index]
    var widgets = [
      Widget(
        .nothing, strip, id: "Title \(index + 1)", .press { $0.board.selectedPane = index },
        tooltip: smoothing.summary)
    ]
    var rest = strip
    rest.minX += 3
    if lab.overlays.contains(.curves) {
      widgets.append(
        Widget(
          .disc(Color.comparison[index], radius: 5),
          Rect(x: rest.minX, y: rest.minY, width: 12, height: rest.height)))
      rest.minX += 18
    }
    widgets.append(Widget(.label(smoothing.title, .strong), rest))
    rest.minX += TextStyle.strong.bounds(of: smoothing.title).width + 9
    let thinning: [Substring] = lab.thinning > 1 ? ["1 sample in \(lab.thinning)"] : []
    let settings = (thinning + smoothing.description.split(separator: ":").dropFirst()).joined(
      separator: "  ")
    let fits =
      smoothings.count <= 2 && drawer.content == nil
      && TextStyle.note.bounds(of: smoothing.summary).width < rest.width
    widgets.append(
      Widget(.label(settings.isEmpty && fits ? smoothing.summary : settings, .note), rest))
    return widgets
  }

  private func figureWidgets(_ figures: [Figure], ofPane pane: Int, under paper: Rect, rows: Int)
    -> [Widget]
  {
    guard rows > 0 else { return [] }
    let perRow = (figures.count + rows - 1) / rows
    let width = min(paper.width / Double(perRow), 130).rounded(.down)
    return figures.enumerated().flatMap { index, figure -> [Widget] in
      let cell = Rect(
        x: paper.minX + Double(index % perRow) * width,
        y: paper.maxY + 4 + Double(index / perRow) * Self.figureSize.y, width: width,
        height: Self.figureSize.y)
      let value = pane < lab.figures.count ? lab.figures[pane][figure] : nil
      var text = value.map(figure.text) ?? "–"
      if width < 120, figure.unit.count > 2 { text = String(text.prefix { $0 != " " }) }
      let disc = Widget(
        .disc(
          Color(score: value.map(figure.score)), radius: 4.5),
        Rect(x: cell.minX + 1, y: cell.minY + 15, width: 12, height: 14))

      return [
        Widget(.nothing, cell, id: "\(figure.title) \(pane + 1)", .inert, tooltip: figure.meaning),
        Widget(
          .label(figure.title, .caption),
          Rect(x: cell.minX + 2, y: cell.minY + 1, width: width - 2, height: 14)),
        disc,
        Widget(
          .label(text, TextStyle(size: 12)),
          Rect(x: cell.minX + 16, y: cell.minY + 14, width: width - 16, height: 16)),
      ]
    }
  }

}
