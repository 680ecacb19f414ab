import Glibc

/// The processor time that this thread has had. It stands still while others run.
package func threadTime() -> Duration {
  var time = timespec()
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
  return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
}

/// Milliseconds from a fixed moment, for what runs at every sample. The standard clocks' instants
/// have no fixed layout, which makes each use several calls into cold pages of the runtime.
package func uptime() -> Double {
  var time = timespec()
  clock_gettime(CLOCK_MONOTONIC, &time)
  return Double(time.tv_sec) * 1000 + Double(time.tv_nsec) / 1_000_000
}
