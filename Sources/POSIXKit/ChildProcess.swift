import Glibc
import Synchronization

/// Another program, started without a shell. It is killed if it outlives this object.
///
/// Its three streams are files in memory rather than pipes, so neither side can block the other.
package final class ChildProcess: Sendable {
  private let id: pid_t
  private let output: OpenFile
  private let errors: OpenFile
  /// Set once the child is reaped, after which its id may belong to a stranger.
  private let exitStatus = Mutex<Int32?>(nil)

  /// Starts `arguments[0]`, found on `PATH`, with `input` or nothing to read.
  package init(_ arguments: [String], input: [UInt8]? = nil) throws(FileProblem) {
    let name = arguments[0]
    let source = try OpenFile(inMemory: name)
    try source.write(input ?? [])
    source.rewind()
    let (output, errors) = (try OpenFile(inMemory: name), try OpenFile(inMemory: name))
    id = try Self.spawn(arguments, streams: [source, output, errors])
    (self.output, self.errors) = (output, errors)
  }

  deinit {
    send(SIGKILL)
    _ = reap()
  }

  package static func isInstalled(_ program: String) -> Bool {
    let folders = (environmentValue("PATH") ?? "/bin:/usr/bin").split(separator: ":")
    let candidates = program.contains("/") ? [program] : folders.map { "\($0)/\(program)" }
    return candidates.contains { access($0, X_OK) == 0 && fileStatus($0)?.kind == S_IFREG }
  }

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

  /// Asks the child to end. Any thread may call it, at any time.
  package func terminate() { send(SIGTERM) }

  private func send(_ signal: Int32) {
    exitStatus.withLock { if $0 == nil { kill(id, signal) } }
  }

  private func reap() -> Int32 {
    if let status = exitStatus.withLock({ $0 }) { return status }
    // Waiting without reaping keeps the id ours, so that `send` needs no lock held meanwhile.
    var details = siginfo_t()
    while waitid(P_PID, id_t(id), &details, WEXITED | WNOWAIT) != 0, errno == EINTR {}
    return exitStatus.withLock { known in
      if let known { return known }
      var raw: Int32 = 0
      waitpid(id, &raw, 0)
      let status = raw & 0x7F == 0 ? raw >> 8 & 0xFF : 128 + raw & 0x7F
      known = status
      return status
    }
  }

  private static func spawn(_ arguments: [String], streams: [OpenFile]) throws(FileProblem) -> pid_t
  {
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    for (number, stream) in streams.enumerated() {
      posix_spawn_file_actions_adddup2(&actions, stream.descriptor, Int32(number))
    }

    // Signals that this process blocks or ignores would otherwise stay so in the child.
    var attributes = posix_spawnattr_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    sigfillset(&signals)
    posix_spawnattr_setsigdefault(&attributes, &signals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))

    let words = arguments.map { strdup($0) }
    defer { for word in words { free(word) } }
    var id: pid_t = 0
    let code = withExtendedLifetime(streams) {
      posix_spawnp(&id, arguments[0], &actions, &attributes, words + [nil], environ)
    }
    guard code != ENOENT else { throw FileProblem(file: arguments[0], cause: "is not installed") }
    guard code == 0 else { throw FileProblem(file: arguments[0], code: code) }
    return id
  }
}
