import Ink

/// A stroke's samples and curve, with boxes along a long curve so that work on part of it can skip
/// the rest.
///
/// A *position* on the curve is the index of a segment plus a parameter within it.
struct Trace: Sendable {
  /// A curve with more segments than this is long.
  static let longCount: Int = 512
  private static let runLength: Int = 64
  /// More than flattening can cut off a box.
  private static let slack: Double = 0.1

  let samples: [Sample]
  let curve: Curve
  /// The box round each run of segments, if the curve is long.
  private let runBounds: [Rect]

  init(samples: [Sample], curve: Curve) {
    self.samples = samples
    self.curve = curve
    let indexed = curve.segments.count > Self.longCount ? curve.segments.count : 0
    runBounds = stride(from: 0, to: indexed, by: Self.runLength).map {
      Self.bounds(of: curve.segments[$0...].prefix(Self.runLength))
    }
  }

  static func bounds(of segments: ArraySlice<Segment>) -> Rect {
    Curve(segments: Array(segments)).bounds
  }

  func bounds(of range: Range<Int>) -> Rect {
    guard !runBounds.isEmpty else {
      return range == curve.segments.indices ? curve.bounds : Self.bounds(of: curve.segments[range])
    }
    return runs(meeting: range).reduce(.null) { box, run in
      let part = segments(ofRun: run).clamped(to: range)
      let isWhole = part == segments(ofRun: run)
      return box.union(isWhole ? runBounds[run] : Self.bounds(of: curve.segments[part]))
    }
  }

  /// The stretches of `range` outside which no ink meets `area`, in order.
  func ranges(near area: Rect, within range: Range<Int>) -> [Range<Int>] {
    guard !runBounds.isEmpty else { return [range] }
    let area = area.expanded(by: Self.slack)
    var found: [Range<Int>] = []
    for run in runs(meeting: range) where runBounds[run].intersects(area) {
      let part = segments(ofRun: run).clamped(to: range)
      if let last = found.last, last.upperBound == part.lowerBound {
        found[found.count - 1] = last.lowerBound..<part.upperBound
      } else {
        found.append(part)
      }
    }
    return found
  }

  /// The segments that lie between two positions, at least in part. There is always one.
  func range(of span: ClosedRange<Double>) -> Range<Int> {
    let first = min(Int(span.lowerBound), curve.segments.count - 1)
    return first..<max(Int(span.upperBound.rounded(.up)), first + 1)
  }

  /// What lies between two positions of the segment at `index`.
  func segment(_ index: Int, within span: ClosedRange<Double>) -> Segment {
    let lower = max(span.lowerBound - Double(index), 0)
    let upper = min(span.upperBound - Double(index), 1)
    guard lower > 0 || upper < 1 else { return curve.segments[index] }
    return curve.segments[index].part(from: lower, to: upper, startSample: startSample(of: index))
  }

  /// The samples along a stretch of the curve, and one more at each cut.
  func sampleRange(of span: ClosedRange<Double>) -> ClosedRange<Int> {
    let range = range(of: span)
    let all = 0...Double(samples.count - 1)
    let first = Int(sample(at: span.lowerBound, in: range.lowerBound).clamped(to: all))
    let last = Int(
      sample(at: span.upperBound, in: range.upperBound - 1).clamped(to: all).rounded(.up))
    return first...max(last, first)
  }

  /// A copy of the stretch between two positions, whose samples end where it is cut.
  func copy(of span: ClosedRange<Double>) -> (samples: [Sample], curve: Curve) {
    let range = range(of: span)
    let sampleRange = sampleRange(of: span)
    var segments = range.map { segment($0, within: span) }
    var kept = Array(samples[sampleRange])
    if kept.count == 1 { kept += kept }
    if sample(at: span.lowerBound, in: range.lowerBound) > 0 {
      kept[0].position = segments[0].path.start
    }
    if let last = segments.last, last.endSample < Double(samples.count - 1) {
      kept[kept.count - 1].position = last.path.end
    }
    for index in segments.indices { segments[index].endSample -= Double(sampleRange.lowerBound) }
    segments[segments.count - 1].endSample = Double(kept.count - 1)
    return (kept, Curve(segments: segments))
  }

  private func startSample(of index: Int) -> Double {
    index > 0 ? curve.segments[index - 1].endSample : 0
  }

  private func sample(at position: Double, in index: Int) -> Double {
    startSample(of: index).interpolated(
      to: curve.segments[index].endSample, by: position - Double(index))
  }

  private func runs(meeting range: Range<Int>) -> Range<Int> {
    guard !range.isEmpty else { return 0..<0 }
    return range.lowerBound / Self.runLength..<(range.upperBound - 1) / Self.runLength + 1
  }

  private func segments(ofRun run: Int) -> Range<Int> {
    run * Self.runLength..<min((run + 1) * Self.runLength, curve.segments.count)
  }
}
