import Glibc
import ImageKit
import Ink

/// A straight line in a picture. Its normal points to the brighter side.
struct EdgeLine {
  var normal: Point
  var offset: Double

  var direction: Point { normal.perpendicular }

  func distance(to point: Point) -> Double { normal.dot(point) - offset }

  func crossing(_ other: EdgeLine) -> Point {
    (other.direction * -offset + direction * other.offset) / normal.cross(other.normal)
  }
}

/// The steps of brightness in a small, smooth picture, and the long lines that they form.
struct EdgeLines {
  /// Of Sobel's operator: a step of some five shades in 255.
  private static let leastStrength: Int = 9
  private static let mostLines: Int = 14
  /// The cosine of the most that a step may slant to its line.
  private static let leastAgreement: Double = 0.94
  /// In pixels. The edge of a folded or curled sheet strays so far from straight.
  static let tolerance: Double = 4

  private var steps: [(position: Point, normal: Point)] = []
  private let bounds: Rect

  init(_ image: GrayImage) {
    let width = image.width
    bounds = Rect(width: Double(width), height: Double(image.height))
    let values = image.values.map(Int.init)
    guard width > 8, image.height > 8 else { return }
    var across = [Int](repeating: 0, count: values.count)
    var down = across
    for at in width + 1..<values.count - width - 1 {
      let falling = values[at + width + 1] - values[at - width - 1]
      let rising = values[at - width + 1] - values[at + width - 1]
      across[at] = falling + rising + 2 * (values[at + 1] - values[at - 1])
      down[at] = falling - rising + 2 * (values[at + width] - values[at - width])
    }
    for y in 3..<image.height - 3 {
      for at in y * width + 3..<(y + 1) * width - 3
      where abs(across[at]) + abs(down[at]) >= Self.leastStrength {
        // Only the steepest pixel of a step counts.
        let (slopes, step) = abs(across[at]) > abs(down[at]) ? (across, 1) : (down, width)
        guard abs(slopes[at]) > abs(slopes[at - step]), abs(slopes[at]) >= abs(slopes[at + step])
        else { continue }
        // Its neighbours steady the direction of a faint one.
        let near = [at - width, at - 1, at, at + 1, at + width]
        let normal = Point(
          x: Double(near.reduce(0) { $0 + across[$1] }), y: Double(near.reduce(0) { $0 + down[$1] })
        )
        steps.append(
          (Point(x: Double(at - y * width) + 0.5, y: Double(y) + 0.5), normal.normalized))
      }
    }
  }

  /// The strongest first, by the Hough transform with each step voting near its own direction.
  var lines: [EdgeLine] {
    let reach = Int(bounds.farCorner.length) / 2 + 1
    let normals = (0..<360).map { Point(angle: Double($0) * .pi / 180) }
    var votes: [Int: Int] = [:]
    for step in steps {
      let own = Int((atan2(step.normal.y, step.normal.x) * 180 / .pi).rounded()) + 360
      for degrees in own - 6...own + 6 {
        let bin = Int((normals[degrees % 360].dot(step.position) / 2).rounded()) + reach
        votes[bin * 360 + degrees % 360, default: 0] += 1
      }
    }
    let least = Int(min(bounds.width, bounds.height) / 10)
    var found: [EdgeLine] = []
    for (key, _) in votes.filter({ $0.value >= least }).sorted(by: {
      ($1.value, $0.key) < ($0.value, $1.key)
    })
    where found.count < Self.mostLines {
      let line = EdgeLine(normal: normals[key % 360], offset: Double(2 * (key / 360 - reach)))
      if !found.contains(where: { isAlike($0, line) }) { found.append(line) }
    }
    return found.flatMap { line in
      // The edge of a folded sheet zigzags, and the transform finds only one leg of it.
      let straight = fitted(line, within: Self.tolerance)
      let bent = [4, 3, 2].reduce(line) { fitted($0, within: $1 * Self.tolerance) }
      return 10 * support(of: bent).count > 12 * support(of: straight).count
        ? [straight, bent] : [straight]
    }
  }

  /// Where along `line` there are steps, in whole pixels of its direction.
  func support(of line: EdgeLine) -> Set<Int> {
    Set(
      inliers(of: line, within: 1.25 * Self.tolerance).map { Int(line.direction.dot($0).rounded()) }
    )
  }

  /// The line through the steps near `line` that pass `isWanted`, by least squares.
  func fitted(
    _ line: EdgeLine, within reach: Double, where isWanted: (Point) -> Bool = { _ in true }
  ) -> EdgeLine {
    let points = inliers(of: line, within: reach).filter(isWanted)
    guard points.count > 10 else { return line }
    let middle = points.reduce(.zero, +) / Double(points.count)
    let spread = points.reduce(0) { $0 + pow(line.direction.dot($1 - middle), 2) }
    let slope =
      points.reduce(0) { $0 + line.direction.dot($1 - middle) * line.normal.dot($1 - middle) }
      / max(spread, 1)
    let normal = (line.normal - line.direction * slope).normalized
    return EdgeLine(normal: normal, offset: normal.dot(middle))
  }

  private func inliers(of line: EdgeLine, within reach: Double) -> [Point] {
    steps.filter {
      $0.normal.dot(line.normal) > Self.leastAgreement
        && abs(line.distance(to: $0.position)) <= reach
    }
    .map(\.position)
  }

  /// Whether they run together somewhere in the picture.
  private func isAlike(_ a: EdgeLine, _ b: EdgeLine) -> Bool {
    guard a.normal.dot(b.normal) > 0.985 else { return false }
    return abs(a.distance(to: bounds.center) - b.distance(to: bounds.center)) < 2 * Self.tolerance
      || bounds.contains(a.crossing(b))
  }
}
