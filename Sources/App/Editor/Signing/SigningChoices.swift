/// How the user likes to sign.
struct SigningChoices: Equatable, Sendable {
  static let widthRange: ClosedRange<Double> = 1...10_000

  /// A `strftime` pattern, or empty for that of the locale.
  var dateFormat: String = ""
  /// By name, for the signatures that the user has resized, in units of pen width.
  var signatureWidths: [String: Double] = [:]
}
