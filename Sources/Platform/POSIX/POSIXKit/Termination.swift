import Glibc
import Synchronization

/// Has SIGTERM, SIGINT and SIGHUP still end the process at once, but with no partial file and no
/// child left behind. `farewell` runs last, on another thread. `EventLoop.onTermination` overrides this.
package func tidyUpOnTermination(farewell: @escaping @Sendable () -> Void) {
  // A handler may not take locks, so a thread that sleeps until then does the work.
  let hasThread = startThread {
    let number = TerminationSignals.wait()
    ExitCleanup.clear()
    farewell()
    signal(number, SIG_DFL)
    raise(number)
  }
  if hasThread { TerminationSignals.forward() }
}

/// Gives SIGTERM, SIGINT and SIGHUP to `handler`. One that is ignored, as under `nohup`, stays so.
func handleTermination(with handler: @convention(c) (Int32) -> Void) {
  for number in [SIGTERM, SIGINT, SIGHUP] {
    let previous = signal(number, handler)
    if unsafeBitCast(previous, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) {
      signal(number, SIG_IGN)
    }
  }
}

private enum TerminationSignals {
  private static let received = Atomic<Int32>(0)
  nonisolated(unsafe) private static let bell: UnsafeMutablePointer<sem_t> = {
    let bell = UnsafeMutablePointer<sem_t>.allocate(capacity: 1)
    sem_init(bell, 0, 0)
    return bell
  }()

  static func forward() {
    // A handler must not be the first to use it.
    _ = bell
    handleTermination { number in
      TerminationSignals.received.store(number, ordering: .sequentiallyConsistent)
      sem_post(TerminationSignals.bell)
    }
  }

  static func wait() -> Int32 {
    while sem_wait(bell) != 0 {}
    return received.load(ordering: .sequentiallyConsistent)
  }
}
