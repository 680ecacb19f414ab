import Glibc

/// Up to `count` bytes from the start of a regular file. Anything else gives none, as reading a
/// pipe would use it up.
package func readStart(of path: String, count: Int) -> [UInt8] {
  guard fileStatus(path)?.kind == S_IFREG, let file = try? OpenFile(path, flags: O_RDONLY)
  else { return [] }
  var bytes = [UInt8](repeating: 0, count: count)
  let filled = withExtendedLifetime(file) { read(file.descriptor, &bytes, count) }
  return Array(bytes.prefix(max(filled, 0)))
}

/// Renames a file, replacing any at `newPath`.
package func moveFile(_ path: String, to newPath: String) throws(FileProblem) {
  guard rename(path, newPath) == 0 else { throw FileProblem(file: path) }
}

/// Makes a folder if need be, and closes it to others even if it was there before.
package func makePrivateFolder(_ path: String) throws(FileProblem) {
  try makeFolder(path)
  guard chmod(path, 0o700) == 0 else { throw FileProblem(file: path) }
}
