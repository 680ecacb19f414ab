import Document
import Formats
import Ink

/// The part of the sheet that the panes show. They all share it.
package struct Viewport: Equatable {
  static let zoomRange: ClosedRange<Double> = 0.02...64

  /// 1 shows a unit of the sheet as one unit of layout.
  package fileprivate(set) var zoom: Double = 1
  /// Pixels in one unit of layout.
  package fileprivate(set) var displayScale: Double = 1
  fileprivate var offset: Point = .zero
  /// Until the user takes over, the view is chosen afresh whenever the panes change size.
  var isFollowingContent = false

  /// From the sheet to a pane's pixels. It shifts by whole pixels, so that panning can reuse them.
  package var transform: Transform { Transform(scale: zoom * displayScale, offset: offset.rounded) }
}

extension Board {
  private var paneArea: Rect { currentPane.bounds }

  package var visibleArea: Rect { viewport.transform.inverse.apply(paneArea) }

  func sheetPoint(at position: Point) -> Point { viewport.transform.inverse.apply(position) }

  /// The length on the sheet that looks like `length` units of layout.
  func sheetLength(_ length: Double) -> Double { length / viewport.zoom }

  /// The index of the page in the middle of the view.
  var currentPage: Int? { drawing.backdrop?.page(nearest: visibleArea.center) }

  func place(panesAt frames: [Rect], displayScale: Double) {
    guard frames != panes.map(\.frame) || displayScale != viewport.displayScale else { return }
    for (pane, frame) in zip(panes, frames) { pane.frame = frame }
    viewport.offset = viewport.offset * (displayScale / viewport.displayScale)
    viewport.displayScale = displayScale
    if viewport.isFollowingContent { showContent() } else { keepPagesInView() }
  }

  func pan(by step: Point) {
    guard !isPad else { return }
    // Far enough for anyone, and near enough that what is drawn there can be opened again.
    let reach = Limits.coordinate * viewport.transform.scale
    let offset = viewport.offset + step
    viewport.offset = Point(
      x: offset.x.clamped(to: -reach...reach), y: offset.y.clamped(to: -reach...reach))
    viewport.isFollowingContent = false
    keepPagesInView()
  }

  func zoom(by factor: Double, about anchor: Point? = nil) {
    guard !isPad else { return }
    let anchor = anchor ?? paneArea.center
    var zoom = (viewport.zoom * factor).clamped(to: Viewport.zoomRange)
    if abs(zoom - 1) < 1e-6 { zoom = 1 }
    viewport.offset = Transform(scale: zoom / viewport.zoom, about: anchor).apply(viewport.offset)
    viewport.zoom = zoom
    pan(by: .zero)
  }

  /// One finger moved while the other stayed at `anchor`.
  func pinch(from old: Point, to new: Point, about anchor: Point) {
    let (before, after) = (old.distance(to: anchor), new.distance(to: anchor))
    if before > 1, after > 1 {
      zoom(by: after / before, about: old.interpolated(to: anchor, by: 0.5))
    }
    pan(by: (new - old) / 2)
  }

  /// Shows all the ink, or the whole of the current page.
  func fit() {
    let page = currentPage.flatMap { drawing.backdrop?.pages[$0] }
    show(page ?? drawing.bounds, largestZoom: 8)
    viewport.isFollowingContent = false
  }

  /// The view to open with: a page's width, or ink where it was drawn if that shows it all.
  func showContent() {
    (viewport.zoom, viewport.offset) = (1, .zero)
    if let pages = drawing.backdrop?.pages, let first = pages.first {
      let comfortableWidth: Double = 1000
      let strip =
        pages.count > 1 || first.height > first.width * 1.2
        ? Rect(x: first.minX, width: first.width, height: 1) : first
      show(strip, largestZoom: max(comfortableWidth / first.width, 1))
      turn(toPage: 0)
    } else if !visibleArea.contains(drawing.bounds) {
      show(drawing.bounds, largestZoom: 1)
    }
    viewport.isFollowingContent = true
  }

  func turn(toPage index: Int) {
    guard let pages = drawing.backdrop?.pages, pages.indices.contains(index) else { return }
    pan(by: Point(x: 0, y: margin - viewport.transform.apply(pages[index].origin).y))
  }

  private var margin: Double {
    min(24 * viewport.displayScale, paneArea.width / 8, paneArea.height / 8)
  }

  private func show(_ area: Rect, largestZoom: Double) {
    guard !area.isEmpty else { return }
    let fitted =
      Transform(fitting: area, in: paneArea.expanded(by: -margin)).scale / viewport.displayScale
    viewport.zoom = min(fitted, largestZoom).clamped(to: Viewport.zoomRange)
    viewport.offset = paneArea.center - area.center * viewport.transform.scale
    keepPagesInView()
  }

  /// A document is centred where it is smaller than the pane, and otherwise covers it.
  private func keepPagesInView() {
    guard let pages = drawing.backdrop?.bounds else { return }
    let shown = Transform(scale: viewport.transform.scale).apply(pages).expanded(by: margin)
    func held(_ offset: Double, from lower: Double, to upper: Double, room: Double) -> Double {
      upper - lower <= room
        ? (room - lower - upper) / 2 : offset.clamped(to: (room - upper)...(-lower))
    }
    viewport.offset = Point(
      x: held(viewport.offset.x, from: shown.minX, to: shown.maxX, room: paneArea.width),
      y: held(viewport.offset.y, from: shown.minY, to: shown.maxY, room: paneArea.height))
  }
}
