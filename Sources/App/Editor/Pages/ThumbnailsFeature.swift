import Document
import Ink

/// A drawer of small pages to turn to. Only those near its view are rendered.
final class ThumbnailsFeature: Feature, DrawerContent {
  enum Name: String, CommandName { case thumbnails }

  private enum Part: String, WidgetName { case page }

  private static let perRow: Int = 2
  private static let cell = Rect(width: 140, height: 176)
  private static let rowHeight: Double = 202

  let title: Wording = tr("Pages")
  private let board: Board
  private let drawer: Drawer
  private let jobs: Jobs
  private let renderer: () -> PageRenderer?
  private let blank = SharedInk([])
  /// A page that could not be rendered stays blank.
  private var pictures: [Int: SharedInk] = [:]
  private var job: Job?

  init(board: Board, drawer: Drawer, jobs: Jobs, renderer: @escaping () -> PageRenderer?) {
    self.board = board
    self.drawer = drawer
    self.jobs = jobs
    self.renderer = renderer
  }

  var commands: [MenuSection: [Command]] {
    let toggle = Command(
      Name.thumbnails, title, Shortcut(.function(7)),
      icon: "R5 4 5.5 7 1 R13.5 4 5.5 7 1 R5 13.5 5.5 7 1 R13.5 13.5 5.5 7 1",
      isEnabled: board.isDocument, isOn: drawer.isShowing(self), ends: .drag
    ) { [self] in
      drawer.toggle(self)
      drawer.scroll(to: Double((board.viewport.currentPage ?? 0) / Self.perRow) * Self.rowHeight)
    }
    return [.view: [toggle]]
  }

  func drawingWasReplaced() {
    job.take()?.cancel()
    pictures = [:]
    drawer.close(self)
  }

  func layOut(in layout: Layout) {
    guard drawer.isShowing(self), job?.isOver != false, let render = renderer() else { return }
    let near = pages(near: layout)
    let kept = near.lowerBound - 40..<near.upperBound + 40
    pictures = pictures.filter { kept.contains($0.key) }
    guard let index = near.first(where: { pictures[$0] == nil }) else { return }
    let size = pages[index].offset(by: -pages[index].origin)
    let scale = Transform(fitting: size, in: Self.cell.expanded(by: -9)).scale * layout.scale
    pictures[index] = blank
    job = jobs.start {
      try render(index, scale, Transform(scale: scale).apply(size).integral, $0)
    } then: { [self] in
      pictures[index] = SharedInk([Item(.picture($0))])
    } failed: { _ in
      // The page itself says what is wrong, once it is in view.
      true
    }
  }

  func fill(_ column: inout Column, in context: SceneContext) {
    let top = column.take(extent).minY
    let step = column.width - Self.cell.width
    for index in pages(near: context.layout) {
      let frame = Self.cell.offset(
        by: Point(
          x: Double(index % Self.perRow) * step,
          y: top + Double(index / Self.perRow) * Self.rowHeight))
      let page = Button(
        Part.page[index], tr("Page \(index + 1)"), face: .preview(pictures[index] ?? blank),
        isSelected: index == board.viewport.currentPage
      ) { [board] in board.viewport.turn(toPage: index) }
      let caption = Rect(x: frame.minX, y: frame.maxY + 2, width: frame.width, height: 18)
      column.widgets += [
        page.widget(frame),
        .decoration(.label(String(index + 1), .note.with(alignment: 0.5)), caption),
      ]
    }
  }

  private var pages: [Rect] { board.pages }
  private var extent: Double {
    Double((pages.count + Self.perRow - 1) / Self.perRow) * Self.rowHeight
  }

  /// Those in the drawer's view, and a row either side for the keyboard to reach.
  private func pages(near layout: Layout) -> Range<Int> {
    let span = drawer.shownSpan(ofExtent: extent, in: layout)
    let rows = Int(span.lowerBound / Self.rowHeight) - 1..<Int(span.upperBound / Self.rowHeight) + 2
    return (rows.lowerBound * Self.perRow..<rows.upperBound * Self.perRow).clamped(
      to: pages.indices)
  }
}
