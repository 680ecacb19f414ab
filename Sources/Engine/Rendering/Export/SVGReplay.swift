import Document
import Ink

/// The SMIL elements that draw one stroke again at the pace of its samples.
///
/// The stroke is the same path as in a still image, which is what a viewer without animation shows.
/// While it is being drawn it wears a mask: lines along its centre, each one growing dash.
struct SVGReplay {
  /// In ms: no pause lasts longer, and nothing is drawn in less.
  private static let longestPause: Double = 1000
  private static let shortestTime: Double = 1
  /// In ms, between the moments whose progress is written.
  private static let frame: Double = 16

  /// A stretch of about one width. One line as wide as the whole stroke would uncover later ink
  /// wherever the stroke crosses itself.
  private struct Stretch {
    var points: [Point]
    var widths: ClosedRange<Double>
    /// How much has been drawn at some times, of which the last is the end.
    var moments: [(time: Double, length: Double)]
  }

  private let stroke: Stroke
  private let name: String
  /// Of each sample, in ms from the start of the replay.
  private let times: [Double]

  /// One for each of `items` that is a stroke. They play in turn, bottom first.
  static func schedule(_ items: [Item]) -> [SVGReplay?] {
    var now: Double = 0
    var previous: Double?
    return items.enumerated().map { index, item in
      guard let stroke = item.stroke, !stroke.samples.isEmpty else { return nil }
      let times = stroke.samples.map { sample in
        now += (sample.time - (previous ?? sample.time)).clamped(to: 0...longestPause)
        previous = sample.time
        return now
      }
      return SVGReplay(stroke: stroke, name: "m\(index)", times: times)
    }
  }

  /// What goes inside the stroke's own element.
  var cues: String {
    let hiding = #"<set attributeName="visibility" to="hidden" dur="\#(Self.clock(times[0]))"/>"#
    let timing = Self.timing(from: times[0], to: times[times.count - 1])
    return (times[0] >= Self.shortestTime ? hiding : "")
      + #"<set attributeName="mask" to="url(#\#(name))" \#(timing)/>"#
  }

  /// The mask, for a stroke that `transform` takes to the picture.
  func mask(transform: Transform, places: Int) -> String {
    let box = transform.apply(stroke.bounds).expanded(by: 2).integral
    let lines = stretches(transform: transform).map { Self.line(for: $0, places: places) }
    return """
      <mask id="\(name)" maskUnits="userSpaceOnUse" x="\(Int(box.minX))" y="\(Int(box.minY))" \
      width="\(Int(box.width))" height="\(Int(box.height))" fill="none" stroke="#fff" \
      stroke-linecap="round" stroke-linejoin="round">
      \(lines.joined())</mask>

      """
  }

  private func stretches(transform: Transform) -> [Stretch] {
    var stretches: [Stretch] = []
    var time = times[0]
    for segment in stroke.curve.segments {
      let path = segment.path.mapPoints(transform.apply)
      let narrow = min(segment.startWidth, segment.endWidth) * transform.scale
      let wide = max(segment.startWidth, segment.endWidth) * transform.scale
      let known = stretches.last?.widths ?? narrow...wide
      let widths = min(known.lowerBound, narrow)...max(known.upperBound, wide)
      if stretches.isEmpty || widths.upperBound > 1.25 * widths.lowerBound + 0.5 {
        stretches.append(Stretch(points: [path.start], widths: narrow...wide, moments: [(time, 0)]))
      } else {
        stretches[stretches.count - 1].widths = widths
      }
      time = max(time, times.interpolated(at: segment.endSample))
      Self.extend(&stretches[stretches.count - 1], along: path, until: time)
    }
    return stretches
  }

  private static func extend(_ stretch: inout Stretch, along path: Cubic, until time: Double) {
    var length = stretch.moments[stretch.moments.count - 1].length
    let steps = path.stepCount(tolerance: 0.1)
    for step in 1...steps {
      let point = path.point(at: Double(step) / Double(steps))
      length += stretch.points[stretch.points.count - 1].distance(to: point)
      stretch.points.append(point)
    }
    let latest = stretch.moments.suffix(2).map(\.time)
    if latest.count == 2, latest[1] - latest[0] < frame { stretch.moments.removeLast() }
    stretch.moments.append((time, length))
  }

  /// It is a little wider than the ink, to spare its soft edge.
  private static func line(for stretch: Stretch, places: Int) -> String {
    func text(_ value: Double) -> String { value.decimal(places: places) }
    let start = stretch.moments[0].time
    let end = stretch.moments[stretch.moments.count - 1]
    let length = max(end.length, 0.01)
    let shares = stretch.moments.dropLast().map {
      ($0.time - start) / max(end.time - start, shortestTime)
    }
    let keyTimes = (shares + [1]).map { $0.decimal(places: 5) }.joined(separator: ";")
    let offsets = stretch.moments.map { text(end.length - $0.length) }.joined(separator: ";")
    let path: [PathElement] =
      [.move(to: stretch.points[0])] + stretch.points.dropFirst().map { .line(to: $0) }
    return """
      <path visibility="hidden" stroke-width="\(text(stretch.widths.upperBound + 0.8))" \
      stroke-dasharray="\(text(length)) \(text(2 * length))" \
      d="\(path.svgPathData(decimalPlaces: places))">\
      <set attributeName="visibility" to="visible" begin="\(clock(start))"/>\
      <animate attributeName="stroke-dashoffset" \(timing(from: start, to: end.time)) \
      keyTimes="\(keyTimes)" values="\(offsets)"/></path>

      """
  }

  private static func timing(from start: Double, to end: Double) -> String {
    #"begin="\#(clock(start))" dur="\#(clock(max(end - start, shortestTime)))""#
  }

  private static func clock(_ time: Double) -> String { (time / 1000).decimal(places: 4) + "s" }
}
