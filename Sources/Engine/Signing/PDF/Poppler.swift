import POSIXKit

/// Runs Poppler's programs on one PDF, which they read from their standard input as `-`.
struct Poppler: Sendable {
  /// The collections of characters that `poppler-data` has maps for.
  private static let packedCollections: [String] = ["GB1", "CNS1", "Japan1", "Korea1"]

  let bytes: [UInt8]
  /// What errors call the file.
  let name: String

  /// What the program prints. `place` is what errors call the part that it is asked for.
  ///
  /// - Throws: `FileProblem`, or `Cancelled`.
  func output(of arguments: [String], place: String? = nil, progress: Progress) throws -> [UInt8] {
    let program = arguments[0]
    guard ChildProcess.isInstalled(program) else {
      throw FileProblem(
        file: name, cause: localized("reading a PDF needs \(program), from poppler-utils"))
    }
    let result = try ChildProcess(arguments, input: bytes).wait(progress: progress)
    guard result.status == 0 else {
      let reason =
        result.errors.split(separator: "\n").last.map(String.init)
        ?? localized("status \(result.status)")
      throw FileProblem(file: name, place: place, cause: localized("\(program) failed (\(reason))"))
    }

    // It goes on without such text, and would show a blank page.
    // Untranslated: these are its words.
    let complaint = result.errors.split(separator: "\n").first { line in
      line.contains("Missing language pack")
        && Self.packedCollections.contains { line.contains($0) }
    }

    if let complaint {
      throw FileProblem(
        file: name, place: place,
        cause: localized("its text needs the package poppler-data (\(String(complaint)))"))
    }
    return result.output
  }
}
