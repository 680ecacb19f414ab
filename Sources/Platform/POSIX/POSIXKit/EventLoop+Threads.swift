import Glibc
import Synchronization

extension EventLoop {
  /// Runs `action` on the loop's next turn. Any thread may call this; order is kept.
  package nonisolated func post(_ action: @escaping @MainActor () -> Void) {
    mailbox.add(action)
  }

  /// Runs `work` on a new thread, and then `finish` on the loop with its result.
  package func background<Value: Sendable>(
    _ work: @escaping @Sendable () throws -> Value,
    then finish: @escaping @MainActor (Result<Value, any Error>) -> Void
  ) {
    let job: @Sendable () -> Void = { [mailbox] in
      let result = Result(catching: work)
      mailbox.add { finish(result) }
    }
    // With no thread to be had, a pause is better than work that is never done.
    if !startThread(job) { job() }
  }

  /// Actions on their way to the loop, with a descriptor that can be read while there are some.
  final class Mailbox: Sendable {
    let descriptor: Int32
    /// The end to which a byte is written to wake the loop.
    let bell: Int32
    private let actions: Mutex<[@MainActor () -> Void]> = Mutex([])

    init() {
      var ends: [Int32] = [-1, -1]
      let type = SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue | SOCK_NONBLOCK.rawValue
      socketpair(AF_UNIX, Int32(type), 0, &ends)
      descriptor = ends[0]
      bell = ends[1]
    }

    deinit {
      close(descriptor)
      close(bell)
    }

    static func ring(_ bell: Int32) {
      var byte: UInt8 = 0
      // This fails only when the socket is full, and then the loop wakes anyway.
      _ = write(bell, &byte, 1)
    }

    func add(_ action: @escaping @MainActor () -> Void) {
      actions.withLock { $0.append(action) }
      Self.ring(bell)
    }

    func takeAll() -> [@MainActor () -> Void] {
      var bytes = SIMD64<UInt8>()
      while read(descriptor, &bytes, bytes.scalarCount) > 0 {}
      return actions.withLock { exchange(&$0, with: []) }
    }
  }
}
