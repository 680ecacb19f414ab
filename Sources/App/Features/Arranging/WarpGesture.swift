import CairoKit
import Document
import Editor
import Ink
import Shapes

/// Turns the selection, or stretches it along one axis.
final class WarpGesture: Gesture {
  /// Warping rewrites ink, so more samples than this show only as a box until the release.
  private static let mostLiveSamples: Int = 4000
  private static let notch: Double = .pi / 12

  private var edit: LiveEdit
  private var map: Affine = .identity
  private let box: Rect
  private let isLive: Bool
  /// From the pointer's place on the sheet.
  private let makeMap: (Point) -> Affine

  /// About the middle. It settles on a multiple of 15 degrees when near one, or always with Shift.
  convenience init(turningFrom press: Press, on board: ActivityContext) {
    let center = board.selection.bounds.center
    let start = board.viewport.sheetPoint(at: press.sample.position) - center
    let pull = press.modifiers.contains(.shift) ? Self.notch : Self.notch / 6
    // A shape that is already tilted can be made level again.
    let tilt = board.selection.count == 1 ? board.selection.items[0].figure?.readingAngle ?? 0 : 0
    self.init(on: board) { pointer in
      let angle = start.angle(to: pointer - center)
      let neat = ((angle + tilt) / Self.notch).rounded() * Self.notch - tilt
      return Affine(turning: abs(angle - neat) <= pull ? neat : angle, about: center)
    }
  }

  /// By a side, counted clockwise from the top, while the opposite side stays.
  convenience init(stretching side: Int, from press: Press, on board: ActivityContext) {
    let corners = board.selection.bounds.corners
    let anchor = corners[(side + 3) % 4]
    let zoom = board.viewport.zoom
    let span = corners[side] - anchor
    let start = board.viewport.sheetPoint(at: press.sample.position)
    self.init(on: board) { pointer in
      guard span.length > 0 else { return .identity }
      let length = span.length + (pointer - start).dot(span.normalized)
      let factor = (length * zoom).clamped(to: Selection.sizeRange) / zoom / span.length
      return Affine(stretching: factor, along: span, about: anchor)
    }
  }

  private init(on board: ActivityContext, makeMap: @escaping (Point) -> Affine) {
    self.makeMap = makeMap
    edit = LiveEdit(of: board.selection.items, on: board)
    box = board.selection.bounds
    let work = edit.items.ungrouped.reduce(0) {
      $0 + ($1.stroke?.sampleCount ?? $1.picture?.pixels.count ?? 50)
    }
    isLive = work <= Self.mostLiveSamples
  }

  func move(through samples: [Sample], on board: ActivityContext) {
    map = makeMap(board.viewport.sheetPoint(at: samples[samples.count - 1].position))
    if isLive { show(on: board) }
  }

  func finish(on board: ActivityContext) { if !isLive { show(on: board) } }
  func cancel(on board: ActivityContext) { board.abandonStep() }

  func marks(on board: ActivityContext) -> [Mark] {
    guard !isLive else { return [] }
    let scale = board.viewport.displayScale
    let corners = box.corners.map { board.viewport.transform.apply(map.apply($0)) }
    return [Mark(path: .polygon(corners), stroke: Mark.accent, width: scale, dashes: [4 * scale])]
  }

  private func show(on board: ActivityContext) {
    edit.show(on: board) { [map] in map == .identity ? $0 : $0.applying(map).relabelled }
  }
}
