import Ink

/// Characters that stand together on a page, with no space among them.
struct Word: Equatable, Sendable {
  var text: String
  var box: Rect

  /// The box of the characters in `range`, counted in scalars, going by their usual widths.
  func box(of range: Range<Int>) -> Rect {
    let widths = text.unicodeScalars.map(\.usualWidth)
    let step = box.width / max(widths.reduce(0, +), 1e-3)
    let left = box.minX + step * widths[..<range.lowerBound].reduce(0, +)
    return Rect(x: left, y: box.minY, width: step * widths[range].reduce(0, +), height: box.height)
  }

  /// The space between this word and `next`, in heights of a line; nil if that is elsewhere.
  func gap(to next: Word) -> Double? {
    let height = max(min(box.height, next.box.height), 1e-3)
    let shared = min(box.maxY, next.box.maxY) - max(box.minY, next.box.minY)
    guard shared > height / 2, next.box.minX > box.maxX - height / 2 else { return nil }
    return (next.box.minX - box.maxX) / height
  }

  /// Whether `next` only goes on with this word, as after a change of font.
  func runs(into next: Word) -> Bool {
    text.unicodeScalars.last != " " && gap(to: next).map { $0 < 0.08 } == true
  }
}

extension Unicode.Scalar {
  /// In ems.
  fileprivate var usualWidth: Double {
    switch self {
    case " ", ".", ",", ":", ";", "'", "/", "(", ")", "i", "j", "l", "t", "f", "r", "I": 0.29
    case "…", "m", "M", "W": 0.9
    case "A"..."Z": 0.68
    default: 0.53
    }
  }
}

extension Word {
  /// Whether it seems to run up or down the page.
  var isTurned: Bool { box.height > 1.6 * box.width && text.unicodeScalars.count > 3 }
}
