import CairoKit
import Ink
import Synchronization

package struct TextStyle: Hashable, Sendable {
  package enum Tone: Sendable {
    case normal, muted, accent, error
    /// On a tooltip or notice.
    case inverse
    /// Faint, and for white in every theme.
    case onPaper
  }

  package static let body = TextStyle()
  package static let strong = TextStyle(isBold: true)
  package static let title = TextStyle(size: 16, isBold: true)
  package static let small = TextStyle(size: 12)
  package static let note = TextStyle(size: 12, tone: .muted)
  package static let caption = TextStyle(size: 10.5, tone: .muted)

  /// Measuring is slow beside building a scene, and the same few texts come up again and again.
  private static let measured = Mutex<[Measure: Rect]>([:])

  private struct Measure: Hashable {
    let text: String
    let style: TextStyle
    let width: Double
  }

  package var size: Double = 13
  package var isBold = false
  package var tone: Tone = .normal
  /// Where the text sits in its frame: 0 at the left, 1 at the right.
  package var alignment: Double = 0

  package init(size: Double = 13, isBold: Bool = false, tone: Tone = .normal, alignment: Double = 0)
  {
    self.size = size
    self.isBold = isBold
    self.tone = tone
    self.alignment = alignment
  }

  package func with(tone: Tone? = nil, alignment: Double? = nil) -> TextStyle {
    TextStyle(
      size: size, isBold: isBold, tone: tone ?? self.tone, alignment: alignment ?? self.alignment)
  }

  package func width(of wording: Wording) -> Double { bounds(of: wording.text).width }

  /// The room that `text` takes when wrapped to `width`, up to a dozen lines.
  package func bounds(of text: String, width: Double = 2000) -> Rect {
    let key = Measure(text: text, style: self, width: width)
    return Self.measured.withLock { measured in
      if let known = measured[key] { return known }
      if measured.count > 2000 { measured.removeAll() }
      let box = Rect(width: width, height: size * 15)
      let bounds = TextLayout(text, size: size, isBold: isBold, fitting: box).bounds
      let roomy = Rect(width: bounds.width + 1, height: bounds.height + 1).integral
      measured[key] = roomy
      return roomy
    }
  }
}
