import Editor
import POSIXKit

/// zenity or kdialog, ready to ask for a file.
struct DialogProgram: Sendable {
  enum Answer {
    case chosen(String)
    case cancelled, failed
  }

  private let command: [String]

  /// Nil if neither is installed.
  init?(for request: FileRequest) {
    let title = request.title.text
    let start = "\(request.folder.absolutePath)/\(request.suggestedName ?? "")"
    let patterns = request.extensions.flatMap { ["*.\($0)", "*.\($0.uppercased())"] }
      .joined(separator: " ")
    let isSaving = request.suggestedName != nil
    let zenity =
      ["zenity", "--file-selection", "--title=\(title)", "--filename=\(start)"]
      + ["--file-filter=\(tr("Supported files").text) | \(patterns)"]
      + ["--file-filter=\(tr("All files").text) | *"]
      + (isSaving ? ["--save", "--confirm-overwrite"] : [])
    let kdialog = [
      "kdialog", "--title", title, isSaving ? "--getsavefilename" : "--getopenfilename", start,
      patterns,
    ]
    let isKDE =
      environmentValue("XDG_CURRENT_DESKTOP")?.split(separator: ":").contains("KDE") == true
    let choices = isKDE ? [kdialog, zenity] : [zenity, kdialog]
    guard let command = choices.first(where: { ChildProcess.isInstalled($0[0]) }) else {
      return nil
    }
    self.command = command
  }

  /// Blocks until the user has answered.
  @Sendable func run(progress: Progress) -> Answer {
    guard let (status, output, _) = try? ChildProcess(command).wait(progress: progress) else {
      return .failed
    }
    let path = String(
      systemBytes: output.last == UInt8(ascii: "\n") ? output.dropLast() : output[...])
    let cancelled: Int32 = 1
    return status == 0 && !path.isEmpty ? .chosen(path) : status == cancelled ? .cancelled : .failed
  }
}
