import Ink

extension Option {
  static let algorithm: Option = Option(
    "algorithm", value: "NAME", "The smoother; 'nibline algorithms' lists them",
    completion: .words(Smoothing.all.map(\.name)))
  static let set: Option = Option(
    "set", value: "KEY=VALUE", "Set a parameter of the smoother", occurrence: .repeated)
}

extension Smoothing {
  /// Reads `NAME` or `NAME:KEY=VALUE...`, and then applies `assignments`.
  init(argument: String, assignments: [String] = []) throws(UsageError) {
    do {
      try self.init(parsing: argument)
      for assignment in assignments { try set(assignment: assignment) }
    } catch {
      throw UsageError(error.description)
    }
  }
}

extension Arguments {
  /// The smoother that `--algorithm` names, or else `base`, with every `--set` applied.
  func smoothing(or base: Smoothing = .standard) throws(UsageError) -> Smoothing {
    guard has(.algorithm) || has(.set) else { return base }
    return try Smoothing(argument: value(.algorithm) ?? base.description, assignments: values(.set))
  }
}
