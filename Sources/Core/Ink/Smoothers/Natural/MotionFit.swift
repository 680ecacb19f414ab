/// The hand's likeliest motion over the last few reports.
///
/// Each new report brings one pass of a Kalman smoother over the window, after which every step's
/// ``HandModel`` and ``PixelEvidence`` are revised. A step stays in the window for about ten
/// reports, so it is refined ten times at the price of one pass a report.
struct MotionFit: Sendable {
  /// In ms: a longer step is divided, since the hand may turn within it.
  private static let longestStep: Double = 15
  /// The most observations that stand for one rest.
  private static let mostRests: Double = 3

  private(set) var nodes: [FitNode]

  init(at start: Point, report: Int) {
    nodes = [FitNode(report: report, kind: .report, observed: start, duration: 1, after: nil)]
  }

  /// Lets the stroke start as fast as its first step, however fast that is.
  mutating func allow(firstVelocity velocity: Point) {
    nodes[0].covariance.vv = HandModel.landing.vv + .round(velocity.dot(velocity))
  }

  /// Replaces the nodes from report `number` on with those that lead up to `report`.
  mutating func extend(to report: Report, number: Int, period: Double) {
    while let last = nodes.last, last.report >= number { nodes.removeLast() }
    func add(_ kind: FitNode.Kind, at point: Point, duration: Double) {
      nodes.append(
        FitNode(report: number, kind: kind, observed: point, duration: duration, after: nodes.last))
    }
    var moving = report.interval
    if report.followsRest, let place = nodes.last?.observed {
      let rest = report.interval - period
      let count = (rest / period).rounded().clamped(to: 1...Self.mostRests)
      for _ in 0..<Int(count) { add(.rest, at: place, duration: rest / count) }
      moving = period
    }
    let count = Int((moving / Self.longestStep).rounded(.up))
    for step in 1...count {
      let kind: FitNode.Kind = step == count ? .report : .between
      add(kind, at: report.knot.position, duration: moving / Double(count))
    }
  }

  /// Multiplies the time that leads up to report `number`.
  mutating func stretch(report number: Int, by factor: Double) {
    for index in nodes.indices where nodes[index].report == number {
      nodes[index].duration *= factor
    }
  }

  /// Drops the oldest nodes. What they showed lives on in the next one's prediction.
  mutating func forget(_ count: Int) {
    nodes.removeFirst(count)
  }

  mutating func refine(device: DeviceNoise) {
    var (estimate, spread) = (Motion(), MotionMatrix())
    for index in nodes.indices {
      nodes[index].filter(&estimate, &spread, isFirst: index == 0, device: device)
    }
    var (pull, stiffness) = (Motion(), MotionMatrix())
    for index in nodes.indices.reversed() {
      nodes[index].smooth(&pull, &stiffness, device: device)
    }
    for index in 1..<nodes.count {
      nodes[index].hand = HandModel(
        from: nodes[index - 1].motion, to: nodes[index].motion, duration: nodes[index].duration)
    }
  }
}
