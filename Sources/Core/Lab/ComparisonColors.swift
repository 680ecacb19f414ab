import Document

extension Color {
  /// Nine colours that differ in lightness as well as hue, so that colour-blind people can tell
  /// them apart on white: Okabe and Ito's set without its yellow, then two of Paul Tol's.
  package static let comparison: [Color] = [
    0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000, 0x882255, 0x332288,
  ].map(Color.init(hex:))

  /// A score's disc: vermilion for poor, through grey, to blue for good. Nil is no score.
  package init(score: Double?) {
    let fair = Color(hex: 0xB9BEC7)
    let score = score ?? 0.5
    self = fair.mixed(with: Self.comparison[score < 0.5 ? 1 : 0], by: abs(2 * score - 1))
  }
}
