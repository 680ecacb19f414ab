/// The sliding-window input model of google/ink: the mean, over a window of time, of straight
/// lines through the samples. Near either end the window shrinks, so that it stays centred.
struct MovingAverageSmoother: Smoother {
  static let name: String = "moving-average"
  static let title: String = "Moving average"
  static let summary: String =
    "Averages where the pen was just before and after each moment, as Google's Ink library does."
  static let window = Parameter(
    "window", "The time that is averaged: longer is calmer, and cuts more corners", unit: "ms",
    range: 1...100, default: 20
  ).strengthening(through: [5, 10, 20, 35, 50, 70, 100])
  static let rate = Parameter(
    "rate", "Points are added between samples that come less often than this", unit: "Hz",
    range: 30...500, default: 180)
  static let parameters: [Parameter] = [window, rate]

  /// In ms: a repeated timestamp still takes time, and a pause fills no more than the widest window.
  private static let intervals: ClosedRange<Double> = 0.5...100

  /// A sample, or a point that was added between two.
  private struct Node {
    let knot: Knot
    /// In ms from the first.
    let time: Double
    /// The integral of the offset from `origin`, up to `time`.
    let area: Point
  }

  private let halfWindow: Double
  private let period: Double
  private var origin: Point = .zero
  private var lastStamp: Double = 0
  private var nodes: [Node] = []
  /// The place in `nodes` of the first whose mean may still change.
  private var firstOpen: Int = 1
  private var tip = Knot(.zero, sample: 0)

  init(_ settings: Smoothing) {
    halfWindow = settings[Self.window] / 2
    period = 1000 / settings[Self.rate]
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    let knot = Knot(sample, index: index)
    defer { lastStamp = sample.time }
    guard let last = nodes.last else {
      origin = knot.position
      tip = knot
      return nodes.append(Node(knot: knot, time: 0, area: .zero))
    }
    let interval = (sample.time - lastStamp).clamped(to: Self.intervals)
    let steps = Int((interval / period).rounded(.up))
    for step in 1...steps {
      let share = Double(step) / Double(steps)
      let next = step == steps ? knot : last.knot.interpolated(to: knot, by: share)
      let area = area(from: last, to: next.position, in: interval * share)
      nodes.append(Node(knot: next, time: last.time + interval * share, area: area))
    }
    while nodes[firstOpen].time + halfWindow <= last.time + interval {
      settled.appendLine(from: &tip, to: mean(at: firstOpen))
      firstOpen += 1
    }
    let spent = place(at: nodes[firstOpen].time - halfWindow)
    nodes.removeFirst(spent)
    firstOpen -= spent
  }

  func appendTail(to spans: inout [CurveSpan]) {
    var tip = tip
    for index in nodes.indices.dropFirst(firstOpen) {
      spans.appendLine(from: &tip, to: mean(at: index))
    }
  }

  private func mean(at index: Int) -> Knot {
    let node = nodes[index]
    let reach = min(halfWindow, node.time, nodes[nodes.count - 1].time - node.time)
    guard reach > 0 else { return node.knot }
    let offset = (area(until: node.time + reach) - area(until: node.time - reach)) / (2 * reach)
    return Knot(origin + offset, sample: node.knot.sample)
  }

  /// The node that starts the step in which `time` lies.
  private func place(at time: Double) -> Int {
    nodes.dropLast().lastIndex { $0.time <= time } ?? 0
  }

  private func area(until time: Double) -> Point {
    let index = place(at: time)
    let start = nodes[index]
    let end = nodes[index + 1]
    let share = (time - start.time) / (end.time - start.time)
    let position = start.knot.position.interpolated(to: end.knot.position, by: share)
    return area(from: start, to: position, in: time - start.time)
  }

  private func area(from node: Node, to position: Point, in duration: Double) -> Point {
    node.area + ((node.knot.position - origin) + (position - origin)) * (duration / 2)
  }
}
