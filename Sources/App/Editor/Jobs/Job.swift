import POSIXKit

/// One piece of work on a thread of its own.
package final class Job {
  /// Jobs in one lane run in the order in which they were started. They write something, so the
  /// program waits for them before it ends.
  package typealias Lane = POSIXKit.Lane<@Sendable () -> Void>

  /// Holds the latest job for one purpose. Starting another in it cancels that one.
  package final class Slot {
    private var job: Job?

    package init() {}

    /// A job that has been cancelled counts until its thread has stopped.
    package var isBusy: Bool { job?.isOver == false }

    package func cancel() { job?.cancel() }

    package func replace(with next: Job) {
      cancel()
      job = next
    }
  }

  package enum Stage {
    /// An ended job's result has yet to be handed out.
    case running, ended, over
  }

  /// Called last, however it has ended.
  package var onEnd: () -> Void = {}

  package let progress = Progress()
  let lane: Lane?
  let isBackground: Bool
  package var stage: Stage = .running
  package var notice: Serial?
  /// Runs on the loop, and returns whether the work succeeded.
  package var finish: () -> Bool = { true }

  init(lane: Lane?, isBackground: Bool) {
    self.isBackground = isBackground
    self.lane = lane
  }

  package var isOver: Bool { stage == .over }

  /// Its result is dropped, unless it has already been written.
  package func cancel() { progress.cancel() }
}

extension Job.Lane {
  package convenience init() { self.init { $0() } }
}
