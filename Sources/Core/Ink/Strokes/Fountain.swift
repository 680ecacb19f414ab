/// Makes width follow direction, as a flexible nib does: it spreads when it is pulled towards the
/// writer, and closes to a hairline on the way up to the next letter.
struct Fountain: Sendable {
  /// The way that gives the widest ink: down, with the slant of ordinary writing.
  private static let downstroke = Point(x: -0.26, y: 0.966)
  /// Shares of the width against that way and along it.
  private static let factors: (thin: Double, thick: Double) = (0.45, 1.55)
  /// In nib widths: the length of ink over which the nib opens or closes, so that it makes no steps.
  private static let lag: Double = 1.2
  /// A segment is cut into at most this many pieces, and not at all for a smaller change than this.
  private static let mostPieces: Double = 24
  private static let unseenChange: Double = 0.05

  private let lag: Double
  /// Starts at 1, so that a dot is the same whichever way the pen slipped.
  private var factor: Double = 1
  /// The raw sample where the last segment ended.
  private var sample: Double = 0

  init(nib: Nib) {
    lag = max(Self.lag * nib.width, 1)
  }

  /// Appends the next segment, cut where its width would not change evenly.
  mutating func append(_ segment: Segment, to output: inout [Segment]) {
    let length = segment.path.approximateLength
    let isSteady = [0, 0.5, 1].allSatisfy {
      abs(Self.factor(heading: segment.path.velocity(at: $0)) - factor) < Self.unseenChange
    }
    let count = isSteady ? 1 : (2 * length / lag).rounded(.up).clamped(to: 1...Self.mostPieces)
    for piece in 0..<Int(count) {
      var part =
        count == 1
        ? segment
        : segment.part(
          from: Double(piece) / count, to: Double(piece + 1) / count, startSample: sample)
      let wanted = Self.factor(heading: part.path.end - part.path.start)
      part.startWidth *= factor
      factor = wanted.interpolated(to: factor, by: exp(-part.path.approximateLength / lag))
      part.endWidth *= factor
      output.append(part)
    }
    sample = segment.endSample
  }

  private static func factor(heading: Point) -> Double {
    let pull = (1 + heading.normalized.dot(downstroke)) / 2
    return factors.thin.interpolated(to: factors.thick, by: pull * pull)
  }
}
