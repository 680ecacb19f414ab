import Glibc
import Synchronization

// Signals are handled, never blocked or ignored: a child would inherit either of those.
extension EventLoop {
  /// Calls `action` on the loop with the signal's number after SIGTERM, SIGINT or SIGHUP.
  /// A process has one such action. A signal that is ignored already, as under `nohup`, stays so.
  package func onTermination(_ action: @escaping @MainActor (_ signal: Int32) -> Void) {
    signalBell.store(mailbox.bell, ordering: .sequentiallyConsistent)
    afterMail = {
      let number = pendingSignal.exchange(0, ordering: .sequentiallyConsistent)
      if number != 0 { action(number) }
    }
    handleTermination(with: noteSignal)
  }
}

private let pendingSignal: Atomic<Int32> = Atomic(0)
private let signalBell: Atomic<Int32> = Atomic(-1)

private func noteSignal(_ number: Int32) {
  let interruptedError = errno
  pendingSignal.store(number, ordering: .sequentiallyConsistent)
  EventLoop.Mailbox.ring(signalBell.load(ordering: .sequentiallyConsistent))
  errno = interruptedError
}
