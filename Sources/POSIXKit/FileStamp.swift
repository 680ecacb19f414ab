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
    (inode, size, modified) = (status.st_ino, status.st_size, LocalTime(status.st_mtim))
  }
}
