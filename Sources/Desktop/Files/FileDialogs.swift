import Editor
import POSIXKit

/// Asks for the name of a file, with the desktop's own dialog if there is one.
@MainActor final class FileDialogs {
  private let editor: Editor
  private let tasks: Tasks
  private var child: ChildProcess?
  /// Where the last file was chosen.
  var folder: String = ".".absolutePath

  init(editor: Editor, tasks: Tasks) {
    (self.editor, self.tasks) = (editor, tasks)
  }

  func chooseExisting(_ title: String, extensions: [String], then use: @escaping (String) -> Void) {
    ask(FileRequest(title: title, folder: folder, extensions: extensions)) { path, _ in use(path) }
  }

  /// A name that ends in none of `extensions` gets the first of them added, and keeps all its dots.
  func chooseNew(
    _ title: String, suggesting name: String, extensions: [String],
    then use: @escaping (String) -> Void
  ) {
    ask(FileRequest(title: title, folder: folder, suggestedName: name, extensions: extensions)) {
      [editor] typed, hasAsked in
      let path = extensions.contains(typed.pathExtension) ? typed : "\(typed).\(extensions[0])"
      guard FileStamp(path: path) != nil, !(hasAsked && path == typed) else { return use(path) }
      editor.present(
        Dialog(
          "Replace “\(path.fileName)”?",
          message: "A file of that name is already in \(path.folderPath).",
          answers: [Key("Replace", .destructive) { _ in use(path) }]))
    }
  }

  func close() { child.take()?.terminate() }

  /// `choose` also learns whether the dialog itself asks before replacing a file.
  private func ask(
    _ request: FileRequest, choose: @escaping (_ path: String, _ hasAsked: Bool) -> Void
  ) {

    func finish(_ path: String, hasAsked: Bool) {
      folder = path.folderPath
      choose(path, hasAsked)
    }
    func askHere() { editor.present(FileChooser(request) { finish($0, hasAsked: false) }) }
    guard let command = Self.command(for: request), let process = try? ChildProcess(command) else {
      return askHere()
    }
    // The drawing must not change while its name is being chosen.
    let waiting = Dialog(
      request.title, message: "Choose the file in the other window.", answers: [], onCancel: close)
    editor.present(waiting)
    child = process
    tasks.run(nil, process.wait) { [self] status, output, _ in
      guard child === process else { return }
      child = nil
      editor.close(waiting)
      let cancelled: Int32 = 1
      let path = String(
        decoding: output.last == UInt8(ascii: "\n") ? output.dropLast() : output[...], as: UTF8.self
      )
      if status == 0, !path.isEmpty {
        finish(path, hasAsked: true)
      } else if status != cancelled {
        askHere()
      }
    }
  }

  private static func command(for request: FileRequest) -> [String]? {
    guard environmentValue("NIBLINE_OWN_DIALOGS") != "1" else { return nil }
    let start = "\(request.folder.absolutePath)/\(request.suggestedName ?? "")"
    let patterns = request.extensions.flatMap { ["*.\($0)", "*.\($0.uppercased())"] }.joined(
      separator: " ")
    let isSaving = request.suggestedName != nil
    let zenity =
      ["zenity", "--file-selection", "--title=\(request.title)", "--filename=\(start)"]
      + ["--file-filter=Supported files | \(patterns)", "--file-filter=All files | *"]
      + (isSaving ? ["--save", "--confirm-overwrite"] : [])
    let kdialog = [
      "kdialog", "--title", request.title, isSaving ? "--getsavefilename" : "--getopenfilename",
      start, patterns,
    ]
    let isKDE =
      environmentValue("XDG_CURRENT_DESKTOP")?.split(separator: ":").contains("KDE") == true
    return (isKDE ? [kdialog, zenity] : [zenity, kdialog]).first { ChildProcess.isInstalled($0[0]) }
  }
}
