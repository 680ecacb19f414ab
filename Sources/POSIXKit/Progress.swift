import Synchronization

/// The line between long work and whoever waits for it: how far it has come, and whether to stop.
///
/// Any thread may use it.
package final class Progress: Sendable {
  private struct State {
    var fraction: Double?
    var isCancelled = false
    var onCancel: (@Sendable () -> Void)?
  }

  private let state = Mutex(State())

  package init() {}

  /// From 0 to 1. Nil until the work has said.
  package var fraction: Double? { state.withLock { $0.fraction } }
  package var isCancelled: Bool { state.withLock { $0.isCancelled } }

  package func report(_ done: Int, of total: Int) {
    state.withLock { $0.fraction = min(Double(done) / Double(max(total, 1)), 1) }
  }

  package func cancel() {
    let interrupt = state.withLock { state in
      state.isCancelled = true
      return state.onCancel.take()
    }
    interrupt?()
  }

  /// Runs `body`, which blocks. Cancelling calls `interrupt`, which must make it return.
  package func interrupting<Value>(
    with interrupt: @escaping @Sendable () -> Void, _ body: () -> Value
  ) -> Value {
    let wasCancelled = state.withLock { state in
      state.onCancel = interrupt
      return state.isCancelled
    }
    defer { state.withLock { $0.onCancel = nil } }
    if wasCancelled { interrupt() }
    return body()
  }
}
