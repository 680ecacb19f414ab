import Document
import Formats
import POSIXKit

private let output: Option = .output(
  "Write the newest unsaved drawing to this file", occurrence: .optional)
private let acceptChanged: Option = Option(
  "accept-changed", "Put marks on their document even if it has changed since")
private let discard: Option = Option(
  "discard", "Take the newest off the list for good, after writing it if there is an OUT")

extension Subcommand {
  static let recover: Subcommand = Subcommand(
    "recover", "List unsaved drawings, or write the newest",
    details: """
      Unsaved drawings come from windows that crashed or were killed. The list gives the time, the \
      number of items and the file of each, newest first. Writing one to a .nibline file takes it \
      off the list, if all of it could be read; any other format holds less, so it stays. Marks on \
      a PDF or an image, written as a picture, give the marked document.
      """,
    options: [output, .format, .passwordFile, .inkOnly, acceptChanged, discard, .force]
  ) { arguments in
    let target = try arguments.value(output).map {
      try InkOutput($0, named: arguments.value(.format), among: FileFormat.ofDrafts)
    }
    if let note = CrashNote.takeUnseen() { report("a note on the last crash is in \(note)") }
    let found = UnsavedWork.all { warn(["\($0)"]) }
    guard target != nil || arguments.has(discard) else {
      if found.isEmpty { report("there are no unsaved drawings") }
      return try printLines(found.map(listing))
    }
    guard let newest = found.first else { throw Failure("there are no unsaved drawings") }
    let isSaved = try target.map { try write(newest, to: $0, arguments: arguments) } ?? false
    if isSaved || arguments.has(discard) { newest.discard() }
  }
}

private func listing(of work: UnsavedWork) -> String {
  let count = (try? work.load())?.drawing.count
  let contents = count.map { "\($0) \($0 == 1 ? "item" : "items")" } ?? "unreadable"
  return "\(work.time)\t\(contents)\t\((work.originalPath ?? "untitled").onOneLine)"
}

/// Tells whether the file now holds all that the log does.
private func write(_ work: UnsavedWork, to target: InkOutput, arguments: Arguments) throws -> Bool {
  let result = try showingProgress("Recovering") { try work.load(progress: $0) }
  let drawing = result.drawing
  guard result.isWhole || !drawing.isEmpty || !drawing.fieldValues.isEmpty else {
    throw Failure(
      "\(result.warnings.joined(separator: "; ")); nothing was recovered, and the log is kept")
  }
  try target.write(
    drawing, from: nil, acceptingChanges: arguments.has(acceptChanged), arguments: arguments)
  warn(result.warnings)
  if !result.isWhole, !arguments.has(discard) {
    warn(["the log is kept, since not all of it was recovered; --discard removes it"])
  }
  let isDraft = target.format.name == FileFormat.nibline.name && !arguments.has(.inkOnly)
  // A pipe or a device keeps nothing.
  return result.isWhole && isDraft && target.path != "-"
    && FileStamp(path: target.path)?.size ?? 0 > 0
}
