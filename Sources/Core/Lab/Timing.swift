import Ink
import POSIXKit

extension Smoothing {
  /// Enough samples that reading the clock costs nothing beside them.
  private static let timedSamples: Int = 1500
  private static let timedPasses: Int = 4

  /// The µs that one sample takes in live drawing, or nil if there are none.
  ///
  /// Other programs stop the clock, which is this thread's own, but still spoil the caches. So this
  /// is the quickest of several passes over a fair share of the strokes.
  package func timeForASample(
    of strokes: [[Sample]], progress: Progress, clock: () -> Duration = threadTime
  ) throws(Cancelled) -> Double? {
    let total = strokes.reduce(0) { $0 + $1.count }
    guard total > 0 else { return nil }
    let step = max(total / Self.timedSamples, 1)
    let chosen = stride(from: 0, to: strokes.count, by: step).map {
      Array(strokes[$0].prefix(Self.timedSamples))
    }
    let count = max(chosen.reduce(0) { $0 + $1.count }, 1)
    let repeats = max(Self.timedSamples / count, 1)
    var quickest = Double.infinity
    for _ in 0..<Self.timedPasses {
      try progress.check()
      let start = clock()
      for _ in 0..<repeats { drawLive(chosen) }
      quickest = min(quickest, (clock() - start) / .microseconds(1))
    }
    return quickest / Double(count * repeats)
  }

  private func drawLive(_ strokes: [[Sample]]) {
    var spans: [CurveSpan] = []
    for samples in strokes {
      var smoother = makeSmoother()
      for index in samples.indices {
        spans.removeAll(keepingCapacity: true)
        smoother.append(samples[index], index: index, settled: &spans)
        smoother.appendTail(to: &spans)
      }
      _ = smoother.replacement()
    }
  }
}
