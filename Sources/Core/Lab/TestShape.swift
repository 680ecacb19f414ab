import Glibc
import Ink

/// A synthetic stroke whose true path is known exactly.
package enum TestShape: String, CaseIterable, Sendable {
  case circle, spiral, corners, slowDiagonal, loops

  /// The corners of a five-pointed star, in the order that one stroke visits them.
  private static let star: [Point] = (0...5).map { polar(1, turns: 0.4 * Double($0) - 0.25) }

  package var title: String {
    switch self {
    case .circle: "Circle"
    case .spiral: "Spiral"
    case .corners: "Corners"
    case .slowDiagonal: "Slow diagonal"
    case .loops: "Loops"
    }
  }

  /// The path as a hand would draw it, one exact sample a millisecond, fitted to `frame`.
  package func path(in frame: Rect) -> [Sample] {
    let times = Array(stride(from: 0, through: duration, by: 1))
    let points = times.map { point(at: $0 / duration) }
    let fit = Transform(fitting: Rect(around: points), in: frame)
    return zip(points, times).map { Sample(position: fit.apply($0), time: $1) }
  }

  /// In ms.
  private var duration: Double {
    switch self {
    case .circle: 600
    case .spiral: 1800
    case .corners: 1500
    case .slowDiagonal: 4000
    case .loops: 1400
    }
  }

  private func point(at progress: Double) -> Point {
    let eased = Self.ease(progress)
    switch self {
    case .circle:
      return Self.polar(1, turns: eased - 0.25)
    case .spiral:
      return Self.polar(0.08 + eased, turns: 3 * eased)
    case .corners:
      let leg = min(Int(progress * 5), 4)
      let along = Self.ease(progress * 5 - Double(leg))
      return Self.star[leg].interpolated(to: Self.star[leg + 1], by: along)
    case .slowDiagonal:
      return Point(x: 1, y: -0.12) * progress.interpolated(to: eased, by: 0.5)
    case .loops:
      let turns = 4 * progress.interpolated(to: eased, by: 0.3)
      let swing = Self.polar(1, turns: 0.25 - turns)
      return Point(x: 1.3 * turns + 0.7 * swing.x, y: 1.3 * swing.y)
    }
  }

  /// From rest to rest with the least jerk, as a hand moves (Flash and Hogan, 1985).
  private static func ease(_ t: Double) -> Double { t * t * t * (10 - 15 * t + 6 * t * t) }

  private static func polar(_ radius: Double, turns: Double) -> Point {
    Point(x: cos(2 * .pi * turns), y: sin(2 * .pi * turns)) * radius
  }
}
