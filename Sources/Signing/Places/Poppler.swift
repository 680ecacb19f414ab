import POSIXKit

extension SignableDocument {
  /// What one of Poppler's programs prints for the PDF `bytes`, which it reads as `-`.
  ///
  /// - Throws: `FileProblem`, or `Cancelled`.
  func output(ofPoppler arguments: [String], reading bytes: [UInt8], progress: Progress) throws
    -> [UInt8]
  {
    let program = arguments[0]
    guard ChildProcess.isInstalled(program) else {
      throw FileProblem(
        file: name, cause: localized("searching a PDF needs \(program), from poppler-utils"))
    }
    let result = try ChildProcess(arguments, input: bytes).wait(progress: progress)
    guard result.status == 0 else {
      let reason =
        result.errors.split(separator: "\n").last.map(String.init)
        ?? localized("status \(result.status)")
      throw FileProblem(file: name, cause: localized("\(program) failed (\(reason))"))
    }
    return result.output
  }
}
