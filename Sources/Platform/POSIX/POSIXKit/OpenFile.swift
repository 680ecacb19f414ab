import CLinux
import Glibc

/// An open file descriptor, which children do not inherit.
final class OpenFile: Sendable {
  let descriptor: Int32
  /// What errors call the file.
  private let name: String
  private let isOwned: Bool
  private let calls: DiskCalls

  init(
    _ path: String, flags: Int32, mode: mode_t = 0, name: String? = nil,
    calls: DiskCalls = DiskCalls()
  ) throws(FileProblem) {
    let descriptor = open(path.systemText, flags | O_CLOEXEC | O_NOCTTY, mode)
    guard descriptor >= 0 else { throw FileProblem(file: name ?? path) }
    // Past `ulimit -f`, a write then fails as on a full disk instead of ending the process.
    if flags & O_ACCMODE != O_RDONLY { signal(SIGXFSZ, SIG_IGN) }
    self.descriptor = descriptor
    self.name = name ?? path
    self.calls = calls
    isOwned = true
  }

  init(borrowing descriptor: Int32, name: String) {
    self.descriptor = descriptor
    self.name = name
    calls = DiskCalls()
    isOwned = false
  }

  /// A file that has no path and lives in memory.
  init(inMemory name: String) throws(FileProblem) {
    let descriptor = memfd_create("nibline", memfd_close_on_exec)
    guard descriptor >= 0 else { throw FileProblem(file: name) }
    self.descriptor = descriptor
    self.name = name
    calls = DiskCalls()
    isOwned = true
  }

  deinit {
    if isOwned { close(descriptor) }
  }

  var status: stat {
    var status = stat()
    fstat(descriptor, &status)
    return status
  }

  func rewind() { lseek(descriptor, 0, SEEK_SET) }

  /// What one read gives, which from a regular file is all that is left, up to `count` bytes.
  func readOnce(count: Int) throws(FileProblem) -> [UInt8] {
    var bytes = [UInt8](repeating: 0, count: count)
    let length = read(descriptor, &bytes, count)
    guard length >= 0 else { throw FileProblem(file: name) }
    return Array(bytes[..<length])
  }

  /// Everything from here to the end, or a refusal as soon as that is known to pass `limit` bytes.
  func readToEnd(limit: Int, progress: Progress = Progress()) throws(FileProblem) -> [UInt8] {
    let tooLarge = FileProblem(
      file: name, cause: localized("larger than the limit of \(sizeText(limit))"))
    guard status.st_size <= limit else { throw tooLarge }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(status.st_size)
    var chunk = [UInt8](repeating: 0, count: 1 << 16)
    while true {
      let count = try attempt(waitingFor: POLLIN) { read(descriptor, &chunk, chunk.count) }
      guard count > 0 else { return bytes }
      guard !progress.isCancelled else { throw FileProblem(file: name, code: ECANCELED) }
      guard bytes.count + count <= limit else { throw tooLarge }
      bytes += chunk[..<count]
    }
  }

  func write(_ bytes: [UInt8], progress: Progress? = nil) throws(FileProblem) {
    var rest = bytes[...]
    while !rest.isEmpty {
      guard progress?.isCancelled != true else { throw FileProblem(file: name, code: ECANCELED) }
      let piece = rest.prefix(1 << 24)
      rest = rest.dropFirst(try attempt(waitingFor: POLLOUT) { calls.write(descriptor, piece) })
      progress?.report(bytes.count - rest.count, of: bytes.count)
    }
  }

  /// Waits until what was written is on the disk, where the file system can tell.
  func sync() throws(FileProblem) {
    guard calls.sync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP else {
      throw FileProblem(file: name)
    }
  }

  /// Repeats a call that a signal interrupted, or that found a shared, non-blocking pipe unready.
  private func attempt(waitingFor event: Int32, _ call: () -> Int) throws(FileProblem) -> Int {
    while true {
      let result = call()
      if result >= 0 { return result }
      guard errno == EINTR || errno == EAGAIN else { throw FileProblem(file: name) }
      var request = pollfd(fd: descriptor, events: Int16(event), revents: 0)
      poll(&request, 1, -1)
    }
  }
}
