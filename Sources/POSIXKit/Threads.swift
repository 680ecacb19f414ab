import Glibc

/// Runs `body` on a new thread. It returns false, and runs nothing, if there is no thread to be had.
package func startThread(_ body: @escaping @Sendable () -> Void) -> Bool {
  let job = Unmanaged.passRetained(Job(body))
  var thread = pthread_t()
  guard pthread_create(&thread, nil, runJob, job.toOpaque()) == 0 else {
    job.release()
    return false
  }
  pthread_detach(thread)
  return true
}

private final class Job: Sendable {
  let body: @Sendable () -> Void

  init(_ body: @escaping @Sendable () -> Void) { self.body = body }
}

private func runJob(_ job: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
  if let job { Unmanaged<Job>.fromOpaque(job).takeRetainedValue().body() }
  return nil
}
