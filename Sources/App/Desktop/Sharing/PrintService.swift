import Editor
import POSIXKit

/// The two ways from a PDF to paper. They block, and any thread may call them.
struct PrintService: Sendable {
  enum Choice: Sendable {
    case noDialog, cancelled
    case accepted(PrintSetup)
  }

  /// Shows the desktop's dialog.
  let prepare: @Sendable (_ title: String, Progress) throws -> Choice
  /// Prints as that dialog was told to, and returns whether the desktop confirms it.
  let print: @Sendable (_ pdf: [UInt8], _ title: String, PrintSetup, Progress) throws -> Bool
  /// Sends it to the default printer.
  let send: @Sendable (_ pdf: [UInt8], _ title: String, Progress) throws -> Void
}

extension PrintService {
  /// The portal's dialog, and `lp`.
  init(portal: Portal) {
    prepare = { try portal.preparePrint(title: $0, progress: $1) }
    print = { try portal.print($0, title: $1, setup: $2, progress: $3) }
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
