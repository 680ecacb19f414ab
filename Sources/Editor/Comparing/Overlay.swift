import Document
import Ink
import Lab

/// Something the lab can draw over the ink to show how it was made.
enum Overlay: CaseIterable, Sendable {
  case samples, controls, comb, curves, truth

  /// No mark reaches further than this from the curve's control points, in units of layout.
  static let reach: Double = 44

  var title: String {
    switch self {
    case .samples: "Samples"
    case .controls: "Tangents"
    case .comb: "Curvature"
    case .curves: "All curves"
    case .truth: "True path"
    }
  }

  var meaning: String {
    switch self {
    case .samples: "The points that the device reported"
    case .controls: "Each segment’s ends, control points and tangents"
    case .comb: "A comb whose teeth are longer where the curve bends more"
    case .curves: "Every pane’s curve on top of the others, in the colour by its title"
    case .truth: "The path that a test shape really took, in grey"
    }
  }
}

/// All that the overlays depend on, but for the view and the live stroke's newest samples.
package struct Overlays: Equatable {
  let kinds: Set<Overlay>
  let subject: LabSubject
  let hiddenCount: Int
  let isScribbling: Bool
}

extension Editor {
  /// What is laid over the panes of `board`, if anything is.
  package func overlays(on board: Board) -> Overlays? {
    guard board === self.board, isComparing, !lab.overlays.isEmpty else { return nil }
    let (subject, view) = (labSubject, board.visibleArea)
    if lab.overlaid?.subject != subject || lab.overlaid?.view != view {
      lab.overlaid = (subject, view, Set(board.drawing.items(in: view).newestStrokes.map(\.id)))
    }
    return Overlays(
      kinds: lab.overlays, subject: subject, hiddenCount: board.hidden.count,
      isScribbling: board.currentPane.isScribbling)
  }

  /// The part of a pane that overlays on the newest samples of the live stroke may touch.
  package var overlaidTail: Rect {
    let boxes = board.panes.flatMap { pane in
      (pane.settled.suffix(4) + pane.tail()).map { pane.strokeTransform.apply($0.hull) }
    }
    return board.viewport.transform.apply(boxes.reduce(.null) { $0.union($1) }).expanded(
      by: Overlay.reach * scale)
  }

  /// What the lab draws over `area` of a pane, in the pane's pixels.
  package func overlayMarks(in area: Rect, of pane: ScribbleView) -> [Mark] {
    let reach = area.expanded(by: Overlay.reach * scale)
    let shapes = OverlayShapes(area: reach, scale: scale)
    let own = subjects(in: reach, of: pane)
    var marks: [Mark] = []
    if let trial, lab.overlays.contains(.truth) {
      marks.append(
        shapes.truth(trial.truth.map(trial.item.transform.then(board.viewport.transform).apply)))
    }
    if lab.overlays.contains(.comb) { marks.append(shapes.comb(own)) }
    if lab.overlays.contains(.samples) { marks.append(shapes.samples(own)) }
    if lab.overlays.contains(.curves) {
      let others = board.panes.indices.sorted {
        (board.panes[$0] === pane ? 1 : 0) < (board.panes[$1] === pane ? 1 : 0)
      }
      marks += others.map {
        shapes.centerLine(subjects(in: reach, of: board.panes[$0]), color: Color.comparison[$0])
      }
    } else {
      marks.append(shapes.centerLine(own, color: .ink))
    }
    if lab.overlays.contains(.controls) { marks += shapes.controls(own) }

    return marks.flatMap(\.inShortRuns)
  }

  private func subjects(in area: Rect, of pane: ScribbleView) -> [OverlaidStroke] {
    let view = board.viewport.transform
    let finished = board.drawing.items(withIDs: lab.overlaid?.ids.subtracting(board.hidden) ?? [])
      .filter { view.apply($0.bounds).intersects(area) }.compactMap { item in
        pane.shown(item).stroke.map {
          OverlaidStroke(
            segments: $0.curve.segments, samples: $0.samples, transform: item.transform.then(view))
        }
      }
    guard pane.isScribbling else { return finished }
    let live = pane.strokeTransform.then(view)
    return finished + [
      OverlaidStroke(segments: pane.settled, samples: pane.liveSamples, transform: live),
      OverlaidStroke(segments: pane.tail(), samples: [], transform: live),
    ]
  }
}
