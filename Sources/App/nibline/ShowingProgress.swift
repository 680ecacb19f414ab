import POSIXKit

/// Work that ends within this time of the first piece's start shows nothing.
private let quietUntil: ContinuousClock.Instant = .now + .seconds(1)

/// Runs `work`. If that takes long and standard error is a terminal, a line there says how far it is.
func showingProgress<Value>(_ activity: String, _ work: (Progress) throws -> Value) rethrows
  -> Value
{
  let progress = Progress()
  guard StatusLine.isAvailable else { return try work(progress) }
  let start = quietUntil
  let isDone = Monitor(false)
  _ = startThread {
    while !isDone.withLock({ $0 }) {
      // Under the lock, so that nothing is shown after the line has been erased.
      isDone.withLock { isDone in
        guard !isDone, .now >= start, let fraction = progress.fraction else { return }
        StatusLine.show("\(Nibline.command.name): \(activity) \(Int(fraction * 100))%")
      }
      isDone.wait(timeout: .milliseconds(100)) { $0 }
    }
  }
  defer {
    isDone.withLock { $0 = true }
    isDone.notify()
    StatusLine.erase()
  }
  return try work(progress)
}
