import Editor
import Features
import POSIXKit

/// Asks for the name of a file, with the first there is of the portal's dialog, zenity's or
/// kdialog's, and the window's own.
final class FileDialogs {
  /// Where the last file was chosen.
  var folder: String = ".".absolutePath

  private let popups: Popups
  private let jobs: Jobs
  private let portal: Portal?

  /// With no `portal`, only the window's own dialog is used.
  init(popups: Popups, jobs: Jobs, portal: Portal?) {
    self.popups = popups
    self.jobs = jobs
    self.portal = environmentValue("NIBLINE_OWN_DIALOGS") == "1" ? nil : portal
  }

  func chooseExisting(_ title: Wording, extensions: [String], then use: @escaping (String) -> Void)
  {
    ask(FileRequest(title: title, folder: folder, extensions: extensions)) { paths, _ in
      use(paths[0])
    }
  }

  /// The window's own dialog gives only one.
  func chooseSeveral(_ title: Wording, extensions: [String], then use: @escaping ([String]) -> Void)
  {
    var request = FileRequest(title: title, folder: folder, extensions: extensions)
    request.takesSeveral = true
    ask(request) { paths, _ in use(paths) }
  }

  /// A name that ends in none of `extensions` gets the first of them added, and keeps all its dots.
  ///
  /// `objection` says why a path cannot be used, if it cannot.
  func chooseNew(
    _ title: Wording, suggesting name: String, extensions: [String],
    objection: @escaping (String) -> Wording? = { _ in nil }, then use: @escaping (String) -> Void
  ) {
    let request = FileRequest(
      title: title, folder: folder, suggestedName: name, extensions: extensions)
    ask(request) { [self] paths, hasAsked in
      let path = Self.completing(paths[0], withOneOf: extensions)
      if let reason = objection(path) {
        let again = Answer(tr("Choose another…"), .primary) { [self] in
          chooseNew(
            title, suggesting: name, extensions: extensions, objection: objection, then: use)
        }
        return popups.present(
          Dialog(tr("That name cannot be used"), message: reason, answers: [again]))
      }
      guard FileStamp(path: path) != nil, !(hasAsked && path == paths[0]) else { return use(path) }
      popups.present(
        Dialog(
          tr("Replace “\(path.fileName.legible)”?"),
          message: tr("A file of that name is already in \(path.folderPath.legible)."),
          answers: [Answer(tr("Replace"), .destructive) { use(path) }]))
    }
  }

  private static func completing(_ typed: String, withOneOf extensions: [String]) -> String {
    guard !extensions.contains(typed.pathExtension) else { return typed }
    // Whoever saves `plan.svg` means `plan.nibline.svg`.
    let longer = extensions.first { $0.hasSuffix(".\(typed.pathExtension)") }
    return longer.map { "\(typed.deletingPathExtension).\($0)" } ?? "\(typed).\(extensions[0])"
  }

  /// `choose` also learns whether the dialog itself asks before replacing a file.
  private func ask(
    _ request: FileRequest, choose: @escaping (_ paths: [String], _ hasAsked: Bool) -> Void
  ) {
    func finish(_ paths: [String], hasAsked: Bool) {
      folder = paths[0].folderPath
      choose(paths, hasAsked)
    }
    func askHere() { askInWindow(request) { finish([$0], hasAsked: false) } }
    guard let portal else { return askHere() }
    let program = DialogProgram(for: request, owner: portal.owner)
    guard portal.bus.mayExist || program != nil else { return askHere() }
    var job: Job?
    // The drawing must not change while its name is being chosen.
    let waiting = Dialog(
      request.title, message: tr("Choose the file in the other window."), answers: []
    ) { job?.cancel() }
    popups.present(waiting)
    job = jobs.start { progress in
      let answer = try portal.chooseFile(for: request, progress: progress)
      guard case .failed = answer, let program else { return answer }
      return program.run(progress: progress)
    } then: { [popups] (answer: FileAnswer) in
      popups.close(waiting)
      switch answer {
      case .chosen(let paths): finish(paths, hasAsked: true)
      case .failed: askHere()
      case .cancelled: break
      }
    }
  }

  private func askInWindow(_ request: FileRequest, choose: @escaping (String) -> Void) {
    let list: FileChooser.Lister = { [jobs] name, folder, finish in
      jobs.start { _ in
        FolderListing(of: name, in: folder, extensions: request.extensions)
      } then: {
        finish($0)
      }
    }
    popups.present(FileChooser(request, list: list, choose: choose))
  }
}
