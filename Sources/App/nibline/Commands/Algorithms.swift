import Ink

extension Subcommand {
  static let algorithms: Subcommand = Subcommand(
    "algorithms", "List the smoothers and their parameters",
    details: "Each line has a name, what it does, and each parameter's default and allowed values."
  ) { _ in
    let width = Smoothing.all.map(\.name.count).max() ?? 0
    try printLines(
      Smoothing.all.map { smoothing in
        let parameters = smoothing.parameters.map {
          " [\($0.name)=\($0.text(for: $0.defaultValue)): \($0.allowed)]"
        }
        let gap = String(repeating: " ", count: width + 2 - smoothing.name.count)
        return smoothing.name + gap + smoothing.summary + parameters.joined()
      })
  }
}
