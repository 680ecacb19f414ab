import Formats
import POSIXKit

private let output: Option = .output(
  "Write the newest unsaved drawing to this file", occurrence: .optional)

extension Subcommand {
  static let recover: Subcommand = Subcommand(
    "recover", "List unsaved drawings, or write the newest",
    details: """
      Unsaved drawings come from windows that crashed or were killed. The list gives the time, the \
      number of items and the file of each, newest first. Writing one to a .nibline file takes it \
      off the list; any other format holds less, so it stays.
      """,
    options: [output, .format]
  ) { arguments in
    let target = try arguments.value(output).map { try Output($0, named: arguments.value(.format)) }
    if let note = CrashNote.takeUnseen() { report("a note on the last crash is in \(note)") }
    let found = UnsavedWork.all { warn(["\($0)"]) }
    guard let target else {
      if found.isEmpty { report("there are no unsaved drawings") }
      return try printLines(found.map(listing))
    }
    guard let newest = found.first else { throw Failure("there are no unsaved drawings") }
    let result = try newest.load()
    warn(result.warnings)
    try target.write(result.drawing)
    // A pipe or a device keeps nothing.
    let isKept = target.path != "-" && FileStamp(path: target.path)?.size ?? 0 > 0
    if isKept, target.format.name == FileFormat.nibline.name { newest.discard() }
  }
}

private func listing(of work: UnsavedWork) -> String {
  let count = (try? work.load())?.drawing.count
  let contents = count.map { "\($0) \($0 == 1 ? "item" : "items")" } ?? "unreadable"
  return "\(work.time)\t\(contents)\t\((work.originalPath ?? "untitled").onOneLine)"
}
