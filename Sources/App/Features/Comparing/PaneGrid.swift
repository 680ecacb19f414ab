import Comparing
import Document
import Editor
import Ink
import Lab

/// Compared panes: equal, each with a title above.
struct PaneGrid {
  private enum Part: String, WidgetName {
    case title, failure
  }

  private static let gap: Double = 12
  private static let titleHeight: Double = 28
  private static let border: Double = 3

  private let comparison: Comparison
  private let board: Board
  private let curveMaker: CurveMaker
  private let area: Rect
  private let cells: [Rect]

  init(_ comparison: Comparison, board: Board, curveMaker: CurveMaker, in area: Rect) {
    self.comparison = comparison
    self.board = board
    self.curveMaker = curveMaker
    self.area = area
    cells = Self.cells(comparison.contenders.count, in: area)
  }

  var papers: [Rect] { cells.map { bordered(in: $0).expanded(by: -Self.border) } }

  func widgets(in context: SceneContext, isLabOpen: Bool, showsColors: Bool) -> [Widget] {
    let zoom =
      isLabOpen || !board.viewport.isAtRest
      ? context.zoomButtons(for: board.viewport) : []
    return cells.enumerated().flatMap { index, cell -> [Widget] in
      var border = Widget.decoration(
        .surface(.paneBorder(isDark: board.panes.isPaperDark)), bordered(in: cell))
      border.appearance.isSelected = cells.count > 1 && index == board.panes.selectedIndex
      var strip = Rect(x: cell.minX, y: cell.minY, width: cell.width, height: Self.titleHeight)
      var widgets = [border]
      func place(_ buttons: [Button]) {
        strip.maxX -= buttons.naturalWidth
        widgets += buttons.row(
          at: Point(x: strip.maxX, y: strip.minY + 1), height: strip.height - 3)
      }
      // The zoom goes in the top right corner, where it hides no ink.
      let isInCorner = cell.minY == cells[0].minY && cell.maxX > area.maxX - 2 * Self.gap
      if isInCorner, strip.width > zoom.naturalWidth + 130 { place(zoom) }
      let contender = comparison.contenders[index]
      if contender.smoothing == nil, strip.width > 110 {
        let reload = context.button(ComparingFeature.Name.reload, .flat)
        place([
          Button(
            ComparingFeature.Name.reload[index], reload.label, face: reload.face, .flat,
            tooltip: reload.tooltip, action: reload.action)
        ])
      }
      let hasRoom = cells.count <= 2 && !isLabOpen
      return widgets + [
        title(ofPane: index, in: strip, showsColor: showsColors, showsSummary: hasRoom),
        .pane(index, of: board, contender.titleWording, in: context.layout),
      ] + failure(ofPane: index)
    }
  }

  private func bordered(in cell: Rect) -> Rect {
    let top = cell.minY + Self.titleHeight
    return Rect(minX: cell.minX, minY: top, maxX: cell.maxX, maxY: cell.maxY)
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

  private func title(ofPane index: Int, in strip: Rect, showsColor: Bool, showsSummary: Bool)
    -> Widget
  {
    let contender = comparison.contenders[index]
    let title = contender.titleWording
    let summary = contender.summaryWording
    var children: [Widget] = []
    var rest = strip
    rest.minX += 3
    if showsColor {
      let frame = Rect(x: rest.minX, y: rest.minY, width: 12, height: rest.height)
      children.append(.decoration(.disc(Color.comparison[index], radius: 5), frame))
      rest.minX += 18
    }
    let notes = notes(ofPane: index)
    let fits = showsSummary && Self.width(of: title, and: summary) < rest.width
    let note = notes.isEmpty && fits ? summary : Wording(verbatim: notes.joined(separator: "  "))
    children += Self.labels(title, note: note, in: rest)
    return Widget(
      Part.title[index], .button, title, frame: strip,
      behavior: .press { [board] in board.panes.select(index) },
      tooltip: complaint(ofPane: index) ?? summary, children: children)
  }

  private static func width(of title: Wording, and note: Wording) -> Double {
    TextStyle.strong.width(of: title) + (note.text.isEmpty ? 0 : 9 + TextStyle.note.width(of: note))
  }

  /// Side by side, or else in small letters on two lines.
  private static func labels(_ title: Wording, note: Wording, in strip: Rect) -> [Widget] {
    var rest = strip
    if width(of: title, and: note) <= strip.width {
      rest.minX += TextStyle.strong.width(of: title) + 9
      return [.label(title, .strong, in: strip)]
        + (note.text.isEmpty ? [] : [.label(note, .note, in: rest)])
    }
    let style = TextStyle(size: 10.5, isBold: true)
    guard !note.text.isEmpty else { return [.label(title, style, in: strip)] }
    var top = strip
    top.maxY = strip.center.y
    rest.minY = strip.center.y
    return [.label(title, style, in: top), .label(note, .caption, in: rest)]
  }

  /// Whatever makes the pane's ink other than its title promises.
  private func notes(ofPane index: Int) -> [String] {
    let feed = comparison.feed
    let settings = comparison.contenders[index].settings
    let notes: [Wording?] = [
      curveMaker.isRunningCommand(of: board.panes[index]) ? tr("Running…") : nil,
      settings.isEmpty ? nil : Wording(verbatim: settings),
      feed.device.map { tr("through \(tr(kept: $0.title))") },
      feed.thinning > 1 ? tr("1 sample in \(feed.thinning)") : nil,
    ]
    return notes.compactMap { $0?.text }
  }

  private func complaint(ofPane index: Int) -> Wording? {
    curveMaker.failure(in: board.panes[index]).map { Wording(verbatim: $0.description.legible) }
  }

  /// It lies along the foot of the pane, and the pen draws through it.
  private func failure(ofPane index: Int) -> [Widget] {
    guard let complaint = complaint(ofPane: index) else { return [] }
    let style = TextStyle(size: 12, tone: .inverse)
    var frame = papers[index].expanded(by: -4)
    let height = style.bounds(of: complaint.text, width: frame.width - 16).height + 12
    frame.minY = max(frame.minY, frame.maxY - height)
    let text = Rect(
      x: frame.minX + 8, y: frame.minY + 2, width: frame.width - 16, height: frame.height - 4)
    return [
      Widget(
        Part.failure[index], .group, complaint, look: .surface(.notice(.error)), frame: frame,
        children: [.label(complaint, style, in: text)])
    ]
  }
}
