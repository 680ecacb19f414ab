import Editor
import POSIXKit

extension Editor {
  /// Shows warnings in one notice, without the folder of the file that each starts with.
  func warn(_ warnings: [String]) {
    let lines = warnings.map { warning in
      let path = warning.prefix { $0 != ":" }
      return warning.hasPrefix("/")
        ? String(path).fileName + warning.dropFirst(path.count) : warning
    }
    if !lines.isEmpty { post(Notice(lines.joined(separator: "\n"), .warning)) }
  }
}
