import CGLib

/// Runs `body` on a new thread. It returns false, and runs nothing, if there is no thread to be had.
package func startThread(_ body: @escaping @Sendable () -> Void) -> Bool {
  Thread(body) != nil
}

/// A running thread, which goes on by itself when this object is gone.
final class Thread {
  private final class Job {
    let body: @Sendable () -> Void

    init(_ body: @escaping @Sendable () -> Void) { self.body = body }
  }

  private var handle: UnsafeMutablePointer<GThread>?

  init?(_ body: @escaping @Sendable () -> Void) {
    let job = Unmanaged.passRetained(Job(body))
    handle = g_thread_try_new(
      nil,
      { job in
        if let job { Unmanaged<Job>.fromOpaque(job).takeRetainedValue().body() }
        return nil
      }, job.toOpaque(), nil)
    guard handle != nil else {
      job.release()
      return nil
    }
  }

  deinit {
    if let handle { g_thread_unref(handle) }
  }

  func join() {
    if let handle = handle.take() { g_thread_join(handle) }
  }
}
