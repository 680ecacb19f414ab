import Glibc

/// A new, private file that other processes can tell is in use, until this object or its process ends.
package final class LockedFile: Sendable {
  package let path: String
  private let file: OpenFile
  private let calls: DiskCalls

  /// Makes a file with a random name.
  package init(in folder: String, extension suffix: String, calls: DiskCalls) throws(FileProblem) {
    var path: String
    var file: OpenFile
    // Before it is locked, another process may take the empty file for litter and remove it.
    repeat {
      path = "\(folder)/\(randomName()).\(suffix)"
      file = try OpenFile(path, flags: O_WRONLY | O_CREAT | O_EXCL, mode: 0o600, calls: calls)
      while flock(file.descriptor, LOCK_EX) != 0, errno == EINTR {}
    } while file.status.st_nlink == 0
    self.path = path
    self.file = file
    self.calls = calls
  }

  /// Shows `body` the start of such a file, and whether it is in use. If not, it stays so meanwhile.
  package static func inspect<Value>(
    _ path: String, prefix count: Int, _ body: (_ head: [UInt8], _ isInUse: Bool) -> Value
  ) throws(FileProblem) -> Value {
    let file = try OpenFile(path, flags: O_RDONLY | O_NONBLOCK)
    // A shared lock, so that two who only look do not take each other for the owner.
    let isInUse = flock(file.descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK
    let head = try file.readOnce(count: count)
    return withExtendedLifetime(file) { body(head, isInUse) }
  }

  package func append(_ bytes: [UInt8]) throws(FileProblem) { try file.write(bytes) }

  /// Waits until what was appended is on the disk, and with `includingName` its folder's entry too.
  package func sync(includingName: Bool) throws(FileProblem) {
    try file.sync()
    if includingName { try syncFolder(of: path, name: path, calls: calls) }
  }
}
