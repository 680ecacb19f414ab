import POSIXKit

/// One piece of work on a thread of its own.
package final class Job {
  /// Jobs in one lane run in the order in which they were started. They write something, so the
  /// program waits for them before it ends.
  package final class Lane {
    package init() {}
  }

  enum Stage {
    case waiting, running, over
  }

  /// Called last, however it has ended.
  package var onEnd: () -> Void = {}

  let progress = Progress()
  let lane: Lane?
  var stage: Stage = .waiting
  var notice: Serial?
  /// Runs on the thread.
  var work: @Sendable () -> Void = {}
  /// Runs on the loop, and returns whether the work succeeded.
  var finish: () -> Bool = { true }

  init(lane: Lane?) {
    self.lane = lane
  }

  package var isOver: Bool { stage == .over }

  /// Its result is dropped, unless it has already been written.
  package func cancel() { progress.cancel() }
}
