import Editor
import POSIXKit

/// The two ways from a PDF to paper. They block, and any thread may call them.
struct PrintService: Sendable {
  /// Shows the desktop's dialog, and returns false if there is none.
  let offer: @Sendable (_ pdf: [UInt8], _ title: String, Progress) throws -> Bool
  /// Sends it to the default printer.
  let send: @Sendable (_ pdf: [UInt8], _ title: String, Progress) throws -> Void
}

extension PrintService {
  /// The portal's dialog, and `lp`.
  init(portal: Portal) {
    offer = { try portal.print($0, title: $1, progress: $2) }
    send = { pdf, title, progress in
      guard ChildProcess.isInstalled("lp") else {
        throw FileProblem(file: title, cause: tr("printing needs lp, from cups-client").text)
      }
      let result = try ChildProcess(["lp", "-t", title], input: pdf).wait(progress: progress)
      guard result.status != 0 else { return }
      let reason = result.errors.split(separator: "\n").last.map(String.init)
      throw FileProblem(file: title, cause: reason ?? tr("lp failed").text)
    }
  }
}
