import Comparing
import Ink

extension Option {
  static let external: Option = Option(
    "external", value: "NAME=COMMAND",
    "Add a smoother of your own, which reads the CSV file {in} and writes stroke,x,y to {out}",
    occurrence: .repeated)
}

extension Arguments {
  func externals() throws(UsageError) -> [ExternalSmoother] {
    var externals: [ExternalSmoother] = []
    for text in values(.external) {
      let external: ExternalSmoother
      do {
        external = try ExternalSmoother(parsing: text)
      } catch {
        throw UsageError("--external: \(error)")
      }
      guard !externals.contains(where: { $0.name == external.name }) else {
        throw UsageError("--external: two smoothers are named '\(external.name)'")
      }
      externals.append(external)
    }
    return externals
  }
}
