import Glibc

/// Enough about a file to tell later whether it has changed.
package struct FileStamp: Equatable, Sendable {
  private let inode: UInt
  package let size: Int
  /// The last change to the contents.
  package let modified: LocalTime

  /// Nil if there is no such file.
  package init?(path: String) {
    guard let status = fileStatus(path) else { return nil }
    inode = status.st_ino
    size = status.st_size
    modified = LocalTime(status.st_mtim)
  }
}

/// Whether both paths lead to one file on a disk, by whatever links.
package func isSameFile(_ path: String, _ other: String) -> Bool {
  guard path != "-", other != "-", let first = fileStatus(path), let second = fileStatus(other)
  else { return false }
  return first.kind == S_IFREG && (first.st_dev, first.st_ino) == (second.st_dev, second.st_ino)
}
