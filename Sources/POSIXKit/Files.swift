import Glibc

/// The whole of a file of at most `limit` bytes. "-" is standard input.
package func readFile(_ path: String, limit: Int) throws(FileProblem) -> [UInt8] {
  guard path != "-" else {
    return try OpenFile(borrowing: STDIN_FILENO, name: path.inputName).readToEnd(limit: limit)
  }
  return try OpenFile(path, flags: O_RDONLY).readToEnd(limit: limit)
}

/// Up to `count` bytes from the start of a regular file. Anything else gives none, as reading a
/// pipe would use it up.
package func readStart(of path: String, count: Int) -> [UInt8] {
  guard fileStatus(path)?.kind == S_IFREG, let file = try? OpenFile(path, flags: O_RDONLY)
  else { return [] }
  return (try? file.readOnce(count: count)) ?? []
}

/// Renames a file, replacing any at `newPath`.
package func moveFile(_ path: String, to newPath: String) throws(FileProblem) {
  guard rename(path, newPath) == 0 else { throw FileProblem(file: path) }
}

package func removeFile(_ path: String) throws(FileProblem) {
  guard unlink(path) == 0 else { throw FileProblem(file: path) }
}

/// Follows links. On nil, `errno` says why.
func fileStatus(_ path: String) -> stat? {
  var status = stat()
  return stat(path, &status) == 0 ? status : nil
}

extension stat {
  var kind: mode_t { st_mode & S_IFMT }
}
