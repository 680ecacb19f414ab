import CairoKit
import Editor
import Ink
import POSIXKit
import Signing

/// Pictures of the pages in view and next to it, rendered one at a time away from the event loop.
@MainActor final class PageCache {
  struct PagePicture: Sendable {
    let surface: Surface
    let scale: Double
    /// The part of the scaled page that it shows.
    let region: Rect
  }

  /// A page with more pixels than this is rendered only around the view.
  private static let mostPixels: Double = 6_000_000

  var document: SignableDocument? {
    didSet { (pictures, failedPages, hasNews, seenView) = ([:], [], true, nil) }
  }
  var onProblem: (String) -> Void = { _ in }

  private let loop: EventLoop
  private var pictures: [Int: PagePicture] = [:]
  private var failedPages: Set<Int> = []
  private var isRendering = false
  private var hasNews = false
  private var seenView: Rect?

  init(loop: EventLoop) {
    self.loop = loop
  }

  subscript(page: Int) -> PagePicture? { pictures[page] }

  /// Where a page is in its pane. Its corner is on a whole pixel, so that its picture stays sharp.
  static func frame(of page: Rect, in viewport: Viewport) -> Rect {
    let exact = viewport.transform.apply(page)
    return Rect(width: exact.width, height: exact.height).integral.offset(by: exact.origin.rounded)
  }

  /// Starts on the page that is most needed, and returns whether any picture has changed.
  func update(for board: Board) -> Bool {
    defer { hasNews = false }
    guard let document, !isRendering, hasNews || seenView != board.visibleArea else {
      return hasNews
    }
    let (view, scale, pages) = (
      board.visibleArea, board.viewport.transform.scale, document.backdrop.pages
    )
    if view.width != seenView?.width { failedPages = [] }
    seenView = view
    let surroundings = view.expanded(by: view.height / 2)
    let near = pages.indices.filter { pages[$0].intersects(surroundings) }
    pictures = pictures.filter { near.contains($0.key) }
    for index in near.sorted(by: {
      abs(pages[$0].center.y - view.center.y) < abs(pages[$1].center.y - view.center.y)
    }) {
      let toPixels = Transform(offset: -pages[index].origin).then(Transform(scale: scale))
      let whole = toPixels.apply(pages[index]).integral
      let isSmall =
        whole.width * whole.height <= Self.mostPixels
        && max(whole.width, whole.height) < Double(Surface.largestSide)
      let needed = isSmall ? whole : toPixels.apply(view).integral.intersection(whole)
      let isCurrent =
        pictures[index].map { $0.scale == scale && $0.region.contains(needed) } ?? false
      guard !isCurrent, !needed.isEmpty, !failedPages.contains(index) else { continue }
      render(
        page: index, of: document, scale: scale,
        region: needed.expanded(by: 256).intersection(whole))
      break
    }
    return hasNews
  }

  private func render(page: Int, of document: SignableDocument, scale: Double, region: Rect) {
    isRendering = true
    loop.background {
      Surface(try document.render(page: page, scale: scale, region: region))
    } then: { [self] result in
      (isRendering, hasNews) = (false, true)
      guard document === self.document else { return }
      switch result {
      case .success(let surface?):
        pictures[page] = PagePicture(surface: surface, scale: scale, region: region)
      case .success(nil):
        failedPages.insert(page)
      case .failure(let error):
        failedPages.insert(page)
        onProblem("\(error)")
      }
    }
  }
}
