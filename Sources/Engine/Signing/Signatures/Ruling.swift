/// The printed lines of ruled or squared paper in a photo.
///
/// A photo is seldom square to its paper, so each line is followed on its own, through whatever
/// crosses it. No hand draws lines as long, as straight and as many.
struct Ruling {
  /// A line along the rows of a plane.
  private struct Track {
    /// The first column, and the line's middle in each from there on.
    var start: Int
    var middles: [Double]
    var thickness: Double
    var darkness: Int
  }

  private static let steepest: Double = 0.3
  /// Of the picture's longer side.
  private static let shortestOfSeveral: Double = 0.45

  /// Out of 255.
  private static let plainInk: Int = 150

  private let plane: Plane
  private let floor: UInt8
  private var tracks: [Track] = []

  /// `darkness` without the ruling, if it has any. Paper is no darker than `floor`.
  static func removed(from darkness: Plane, floor: UInt8) -> Plane {
    let across = Ruling(darkness, floor: floor)
    let down = Ruling(darkness.transposed, floor: floor)
    guard across.isRuled || down.isRuled else { return darkness }
    var rest = darkness
    var isOnLine = [Bool](repeating: false, count: darkness.values.count)
    let turned = down.pixels(crossing: across).map {
      (
        index: $0.index % darkness.height * darkness.width + $0.index / darkness.height,
        isInk: $0.isInk
      )
    }
    for (index, isInk) in across.pixels(crossing: down) + turned {
      isOnLine[index] = true
      if !isInk { rest.values[index] = 0 }
    }
    // Where two lines cross, each took the other for writing.
    for patch in rest.patches(above: floor)
    where patch.count < across.thickest * across.thickest
      && 2 * patch.count(where: { isOnLine[$0] }) > patch.count
    {
      for index in patch { rest.values[index] = 0 }
    }
    return rest
  }

  private init(_ plane: Plane, floor: UInt8) {
    self.plane = plane
    self.floor = floor
    for x in (1..<8).map({ plane.width * $0 / 8 }) {
      var y = 0
      while y < plane.height {
        let run = run(x: x, near: Double(y), within: 0)
        y = run?.upperBound ?? y + 1
        guard let run, run.count <= thickest, !tracks.contains(where: { covers($0, x: x, run) })
        else { continue }
        if let track = track(from: run, x: x) { tracks.append(track) }
      }
    }
  }

  private var longSide: Int { max(plane.width, plane.height) }
  private var thickest: Int { max(longSide / 120, 5) }

  private var isRuled: Bool {
    let long = tracks.filter {
      Double($0.middles.count) >= Self.shortestOfSeveral * Double(longSide)
    }
    // One or two must run from edge to edge, as straight as only print is.
    return long.count >= 3
      || long.contains { $0.middles.count >= plane.width - 4 && Self.bow(of: $0.middles) < 0.004 }
  }

  // MARK: Following a line

  private func run(x: Int, near middle: Double, within reach: Int) -> Range<Int>? {
    func isDark(_ y: Int) -> Bool {
      y >= 0 && y < plane.height && plane.values[y * plane.width + x] > floor
    }
    let center = Int(middle)
    for step in 0...2 * reach {
      var top = center + (step.isMultiple(of: 2) ? -step / 2 : (step + 1) / 2)
      guard isDark(top) else { continue }
      var bottom = top + 1
      while isDark(top - 1) { top -= 1 }
      while isDark(bottom) { bottom += 1 }
      return top..<bottom
    }
    return nil
  }

  private func covers(_ track: Track, x: Int, _ run: Range<Int>) -> Bool {
    track.middles.indices.contains(x - track.start)
      && abs(track.middles[x - track.start] - run.middle) < track.thickness + 2
  }

  private func track(from seed: Range<Int>, x: Int) -> Track? {
    var seen: [(thickness: Int, darkness: UInt8)] = []
    let left = follow(seed, x: x, step: -1, seen: &seen)
    let right = follow(seed, x: x, step: 1, seen: &seen)
    let middles = left.reversed() + [seed.middle] + right
    guard middles.count > plane.width / 8, seen.count > middles.count / 3,
      Self.bow(of: middles) < 0.012
    else { return nil }
    return Track(
      start: x - left.count, middles: middles,
      thickness: Double(seen.map { UInt8(clamping: $0.thickness) }.quantile(0.7)),
      darkness: Int(seen.map(\.darkness).quantile(0.8)))
  }

