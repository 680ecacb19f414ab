import Ink

extension [Sample] {
  /// In ms: a longer pause would only fill a noisy device's trace with reports of rest.
  private static let longestInterval: Double = 100
  /// In ms, for a recording whose clock never advances.
  private static let assumedInterval: Double = 8

  /// The dense path of a recording that is taken as exact. It passes through every sample.
  ///
  /// It curves between them, as straight lines would flatter a smoother that draws straight lines.
  package var asTruePath: [Sample] {
    guard count > 1 else { return self }
    let times = evenTimes
    var path = [Sample(position: self[0].position, time: times[0], pressure: self[0].pressure)]
    var reached: Double = 0
    for span in SmootherRun(of: .centripetal(), on: self, isLive: false).spans {
      let steps = span.path.stepCount(tolerance: 0.01)
      for step in 1...steps {
        let t = Double(step) / Double(steps)
        let place = reached.interpolated(to: span.endSample, by: t)
        path.append(
          Sample(
            position: span.path.point(at: t), time: times.interpolated(at: place),
            pressure: self[Int(place)].pressure))
      }
      reached = span.endSample
    }
    return path
  }

  /// Timestamps are coarser than a device's beat, and events come in bursts. Left so, the hand would
  /// seem to jerk, so each interval becomes the mean of those round it.
  private var evenTimes: [Double] {
    let reach = 3
    let intervals = zip(self, dropFirst()).map {
      ($1.time - $0.time).clamped(to: 0...Self.longestInterval)
    }
    var times = [self[0].time]
    for index in intervals.indices {
      let near = intervals[Swift.max(index - reach, 0)...].prefix(2 * reach + 1)
      let mean = near.reduce(0, +) / Double(near.count)
      times.append(times[index] + mean)
    }
    let hasClock = intervals.contains { $0 > 0 }
    return hasClock ? times : indices.map { times[0] + Double($0) * Self.assumedInterval }
  }
}
