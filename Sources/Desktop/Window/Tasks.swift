import Editor
import POSIXKit

/// Runs long work on a thread, with a notice if it takes long and another if it fails.
@MainActor final class Tasks {
  private let shell: Shell
  /// How many tasks are writing something that must be finished before the program ends.
  private var writeCount: Int = 0

  private var afterWrites: (() -> Void)?

  init(shell: Shell) {
    self.shell = shell
  }

  func run<Value: Sendable>(
    _ progress: String?, isWriting: Bool = false, _ work: @escaping @Sendable () throws -> Value,
    then finish: @escaping (Value) -> Void
  ) {
    run(progress, isWriting: isWriting, work, failed: { _ in false }, then: finish)
  }

  /// `failed` returns whether it has dealt with the error.
  func run<Value: Sendable>(
    _ progress: String?, isWriting: Bool = false, _ work: @escaping @Sendable () throws -> Value,
    failed: @escaping (any Error) -> Bool, then finish: @escaping (Value) -> Void
  ) {
    let editor = shell.editor
    let notice = progress.map { editor.post(Notice($0 + "…", .progress)) }
    if isWriting { writeCount += 1 }
    shell.loop.background(work) { [self] result in
      shell.startTurn()
      if isWriting { writeCount -= 1 }
      if let notice { editor.withdraw(notice: notice) }
      switch result {
      case .success(let value): finish(value)
      case .failure(let error):
        guard !failed(error) else { break }
        editor.post(Notice("\(error)", .error))
        if isWriting { afterWrites = nil }
      }
      if writeCount == 0 { afterWrites.take()?() }
    }
  }

  /// Goes on once all that is being written is written, and never if some of it fails.
  func afterWriting(_ proceed: @escaping () -> Void) {
    if writeCount == 0 { proceed() } else { afterWrites = proceed }
  }

  func finishWriting() { shell.loop.run(until: { writeCount == 0 }) }
}
