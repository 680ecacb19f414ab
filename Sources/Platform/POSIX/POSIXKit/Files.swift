import Glibc

/// The whole of a file of at most `limit` bytes. "-" is standard input.
package func readFile(_ path: String, limit: Int, progress: Progress = Progress())
  throws(FileProblem) -> [UInt8]
{
  let file =
    path == "-"
    ? OpenFile(borrowing: STDIN_FILENO, name: path.inputName) : try OpenFile(path, flags: O_RDONLY)
  return try file.readToEnd(limit: limit, progress: progress)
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
  guard rename(path.systemText, newPath.systemText) == 0 else { throw FileProblem(file: path) }
}

package func removeFile(_ path: String) throws(FileProblem) {
  guard unlink(path.systemText) == 0 else { throw FileProblem(file: path) }
}

/// Follows links. On nil, `errno` says why.
func fileStatus(_ path: String) -> stat? {
  var status = stat()
  return stat(path.systemText, &status) == 0 ? status : nil
}

extension stat {
  var kind: mode_t { st_mode & S_IFMT }
}
