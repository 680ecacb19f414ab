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
    /// How many copies were asked for, and how many of them were written.
    var asked: Int = 1
    var written: Int = 0
  }

  let request: SigningRequest
  /// From `--field`. They win over those of the table.
  let values: [String: String]
  let table: FieldValuesFile?
  let password: String?
  /// Every file that the command reads.
  let sources: [String]
  let format: DocumentFormat?
  let options: OutputOptions
  let destination: Destination
  /// Whether the copies are PDFs, and what of a picture such a page shows.
  let picturesBecomePages: Bool
  let cut: Photo.Cut
  let writer: OutputWriter

  /// An outcome for each document, in order. One that fails does not stop the rest.
  ///
  /// - Parameter documents: The file of each, or the pictures that are its pages.
  func sign(_ documents: [[String]], progress: Progress) throws -> [Outcome] {
    let isAlone = documents.count == 1
    return try parallelMap(documents, progress: isAlone ? Progress() : progress) { files in
      do {
        return try sign(open(files), at: files[0], sharingOutRows: isAlone ? progress : nil)
      } catch {
        return Outcome(failures: [error])
      }
    }
  }

  private func open(_ files: [String]) throws -> SignableDocument {
    guard files.count == 1 else { return try .pages(of: files.map { ($0, cut) }) }
    let bytes = try readFile(files[0], limit: SignableDocument.largestFile)
    // A PNG or JPEG file that stays whole keeps its pixels as the unit.
    guard picturesBecomePages, isPicture(bytes),
      cut == .found || DocumentFormat(recognizing: bytes) == nil
    else {
      return try openDocument(files[0], bytes: bytes, password: password)
    }
    return try .pages(of: [(files[0], cut)]) { try Photo(bytes: bytes, path: $0) }
  }

  /// Rows get the processors, and the `progress`, only if there is no other document to take them.
  private func sign(
    _ document: SignableDocument, at path: String, sharingOutRows progress: Progress?
  ) throws -> Outcome {
    let plan = try request.plan(for: document)
    let rows = try table.map { try document.rows(of: $0) } ?? [FieldValuesFile.Row()]
    // Once, and not for each row.
    try document.checkFields(named: Set(rows.lazy.flatMap(\.values.keys)).union(values.keys))
    let isNumbered = rows[0].place != nil
    let paths = try destination.paths(
      for: path, copies: rows.count, isNumbered: isNumbered, format: format)
    let prepare: @Sendable (Int) throws -> Output = { index in
      // An empty cell does not take away the date that was asked for.
      let dated = plan.fieldValues.merging(rows[index].values) { $1.isEmpty ? $0 : $1 }
      return try Output(
        of: document, marks: plan.marks, values: dated.merging(values) { $1 },
        from: sources, as: format, options: options, to: paths[index])
    }
    func forEachRow<Value: Sendable>(_ work: @escaping @Sendable (Int) -> Value) throws -> [Value] {
      try progress.map { try parallelMap(rows.indices, progress: $0, work) }
        ?? rows.indices.map(work)
    }

    // Where there are earlier copies, none is touched until it is known which would be left.
    let earlier =
      isNumbered ? destination.earlierCopies(of: path, format: format, besides: sources) : []
    let prepared = earlier.isEmpty ? [] : try forEachRow { index in Result { try prepare(index) } }
    let fresh = prepared.compactMap { try? $0.get() }.filter {
      writer.isForced || $0.objections.isEmpty
    }
    let stale = fresh.isEmpty ? [] : earlier.subtracting(fresh.map(\.path)).sorted()
    let rowFailure: @Sendable (Int, any Error) -> any Error = { index, error in
      rows[index].place.map { Failure("\($0): \(error)") } ?? error
    }
    guard stale.isEmpty || writer.isForced else {
      let failures = prepared.enumerated().compactMap { index, output -> (any Error)? in
        guard
          case .failure(let error) = Result(catching: {
            try writer.overrule(output.get().objections)
          })
        else { return nil }
        return rowFailure(index, error)
      }
      return Outcome(failures: failures + [Destination.mixture(with: stale)], asked: rows.count)
    }
    for copy in stale { try removeFile(copy) }

    let copies = try forEachRow { index in
      do {
        let output = prepared.isEmpty ? try prepare(index) : try prepared[index].get()
        return Outcome(warnings: try destination.write(output, by: writer))
      } catch {
        return Outcome(failures: [rowFailure(index, error)])
      }
    }
    let failures = copies.flatMap(\.failures)
    // A failure is one line.
    guard failures.count < copies.count else {
      return Outcome(failures: failures, asked: rows.count)
    }
    var seen: Set<String> = []
    let warnings =
      plan.warnings + stale.map { "\($0): removed, as a copy from an earlier batch" }
      + copies.flatMap(\.warnings)
    return Outcome(
      notes: plan.notes, warnings: warnings.filter { seen.insert($0).inserted }, failures: failures,
      asked: rows.count, written: rows.count - failures.count)
  }
}

extension SignableDocument {
  /// Columns may be named by labels too. Those take reading the pages, so names are tried first.
  fileprivate func rows(of table: FieldValuesFile) throws -> [FieldValuesFile.Row] {
    let names = Set(formFields.map(\.name))
    let rows = try? table.rows(for: FieldNames(names))
    if let rows, rows.allSatisfy({ names.isSuperset(of: $0.values.keys) }) { return rows }
    let found = try PlaceFinder(self).places(onPages: Array(Set(formFields.map(\.page))))
    let labels = found.compactMap { place in
      place.name.flatMap { name in place.label.map { (label: $0, name: name) } }
    }
    return try table.rows(for: FieldNames(names, labels: labels))
  }
}
