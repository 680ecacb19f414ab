import Glibc

/// The whole of a file of at most `limit` bytes. "-" is standard input.
package func readFile(_ path: String, limit: Int) throws(FileProblem) -> [UInt8] {
  guard path != "-" else {
    return try OpenFile(borrowing: STDIN_FILENO, name: "standard input").readToEnd(limit: limit)
  }
  return try OpenFile(path, flags: O_RDONLY).readToEnd(limit: limit)
}

package func removeFile(_ path: String) throws(FileProblem) {
  guard unlink(path) == 0 else { throw FileProblem(file: path) }
}

/// What a folder holds, by name. A link counts as what it points to.
package func listFolder(_ path: String) throws(FileProblem) -> [(name: String, isFolder: Bool)] {
  guard let folder = opendir(path) else { throw FileProblem(file: path) }
  defer { closedir(folder) }
  var names: [String] = []
  while let entry = readdir(folder) {
    // An entry is only as long as its name, so the name cannot be copied out as a whole array.
    guard let start = entry.pointer(to: \.d_name) else { continue }
    let name = String(cString: UnsafeRawPointer(start).assumingMemoryBound(to: CChar.self))
    if name != ".", name != ".." { names.append(name) }
  }
  return names.sorted().map { ($0, fileStatus("\(path)/\($0)")?.kind == S_IFDIR) }
}

/// Makes a folder and any missing parents, for the user alone.
package func makeFolder(_ path: String) throws(FileProblem) {
  guard fileStatus(path)?.kind != S_IFDIR else { return }
  if path.folderPath != path, fileStatus(path.folderPath) == nil { try makeFolder(path.folderPath) }
  let code = mkdir(path, 0o700) == 0 ? 0 : errno
  // Another process may have just made it.
  guard fileStatus(path)?.kind == S_IFDIR else {
    throw FileProblem(file: path, code: code == EEXIST ? ENOTDIR : code)
  }
}

/// Enough about a file to tell later whether it has changed.
package struct FileStamp: Equatable, Sendable {
  private let inode: UInt
  package let size: Int
  /// The last change to the contents.
  package let modified: LocalTime

  /// Nil if there is no such file.
  package init?(path: String) {
    guard let status = fileStatus(path) else { return nil }
    (inode, size, modified) = (status.st_ino, status.st_size, LocalTime(status.st_mtim))
  }
}

/// Follows links. On nil, `errno` says why.
func fileStatus(_ path: String) -> stat? {
  var status = stat()
  return stat(path, &status) == 0 ? status : nil
}

extension stat {
  var kind: mode_t { st_mode & S_IFMT }
}
