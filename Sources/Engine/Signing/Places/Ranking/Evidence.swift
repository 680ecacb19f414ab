/// What speaks for or against a blank as the user's place to sign.
package enum Evidence: String, CaseIterable, Sendable {
  /// Every candidate has it.
  case candidate

  // What asks for a signature. A candidate has only the first of these that holds.
  case signatureField, signatureLabel, fieldName, request, agency, party, cross, mention

  // How the label and the blank lie.
  case closeLabel, farLabel, largeLabel, noLine, cramped, border, heading, numbered, pageHead
  case inSentence, photoFrame
  case dateBeside, declarationAbove, closingAbove

  // Whose it is.
  case signer, otherParty, relative, bystander, signersPart, othersPart, assignedAway, officePart
  case notFirst, onlyPlace

  /// In log-odds. They are round estimates, which `Tools/fit_places.py` checks against a fit.
  var weight: Double {
    switch self {
    case .candidate: -2.0
    case .signatureField: 7.0
    case .signatureLabel: 3.5
    case .fieldName: 3.0
    case .request: 3.0
    case .agency: 2.5
    case .party: 1.5
    case .cross: 1.5
    case .mention: 1.0
    case .closeLabel: 1.0
    case .farLabel: -1.0
    case .largeLabel: -1.0
    case .noLine: -1.5
    case .cramped: -2.0
    case .border: -1.5
    case .heading: -4.5
    case .numbered: -2.0
    case .pageHead: -2.0
    case .inSentence: -4.5
    case .photoFrame: -5.0
    case .dateBeside: 1.5
    case .declarationAbove: 0.5
    case .closingAbove: 1.0
    case .signer: 1.5
    case .otherParty: -2.0
    case .relative: -2.2
    case .bystander: -9.0
    case .signersPart: 0.8
    case .othersPart: -2.0
    case .assignedAway: -4.5
    case .officePart: -8.0
    case .notFirst: -0.8
    case .onlyPlace: 2.0
    }
  }

  fileprivate var tellsWhose: Bool {
    [
      .signer, .otherParty, .relative, .bystander, .signersPart, .othersPart, .assignedAway,
      .officePart, .notFirst, .onlyPlace,
    ]
    .contains(self)
  }
}

extension [Evidence] {
  /// In log-odds, as the next two are. From here a place is taken unasked.
  static let likely: Double = 0
  /// From here no later page is searched.
  static let sure: Double = 2.5
  /// From here a place is listed.
  static let possible: Double = -1

  var score: Double { reduce(0) { $0 + $1.weight } }

  /// Whether it may be a place for anybody to sign.
  var makesPlace: Bool { filter { !$0.tellsWhose }.score >= Self.possible }
}
