import CGLib
import CLinux
import Glibc
import Synchronization

/// Another program, started without a shell. It is killed if it outlives this object, the thread
/// that started it or the process.
///
/// Its three streams are files in memory rather than pipes, so neither side can block the other.
package final class ChildProcess: Sendable {
  package let id: Int32
  private let output: OpenFile
  private let errors: OpenFile
  /// Set once the child is reaped, after which its id may belong to a stranger.
  private let exitStatus = Mutex<Int32?>(nil)

  /// Starts `arguments[0]`, found on `PATH`, with `input` or nothing to read.
  package convenience init(_ arguments: [String], input: [UInt8]? = nil) throws(FileProblem) {
    let source = try OpenFile(inMemory: arguments[0])
    defer { withExtendedLifetime(source) {} }
    try source.write(input ?? [])
    source.rewind()
    try self.init(arguments, readingFrom: source.descriptor)
  }

  /// The same, with a descriptor of the caller's as its standard input.
  package init(_ arguments: [String], readingFrom descriptor: Int32) throws(FileProblem) {
    let name = arguments[0]
    let source = OpenFile(borrowing: descriptor, name: name)
    let output = try OpenFile(inMemory: name)
    let errors = try OpenFile(inMemory: name)
    id = try Self.spawn(arguments, streams: [source, output, errors])
    self.output = output
    self.errors = errors
  }

  deinit {
    kill()
    _ = reap()
  }

  package static func isInstalled(_ program: String) -> Bool { find(program) != nil }

  /// Blocks until the child ends. As in a shell, a signal gives 128 plus its number.
  package func wait() -> (status: Int32, output: [UInt8], errors: String) {
    func contents(of stream: OpenFile) -> [UInt8] {
      stream.rewind()
      return (try? stream.readToEnd(limit: .max)) ?? []
    }
    let status = reap()
    // The lock keeps two waiters from sharing one read position.
    return exitStatus.withLock { _ in
      (status, contents(of: output), String(decoding: contents(of: errors), as: UTF8.self))
    }
  }

  /// Waits for the child to end, or kills it on a cancel.
  package func wait(progress: Progress) throws(Cancelled) -> (
    status: Int32, output: [UInt8], errors: String
  ) {
    _ = progress.interrupting(with: kill, reap)
    try progress.check()
    return wait()
  }

  /// Whether the child has ended. If not, this first sleeps for `pause`, which is under a second.
  package func ends(within pause: Duration) -> Bool {
    if hasEnded { return true }
    usleep(UInt32(pause / .microseconds(1)))
    return hasEnded
  }

  /// How many bytes it has printed so far, on both streams.
  package var printedSize: Int { output.status.st_size + errors.status.st_size }

  private var hasEnded: Bool {
    exitStatus.withLock { known in
      var details = siginfo_t()
      return known != nil || waitid(P_PID, id_t(id), &details, WEXITED | WNOWAIT | WNOHANG) != 0
        || details.si_signo != 0
    }
  }

  /// Ends the child, and any that it started. Any thread may call it, at any time.
  func kill() {
    exitStatus.withLock { if $0 == nil { Glibc.kill(-id, SIGKILL) } }
  }

  private func reap() -> Int32 {
    if let status = exitStatus.withLock({ $0 }) { return status }
    // Waiting without reaping keeps the id ours, so that `kill` needs no lock held meanwhile.
    var details = siginfo_t()
    while waitid(P_PID, id_t(id), &details, WEXITED | WNOWAIT) != 0, errno == EINTR {}
    return exitStatus.withLock { known in
      if let known { return known }
      ExitCleanup.change { _ = $0.remove(.processGroup(id)) }
      var raw: Int32 = 0
      waitpid(id, &raw, 0)
      let status = raw & 0x7F == 0 ? raw >> 8 & 0xFF : 128 + raw & 0x7F
      known = status
      return status
    }
  }

  private static func find(_ program: String) -> String? {
    guard let path = g_find_program_in_path(program.systemText) else { return nil }
    defer { g_free(path) }
    return String(systemText: path)
  }

  private static func spawn(_ arguments: [String], streams: [OpenFile]) throws(FileProblem) -> pid_t
  {
    guard let program = find(arguments[0]) else {
      throw FileProblem(file: arguments[0], cause: localized("is not installed"))
    }
    let words = arguments.map { strdup($0.systemText) }
    defer { for word in words { free(word) } }
    defer { withExtendedLifetime(streams) {} }
    return try ExitCleanup.change { leftovers throws(FileProblem) in
      var id: pid_t = 0
      let descriptors = streams.map(\.descriptor)
      let code = nibline_start_child(&id, program.systemText, words + [nil], descriptors)
      guard code == 0 else { throw FileProblem(file: arguments[0], code: code) }
      leftovers.insert(.processGroup(id))
      return id
    }
  }
}