  /// The line's middle in each column beyond `x`. Where it is hidden, it is taken to go straight on.
  private func follow(
    _ seed: Range<Int>, x: Int, step: Int, seen: inout [(thickness: Int, darkness: UInt8)]
  ) -> [Double] {
    var middles: [Double] = []
    var middle = seed.middle
    var slope: Double = 0
    var thickness = Double(seed.count)
    var hidden = 0
    var column = x + step
    while (0..<plane.width).contains(column), abs(slope) < Self.steepest,
      hidden < 8 + 2 * (middles.count - hidden)
    {
      middle += slope
      hidden += 1
      let reach = 2 + hidden / 50
      if let run = run(x: column, near: middle, within: reach),
        Double(run.count) < 1.2 * thickness + 1.2, abs(run.middle - middle) < Double(reach) + 0.5
      {
        // After a long way unseen, the line is where it shows, and the way there is mended.
        let correction = (run.middle - middle) * (hidden > 20 ? 1 : 0.3)
        middle += correction
        for back in 1..<hidden {
          middles[middles.count - back] += correction * (1 - Double(back) / Double(hidden))
        }
        thickness += (Double(run.count) - thickness) * 0.02
        let back = min(middles.count, longSide / 3)
        if back > 8 { slope = (middle - middles[middles.count - back]) / Double(back) }
        seen.append((run.count, run.map { plane.values[$0 * plane.width + column] }.max() ?? 0))
        hidden = 0
      }
      middles.append(middle)
      column += step
    }
    return middles.dropLast(hidden)
  }

  /// How far a path strays from straight, as a share of its length.
  private static func bow(of middles: [Double]) -> Double {
    let slope = (middles[middles.count - 1] - middles[0]) / Double(middles.count)
    let strays = middles.indices.map { abs(middles[$0] - middles[0] - slope * Double($0)) }
    return ((strays.max() ?? 0) - 1) / Double(middles.count)
  }

  // MARK: Taking it out

  private func pixels(crossing other: Ruling) -> [(index: Int, isInk: Bool)] {
    // A line across the ruling, such as a margin, runs over all of it, as no letter does. Along the
    // ruling, a straight stroke of the pen is shorter than the rest, and does not reach the edge.
    let levels = other.tracks.map { $0.middles[$0.middles.count / 2] }
    let breadth = max((levels.max() ?? 0) - (levels.min() ?? 0), 0.7 * Double(plane.width))
    let longest = Double(tracks.map(\.middles.count).max() ?? 0)
    let lines = tracks.filter { track in
      let length = Double(track.middles.count)
      guard isRuled else { return length >= 0.9 * breadth }
      return length >= 0.7 * longest || reachesEdge(track)
    }
    return lines.flatMap { track in
      let reach = track.thickness / 2 + 2
      return track.middles.indices.flatMap { offset -> [(index: Int, isInk: Bool)] in
        let middle = track.middles[offset]
        let top = max(Int(middle - reach), 0)
        let bottom = min(Int(middle + reach), plane.height - 1)
        guard top <= bottom else { return [] }
        let band = (top...bottom).map { $0 * plane.width + track.start + offset }
        // Writing that crosses the line is kept whole, and so is any that is darker than it.
        let faintestInk = (Int(floor) + track.darkness) / 2
        let isCrossed = band.allSatisfy { Int(plane.values[$0]) > faintestInk }
        // Beside writing, a line as dark as ink cannot be told from it, and stays.
        let width = run(x: track.start + offset, near: middle, within: 0)?.count ?? 0
        let isTouched = Double(width) > track.thickness + 2
        let darkestLine = min(track.darkness * 5 / 4 + 12, isTouched ? Self.plainInk : .max)
        return band.map { ($0, isCrossed || Int(plane.values[$0]) >= darkestLine) }
      }
    }
  }

  private func reachesEdge(_ track: Track) -> Bool {
    let near = plane.width / 50
    let ends = [track.middles[0], track.middles[track.middles.count - 1]]
    return track.start < near || track.start + track.middles.count > plane.width - near
      || ends.contains { Int($0) < near || Int($0) > plane.height - near }
  }
}

extension Range<Int> {
  fileprivate var middle: Double { Double(lowerBound + upperBound) / 2 }
}
