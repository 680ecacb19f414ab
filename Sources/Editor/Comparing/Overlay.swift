import Document
import Ink
import Lab

/// Something the lab can draw over the ink to show how it was made.
package enum Overlay: CaseIterable, Sendable {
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

/// A stroke's geometry and its way to a pane's pixels.
private struct Subject {
  let segments: [Segment]
  let samples: [Sample]
  let transform: Transform
}

extension Editor {
  /// The overlays on the panes of `board`.
  package func overlays(on board: Board) -> Set<Overlay> {
    board === self.board && isComparing ? lab.overlays : []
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
    let painter = OverlayPainter(area: reach, scale: scale)
    let own = subjects(in: reach, of: pane)
    var marks: [Mark] = []
    if let trial, lab.overlays.contains(.truth) {
      marks.append(
        painter.truth(trial.truth.map(trial.item.transform.then(board.viewport.transform).apply)))
    }
    if lab.overlays.contains(.comb) { marks.append(painter.comb(own)) }
    if lab.overlays.contains(.samples) { marks.append(painter.samples(own)) }
    if lab.overlays.contains(.curves) {
      let others = board.panes.indices.sorted {
        (board.panes[$0] === pane ? 1 : 0) < (board.panes[$1] === pane ? 1 : 0)
      }
      marks += others.map {
        painter.centerLine(subjects(in: reach, of: board.panes[$0]), color: Color.comparison[$0])
      }
    } else {
      marks.append(painter.centerLine(own, color: .ink))
    }
    if lab.overlays.contains(.controls) { marks += painter.controls(own) }

    return marks
  }

  private func subjects(in area: Rect, of pane: ScribbleView) -> [Subject] {
    let view = board.viewport.transform
    let finished = board.items(in: view.inverse.apply(area), shownBy: pane).compactMap { item in
      item.stroke.map {
        Subject(
          segments: $0.curve.segments, samples: $0.samples, transform: item.transform.then(view))
      }
    }
    guard pane.isScribbling else { return finished }
    let live = pane.strokeTransform.then(view)
    return finished + [
      Subject(segments: pane.settled, samples: pane.liveSamples, transform: live),
      Subject(segments: pane.tail(), samples: [], transform: live),
    ]
  }
}

private struct OverlayPainter {
  let area: Rect
  let scale: Double

  func truth(_ points: [Point]) -> Mark {
    Mark(path: .polyline(points), stroke: Color(hex: 0xC4CAD4), width: 5 * scale)
  }

  func centerLine(_ subjects: [Subject], color: Color) -> Mark {
    let path = cubics(subjects).flatMap { cubic -> [PathElement] in
      [
        .move(to: cubic.start),
        .curve(control1: cubic.control1, control2: cubic.control2, to: cubic.end),
      ]
    }
    return Mark(path: path, stroke: color, width: 1.4 * scale)
  }

  func samples(_ subjects: [Subject]) -> Mark {
    let points = subjects.flatMap { subject in
      subject.samples.map { subject.transform.apply($0.position) }
    }
    return dots(points.filter(area.contains), color: Color(hex: 0xF08A24), radius: 2.8)
  }

  func controls(_ subjects: [Subject]) -> [Mark] {
    let (cubics, blue) = (cubics(subjects), Color(hex: 0x0072B2))
    let tangents = cubics.flatMap {
      [PathElement].polyline([$0.start, $0.control1]) + .polyline([$0.end, $0.control2])
    }
    return [
      Mark(path: tangents, stroke: blue, width: scale),
      dots(
        cubics.flatMap { [$0.control1, $0.control2] }, color: Color(hex: 0x56B4E9), radius: 1.8),
      dots(cubics.flatMap { [$0.start, $0.end] }, color: blue, radius: 2.6),
    ]
  }

  func comb(_ subjects: [Subject]) -> Mark {
    let (spacing, longest) = (4 * scale, (Overlay.reach - 4) * scale)
    var teeth: [PathElement] = []
    for subject in subjects {
      for cubic in cubics([subject]) {
        let count = Int(saturating: cubic.approximateLength / spacing).clamped(to: 1...400)
        for t in stride(from: 0.5 / Double(count), to: 1, by: 1 / Double(count)) {
          // Zooming leaves the teeth as they are. A radius of 25 px gives half the longest.
          let bend = 25 * cubic.curvature(at: t) * subject.transform.scale
          let (root, outward) = (
            cubic.point(at: t), -cubic.velocity(at: t).normalized.perpendicular
          )
          teeth += .polyline([root, root + outward * (longest * bend / (1 + abs(bend)))])
        }
      }
    }
    return Mark(path: teeth, stroke: Color(hex: 0x009E73).withOpacity(0.7), width: scale)
  }

  /// Lines of no length with round caps, which are quicker than circles.
  private func dots(_ points: [Point], color: Color, radius: Double) -> Mark {
    Mark(
      path: points.flatMap { [.move(to: $0), .line(to: $0)] }, stroke: color,
      width: 2 * radius * scale)
  }

  private func cubics(_ subjects: [Subject]) -> [Cubic] {
    subjects.flatMap { subject in
      subject.segments.lazy.map { $0.path.mapPoints(subject.transform.apply) }.filter {
        $0.hull.expanded(by: 1).intersects(area)
      }
    }
  }
}
