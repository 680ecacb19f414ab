import Formats
import POSIXKit
import Signing

extension Option {
  static let force: Option = Option(
    "force", "Go on where the result would be refused as wrong, or as destroying something")
}

/// Writes a command's outputs, or refuses those that have objections.
struct OutputWriter: Sendable {
  let isForced: Bool

  private let corrections: CorrectionStore = CorrectionStore()
  private let isFirstUse: Bool

  init(_ arguments: Arguments) {
    isForced = arguments.has(.force)
    isFirstUse = corrections.isUnused
  }

  /// For what is wrong with no single output. Gives the warnings.
  func overrule(_ objections: [Objection]) throws(Refusal) -> [String] {
    guard isForced || objections.isEmpty else { throw Refusal(objections) }
    return objections.map(\.description)
  }

  /// Gives the warnings. Any thread may call it.
  func write(_ output: Output) throws -> [String] {
    let problems = try output.write(isForced: isForced, corrections: corrections)
    return output.objections.map(\.description) + output.remarks + problems
  }

  /// Call it once, after the last signed copy.
  func finish() {
    corrections.forgetExpired()
    guard isFirstUse, !corrections.isUnused, let folder = corrections.folder else { return }
    report(
      "so that you can correct signed copies, their marks and values are kept in \(folder) for "
        + "\(CorrectionStore.daysKept) days, and not in the copies")
  }
}
