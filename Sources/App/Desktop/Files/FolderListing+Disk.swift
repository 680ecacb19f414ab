import Editor
import Features
import POSIXKit

extension FolderListing {
  /// Looks at `name`, which starts from `folder` unless it starts with `/` or `~/`. Only folders,
  /// and files with one of `extensions`, are listed: in that order, and by name.
  init(of name: String, in folder: String, extensions: [String]) {
    var path = name.hasPrefix("/") ? name : "\(folder)/\(name)"
    if name.hasPrefix("~/"), let home = environmentValue("HOME") { path = home + name.dropFirst() }
    path = path.absolutePath
    do {
      let entries = try listFolder(path).filter {
        !$0.name.hasPrefix(".") && ($0.isFolder || extensions.contains($0.name.pathExtension))
      }
      let sorted = entries.map { (key: ($0.isFolder ? 0 : 1, $0.name.lowercased()), entry: $0) }
        .sorted { $0.key < $1.key }
      self = .folder(path: path, entries: sorted.map(\.entry))
    } catch {
      self = .noFolder(path: path, problem: error.description)
    }
  }
}
