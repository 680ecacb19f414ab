import Ink

/// What a smoother alone made of one stroke, with no hook trimming, widths or taper.
package struct SmootherRun: Sendable {
  /// The finished centre line. A tap is one span of no length.
  package private(set) var spans: [CurveSpan] = []
  /// The most moves of the pen by which ink that could still change reached back.
  package private(set) var tail: Int = 0
  /// The mean px by which the live ink trailed the pen, where that can be told.
  package private(set) var lag: Double?

  /// Draws the stroke a sample at a time. It needs at least one, and all of them usable.
  ///
  /// - Parameter isLive: Otherwise only the finished ink is right, which takes less time.
  package init(of smoothing: Smoothing, on samples: [Sample], isLive: Bool = true) {
    var smoother = smoothing.makeSmoother()
    var open: [CurveSpan] = []
    var gaps: Double = 0
    let moves = Self.moves(in: samples)
    for (index, sample) in samples.enumerated() {
      smoother.append(sample, index: index, settled: &spans)
      guard isLive || index == samples.count - 1 else { continue }
      open.removeAll(keepingCapacity: true)
      smoother.appendTail(to: &open)
      let tip = (open.last ?? spans.last)?.path.end ?? samples[0].position
      gaps += tip.distance(to: sample.position)
      let settled = Int(saturating: spans.last?.endSample ?? 0).clamped(to: 0...index)
      tail = max(tail, moves[index] - moves[settled])
    }
    lag = Self.delay(of: spans, behind: samples) + gaps / Double(samples.count)
    spans += open
    if let replacement = smoother.replacement(), !replacement.isEmpty {
      spans = replacement
      tail = moves[samples.count - 1]
    }
    if spans.isEmpty { spans = [Self.dot(at: samples[0].position)] }
  }

  /// Judges a smoother that shows only finished lines, none of them empty.
  ///
  /// - Parameters:
  ///   - line: Its ink for all the samples. Lag is known only if this has a point for each.
  ///   - early: Its ink for the first `count` of them, which is what it would have shown live.
  package init(line: [Point], on samples: [Sample], early: [(line: [Point], count: Int)]) {
    for index in line.indices.dropFirst() where line[index] != line[index - 1] {
      let path = Cubic(lineFrom: line[index - 1], to: line[index])
      spans.append(CurveSpan(path: path, endSample: Double(index)))
    }
    if line.count == samples.count { lag = Self.delay(of: spans, behind: samples) }
    if spans.isEmpty { spans = [Self.dot(at: line[0])] }
    for (shown, count) in early {
      let gap = shown[shown.count - 1].distance(to: samples[count - 1].position)
      lag = lag.map { $0 + gap / Double(early.count) }
      tail = max(tail, Self.revisedMoves(of: Array(samples.prefix(count)), from: shown, to: line))
    }
  }

  /// The finished centre line, flattened.
  package var line: Polyline? {
    let segments = spans.map { Segment(path: $0.path, startWidth: 0, endWidth: 0) }
    return Polyline(Curve(segments: segments).flattened(tolerance: 0.01).map(\.center))
  }

  private static func dot(at point: Point) -> CurveSpan {
    CurveSpan(path: Cubic(lineFrom: point, to: point), endSample: 0)
  }

  /// How often the pen has moved by each sample. Repeats of one point add no ink.
  static func moves(in samples: [Sample]) -> [Int] {
    var count = 0
    return samples.indices.map { index in
      if index > 0, samples[index].position != samples[index - 1].position { count += 1 }
      return count
    }
  }

  /// How far ahead the pen was, along the ink's heading, of the ink made for that very sample.
  /// Noise puts it as often behind as ahead, so only a true delay is left in the mean.
  private static func delay(of spans: [CurveSpan], behind samples: [Sample]) -> Double {
    let last = samples.count - 1
    var total: Double = 0
    var reached: Double = 0
    for span in spans {
      guard let heading = span.path.endHeading?.normalized else { continue }
      let index = Int(saturating: span.endSample).clamped(to: 0...last)
      let pen = samples[index].position.interpolated(
        to: samples[min(index + 1, last)].position, by: span.endSample - Double(index))
      total += (pen - span.path.end).dot(heading) * (span.endSample - reached)
      reached = span.endSample
    }
    return max(total / Double(samples.count), 0)
  }

  /// The moves since the pen last passed the end of the ink that stayed.
  private static func revisedMoves(of samples: [Sample], from early: [Point], to final: [Point])
    -> Int
  {
    // In px: more than flattening and rounding move a line, and less than the eye sees.
    let tolerance = 0.05
    guard let final = Polyline(final),
      let moved = early.firstIndex(where: { final.distance(to: $0) > tolerance })
    else { return 0 }
    let stayed = max(moved - 1, 0)
    let gaps = samples.map { $0.position.distance(to: early[stayed]) }
    let nearest = gaps.min() ?? 0
    let passed =
      early.count == samples.count ? stayed : gaps.lastIndex { $0 <= nearest + tolerance } ?? 0
    let moves = moves(in: samples)
    return max(moves[samples.count - 1] - moves[passed], 1)
  }
}
