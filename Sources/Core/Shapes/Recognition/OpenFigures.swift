import Ink

extension ShapeFigure {
  /// How far a line may stray from straight, as a share of its length.
  private static let lineBow: Double = 0.055
  /// How far it may stray as a root mean square: a share of its length, and some pixels besides.
  private static let lineDrift: (share: Double, pixels: Double) = (0.0125, 2.2)
  /// A swing from side to side that is wider than both of these is meant.
  private static let waveSwing: (share: Double, pixels: Double) = (0.012, 8)
  /// The longest hook at the end of an arrow's last barb, as a share of the longer barb.
  private static let barbHook: Double = 0.4
  /// The least angle between that barb and its hook.
  private static let hookTurn: Double = 0.8
  /// How far a barb may bend, as a share of the longer one.
  private static let barbBow: Double = 0.4
  /// How far an arrow's shaft may bow: the hand bends it as it gets ready for the head.
  private static let shaftBow: Double = 0.2
  /// The length of a barb, as a share of the shaft's.
  private static let barbLength: ClosedRange<Double> = 0.04...1.2
  /// The angle between a barb and the shaft, in radians.
  private static let barbSpread: ClosedRange<Double> = 0.1...1.9
  /// The angle between the two barbs.
  private static let headSpread: ClosedRange<Double> = 0.5...2.8

  static func line(along points: [Point]) -> ShapeFigure? {
    // A pen leaves small hooks as it lands and lifts, so the ends are the points furthest apart.
    let axis = points[points.count - 1] - points[0]
    let first = points.index { -axis.dot($0) }
    let last = points.index(maximizing: axis.dot)
    let ends = [points[first], points[last]]
    let length = ends.pathLength
    guard first < last, points[first...last].bow <= lineBow * length,
      points.pathLength <= 1.12 * length
    else { return nil }
    let direction = (ends[1] - ends[0]).normalized
    func aside(_ point: Point) -> Double { direction.cross(point - ends[0]) }
    let swing = max(waveSwing.share * length, waveSwing.pixels)
    guard points[first...last].rootMeanSquare(aside) <= lineDrift.share * length + lineDrift.pixels,
      swings(of: points[first...last].map(aside), over: swing) < 4
    else { return nil }
    return ShapeFigure(.line, points: ends)
  }

  /// How often the values rise or fall by more than `least`, each time the other way.
  private static func swings(of values: [Double], over least: Double) -> Int {
    var count = 0
    var range = values[0]...values[0]
    var isRising: Bool?
    for value in values {
      range = min(range.lowerBound, value)...max(range.upperBound, value)
      let rises = value - range.lowerBound > least
      guard rises || range.upperBound - value > least else { continue }
      if rises != isRising { count += 1 }
      isRising = rises
      range = rises ? value - least...value : value...value + least
    }
    return count
  }

  /// A shaft, and then a head that has a barb on each side of it and comes back to the tip.
  static func arrow(along points: [Point]) -> ShapeFigure? {
    let tail = points[0]
    let tipIndex = shaftEnd(in: points)
    let tip = points[tipIndex]
    let shaft = points[...tipIndex]
    let length = tail.distance(to: tip)
    guard tipIndex >= points.count / 5, shaft.bow <= shaftBow * length,
      shaft.pathLength <= 1.2 * length
    else { return nil }

    let back = (points[tipIndex / 2] - tip).normalized
    let whole = points[tipIndex...]
    let reach = whole.reduce(0) { max($0, $1.distance(to: tip)) }
    // The pen often flicks away from the last barb as it lifts.
    let longestHook = Int(barbHook * reach / points.pathLength * Double(points.count))
    for hook in 0...min(longestHook, whole.count / 5) {
      let head = Array(whole.dropLast(hook))
      let barbEnd = head[head.count - 1]
      let turn = (barbEnd - tip).angle(to: points[points.count - 1] - barbEnd)
      guard hook == 0 || abs(turn) >= hookTurn else { continue }
      // A quick hand ends the shaft short, and puts the point of the head beyond it.
      let foremost = head[head.index { -back.dot($0) }]
      let isAhead = abs(back.angle(to: tip - foremost)) < 0.6
      let point = (isAhead ? [tip, foremost] : [tip]).first {
        isHead(head, at: $0, back: back, shaftLength: length)
      }
      if let point { return ShapeFigure(.arrow, points: [tail, point]) }
    }
    return nil
  }

  private static func isHead(_ head: [Point], at tip: Point, back: Point, shaftLength: Double)
    -> Bool
  {
    // Going back counts too, so that a barb which lies close to the shaft is found at its end.
    let ends = [1.0, -1.0].map { side in
      head.index { point in
        let aside = side * back.cross(point - tip)
        return aside > 0 ? aside * point.distance(to: tip) : 0
      }
    }
    let barbs = ends.map { head[$0] - tip }
    let longer = max(barbs[0].length, barbs[1].length)
    let spreads = [back.angle(to: barbs[0]), barbs[1].angle(to: back)]
    guard
      barbs.allSatisfy({ barbLength.contains($0.length / shaftLength) && $0.length > longer / 4 }),
      spreads.allSatisfy(barbSpread.contains), headSpread.contains(spreads[0] + spreads[1])
    else { return false }

    let first = ends.min() ?? 0
    let last = ends.max() ?? 0
    // The barb that the hand comes back along is short, unlike the loop of a written letter.
    guard head[first].distance(to: tip) <= 0.8 * shaftLength else { return false }
    // An open head passes the tip between its barbs, and a closed one ends there.
    func isAtTip(_ index: Int) -> Bool { head[index].distance(to: tip) <= 0.4 * longer }
    let between = first + Array(head[first...last]).index { -$0.distance(to: tip) }
    let isOpen = isAtTip(between) && head[between].distance(to: head[first]) > longer / 5
    guard isOpen || barbs.allSatisfy({ $0.length > 0.6 * longer }) else { return false }
    let revisit = isOpen ? between : head.count - 1
    let route = Set([0, first, revisit, last, head.count - 1]).sorted()
    let isDirect = zip(route, route.dropFirst()).allSatisfy {
      head[$0...$1].bow <= barbBow * longer
    }
    let isFinished = [tip, head[last]].contains {
      head[head.count - 1].distance(to: $0) < longer / 2
    }
    return isAtTip(0) && isAtTip(revisit) && isDirect && isFinished
      && head.pathLength <= 5 * longer
  }

  /// The index at which the stroke first stops heading away from its start.
  private static func shaftEnd(in points: [Point]) -> Int {
    let spacing = points.pathLength / Double(points.count)
    // This falls once the stroke heads more than 60 degrees aside.
    let progress = points.indices.map {
      points[0].distance(to: points[$0]) - spacing * Double($0) / 2
    }
    var furthest = 0
    for (index, gain) in progress.enumerated() {
      let isInHook = index <= points.count / 8
      if isInHook || gain > progress[furthest] { furthest = index }
      if gain < progress[furthest] - 3 * spacing { break }
    }
    return furthest
  }
}
