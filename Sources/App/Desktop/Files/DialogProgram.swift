import Editor
import Features
import POSIXKit

/// zenity or kdialog, ready to ask for a file.
struct DialogProgram: Sendable {
  private let command: [String]
  private let owner: DialogOwner

  /// Nil if neither is installed.
  init?(for request: FileRequest, owner: DialogOwner) {
    let title = request.title.text
    let start = "\(request.folder.absolutePath)/\(request.suggestedName ?? "")"
    let filters = request.filters.map { (name: $0, patterns: $1.joined(separator: " ")) }
    let isSaving = request.suggestedName != nil
    let zenity =
      ["zenity", "--file-selection", "--title=\(title)", "--filename=\(start)"]
      + filters.map { "--file-filter=\($0) | \($1)" }
      + (isSaving ? ["--save", "--confirm-overwrite"] : [])
      + (request.takesSeveral ? ["--multiple", "--separator=\n"] : [])
    let kdialog =
      [
        "kdialog", "--title", title, "--attach", String(owner.id),
        isSaving ? "--getsavefilename" : "--getopenfilename", start,
        filters.map { "\($0) (\($1))" }.joined(separator: "|"),
      ] + (request.takesSeveral ? ["--multiple", "--separate-output"] : [])
    let isKDE =
      environmentValue("XDG_CURRENT_DESKTOP")?.split(separator: ":").contains("KDE") == true
    let choices = isKDE ? [kdialog, zenity] : [zenity, kdialog]
    guard let command = choices.first(where: { ChildProcess.isInstalled($0[0]) }) else {
      return nil
    }
    self.command = command
    self.owner = owner
  }

  /// Blocks until the user has answered.
  func run(progress: Progress) -> FileAnswer {
    guard let child = try? ChildProcess(command) else { return .failed }
    // zenity cannot be given a parent: its file dialog ignores `--attach`.
    let result = owner.adoptingWindows(of: child) { try? child.wait(progress: progress) }
    guard let (status, output, _) = result else { return .failed }
    // A name may hold a line break, but only a new path goes on with a slash.
    let names = (output.last == UInt8(ascii: "\n") ? output.dropLast() : output[...]).split(
      separator: "\n/".utf8)
    let paths = names.enumerated().map { ($0 == 0 ? "" : "/") + String(systemBytes: $1) }
    let cancelled: Int32 = 1
    return status == 0 && !paths.isEmpty
      ? .chosen(paths) : status == cancelled ? .cancelled : .failed
  }
}
