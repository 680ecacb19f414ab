import Formats
import POSIXKit
import Signing

/// One run of `sign`: a copy of each document for each row of values, on every processor.
struct SigningRun: Sendable {
  /// What one document or one copy has to say.
  struct Outcome: Sendable {
    var notes: [String] = []
    var warnings: [String] = []
    var failures: [any Error] = []
  }

  let paperwork: Paperwork
  /// From `--field`. They win over those of the table.
  let values: [String: String]
  let table: FieldValuesFile?
  let password: String?
  let format: DocumentFormat?
  let destination: Destination

  /// An outcome for each document, in order. One that fails does not stop the rest.
  func sign(_ paths: [String], progress: Progress) throws -> [Outcome] {
    let isAlone = paths.count == 1
    return try parallelMap(paths, progress: isAlone ? Progress() : progress) { path in
      do {
        return try sign(path, sharingOutRows: isAlone ? progress : nil)
      } catch {
        return Outcome(failures: [error])
      }
    }
  }

  /// Rows get the processors, and the `progress`, only if there is no other document to take them.
  private func sign(_ path: String, sharingOutRows progress: Progress?) throws -> Outcome {
    let document = try openDocument(path, password: password)
    let plan = try paperwork.plan(for: document)
    let names = Set(document.formFields.map(\.name))
    let rows = try table?.rows(forFields: names) ?? [FieldValuesFile.Row()]
    // Once, and not for each row.
    try document.checkFields(named: Set(rows.lazy.flatMap(\.values.keys)).union(values.keys))
    let outputs = try destination.paths(
      for: path, copies: rows.count, isNumbered: rows[0].place != nil, format: format)
    let write: @Sendable (Int) -> Outcome = { index in
      do {
        let given = plan.fieldValues.merging(rows[index].values) { $1 }.merging(values) { $1 }
        let signed = try document.signed(
          withMarks: plan.marks, fieldValues: given, as: outputs[index], format: format)
        try destination.write(signed.bytes, to: outputs[index])
        return Outcome(warnings: signed.warnings)
      } catch {
        return Outcome(failures: [rows[index].place.map { Failure("\($0): \(error)") } ?? error])
      }
    }
    let copies =
      try progress.map { try parallelMap(rows.indices, progress: $0, write) }
      ?? rows.indices.map(write)
    let failures = copies.flatMap(\.failures)
    // A failure is one line.
    guard failures.count < copies.count else { return Outcome(failures: failures) }
    var seen: Set<String> = []
    let warnings = document.warnings + plan.warnings + copies.flatMap(\.warnings)
    return Outcome(
      notes: plan.notes, warnings: warnings.filter { seen.insert($0).inserted }, failures: failures)
  }
}
