import Ink

/// A size of paper to print on, upright.
package enum PaperSize: String, CaseIterable, Sendable {
  case a4, letter

  package var title: String { self == .a4 ? "A4" : "Letter" }

  /// In points.
  package var bounds: Rect {
    switch self {
    case .a4: Rect(width: 595.276, height: 841.89)
    case .letter: Rect(width: 612, height: 792)
    }
  }
}
