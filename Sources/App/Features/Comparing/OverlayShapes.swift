import Document
import Editor
import Ink
import Lab

/// A stroke's geometry and its way to a pane's pixels.
struct OverlaidStroke {
  let segments: [Segment]
  let samples: [Sample]
  let transform: Transform
}

/// Makes the marks of each overlay, for an area of a pane.
struct OverlayShapes {
  /// In units of layout: points closer than this have no room for full-sized marks.
  private static let crowding: Double = 12

  let area: Rect
  let scale: Double

  func truthBand(_ points: [Point]) -> Mark {
    Mark(path: .polyline(points), stroke: Color(hex: 0xD5DAE2), width: 7 * scale)
  }

  /// Goes over several curves, which may cover the band.
  func truthDashes(_ points: [Point]) -> Mark {
    Mark(
      path: .polyline(points), stroke: Color(hex: 0x3A404C), width: scale,
      dashes: [scale, 5 * scale])
  }

  func centerLine(_ strokes: [OverlaidStroke], color: Color) -> Mark {
    let path = cubics(strokes).flatMap { cubic -> [PathElement] in
      [
        .move(to: cubic.start),
        .curve(control1: cubic.control1, control2: cubic.control2, to: cubic.end),
      ]
    }
    return Mark(path: path, stroke: color, width: 1.4 * scale)
  }

  /// A ring leaves room for the end of a segment, which often lies on a sample. A sample that is
  /// close to the one before is a small dot, so as not to bury the ink.
  func samples(_ strokes: [OverlaidStroke], asRings: Bool) -> [Mark] {
    var spaced: [Point] = []
    var crowded: [Point] = []
    for stroke in strokes {
      let points = stroke.samples.map { stroke.transform.apply($0.position) }
      for (index, point) in points.enumerated() where area.contains(point) {
        if index > 0, point.distance(to: points[index - 1]) < Self.crowding * scale {
          crowded.append(point)
        } else {
          spaced.append(point)
        }
      }
    }
    let orange = Color(hex: 0xF08A24)
    return [dots(spaced, color: orange, radius: asRings ? 4.4 : 2.8)]
      + (asRings ? [dots(spaced, color: .white, radius: 3.1)] : [])
      + [dots(crowded, color: orange, radius: 1.7)]
  }

  /// A short segment shows only its tangents, until zooming makes room for its points.
  func controls(_ strokes: [OverlaidStroke]) -> [Mark] {
    let cubics = cubics(strokes)
    let roomy = cubics.filter { $0.approximateLength >= Self.crowding * scale }
    let blue = Color(hex: 0x0072B2)
    let tangents = cubics.flatMap {
      [PathElement].polyline([$0.start, $0.control1]) + .polyline([$0.end, $0.control2])
    }
    return [
      Mark(path: tangents, stroke: blue, width: 0.8 * scale),
      dots(roomy.flatMap { [$0.control1, $0.control2] }, color: Color(hex: 0x56B4E9), radius: 1.4),
      dots(roomy.flatMap { [$0.start, $0.end] }, color: blue, radius: 2),
    ]
  }

  func comb(_ strokes: [OverlaidStroke]) -> Mark {
    let spacing = 4 * scale
    let longest = (Overlay.reach - 4) * scale
    var teeth: [PathElement] = []
    for stroke in strokes {
      for cubic in cubics([stroke]) {
        let count = Int(saturating: cubic.approximateLength / spacing).clamped(to: 1...400)
        for t in stride(from: 0.5 / Double(count), to: 1, by: 1 / Double(count)) {
          // Zooming leaves the teeth as they are. A radius of 25 px gives half the longest.
          let bend = 25 * cubic.curvature(at: t) * stroke.transform.scale
          let root = cubic.point(at: t)
          let outward = -cubic.velocity(at: t).normalized.perpendicular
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

  private func cubics(_ strokes: [OverlaidStroke]) -> [Cubic] {
    strokes.flatMap { stroke in
      stroke.segments.lazy.map { $0.path.mapPoints(stroke.transform.apply) }.filter {
        $0.hull.expanded(by: 1).intersects(area)
      }
    }
  }
}

extension Mark {
  /// The same lines as several marks: Cairo's time grows with the square of a path's crossings.
  var inShortRuns: [Mark] {
    var runs: [Mark] = []
    var blank = self
    blank.path = []
    for element in path {
      if case .move = element, runs.last?.path.count ?? .max >= 32 { runs.append(blank) }
      runs[runs.count - 1].path.append(element)
    }
    return runs
  }
}
