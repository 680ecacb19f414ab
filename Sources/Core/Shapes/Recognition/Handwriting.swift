import Ink

/// Where and when a stroke was drawn.
///
/// An o is an ellipse and an l is a line, so only the strokes round one can show that it is a letter.
struct StrokePlace: Sendable {
  /// How many strokes on each side are looked at.
  static let neighbourCount: Int = 4
  /// A letter's size, against the height of the writing beside it.
  private static let letterSize: ClosedRange<Double> = 0.15...2.5
  /// The widest space between words, against the same height.
  private static let wordSpace: Double = 2

  private let box: Rect
  private let start: Double
  private let end: Double

  init(_ samples: [Sample], toSheet: Transform = .identity) {
    box = toSheet.apply(Rect(around: samples.map(\.position)))
    start = samples.first?.time ?? 0
    end = samples.last?.time ?? 0
  }

  var size: Double { max(box.width, box.height) }

  /// The milliseconds for which the pen was up between the two strokes.
  func pause(from other: StrokePlace) -> Double { max(start - other.end, other.start - end) }

  /// Whether this could be a letter in the same line of writing as `other`.
  func isLetter(beside other: StrokePlace) -> Bool {
    let height = max(other.box.height, other.box.width / 3)
    return Self.letterSize.contains(size / height)
      && other.box.expanded(by: Self.wordSpace * height).intersects(box)
  }
}

extension ShapeFigure {
  /// Writers lift the pen for less than this many milliseconds within a phrase.
  private static let writingPause: Double = 800

  /// The shape of each stroke of a recording; nil for what is none, or is part of some writing.
  package static func recognizing(strokes: [(samples: [Sample], toSheet: Transform)])
    -> [ShapeFigure?]
  {
    let figures = strokes.map { ShapeFigure(recognizing: $0.samples.map(\.position)) }
    let places = strokes.map { StrokePlace($0.samples, toSheet: $0.toSheet) }
    func isWritten(_ index: Int, direction: Int) -> Bool {
      for step in 1...StrokePlace.neighbourCount {
        let other = index + step * direction
        guard places.indices.contains(other),
          places[other].pause(from: places[other - direction]) < writingPause
        else { return false }
        if figures[other] == nil, places[index].isLetter(beside: places[other]) { return true }
      }
      return false
    }
    return figures.indices.map {
      isWritten($0, direction: -1) || isWritten($0, direction: 1) ? nil : figures[$0]
    }
  }
}
