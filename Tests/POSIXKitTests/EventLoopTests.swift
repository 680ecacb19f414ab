import Glibc
import POSIXKit
import Testing

@MainActor struct EventLoopTests {
  private let loop: EventLoop = EventLoop()
  /// Only turns a hang into a failure.
  private let patience: Duration = .seconds(60)

  @Test func timersFireInOrderUnlessCancelled() {
    var fired: [Int] = []
    loop.after(.zero) { fired.append(1) }
    let cancelled = loop.after(.milliseconds(1)) { fired.append(2) }
    loop.after(.milliseconds(2)) { fired.append(3) }
    loop.after(.seconds(-10)) { loop.cancel(cancelled) }
    loop.run(for: patience) { fired.contains(3) }
    #expect(fired == [1, 3])
  }

  @Test func theLoopSleepsUnlessAHookAsksForAnotherTurn() {
    var turns = 0
    loop.beforeSleep {
      turns += 1
      if turns == 5 { loop.after(.milliseconds(30)) { loop.stop() } }
      return turns < 5
    }
    loop.run()
    // A child's signal, or another test's, may wake it once or twice.
    #expect((5...7).contains(turns))
  }

  @Test func aWatchThatAnotherCancelsIsNotCalled() {
    var ends: [Int32] = [0, 0]
    #expect(pipe(&ends) == 0)
    defer { close(ends[0]) }
    close(ends[1])
    let log = Log()
    for number in 0..<2 {
      log.tokens.append(
        loop.watch(ends[0]) {
          log.numbers.append(number)
          for token in log.tokens { loop.cancel(token) }
        })
    }
    loop.run(for: patience) { !log.numbers.isEmpty }
    #expect(log.numbers == [0])
  }

  @Test func postsKeepTheirOrderAndPrecedeTheResult() {
    let log = Log()
    loop.background { [loop] in
      for number in 0..<1000 { loop.post { log.numbers.append(number) } }
      return 1000
    } then: {
      log.numbers.append((try? $0.get()) ?? -1)
      loop.stop()
    }
    loop.run()
    #expect(log.numbers == Array(0...1000))
  }

  @Test func anErrorComesBackFromTheBackground() {
    let problem = FileProblem(file: "a", cause: "b")
    var received: FileProblem?
    loop.background { () -> Int in
      throw problem
    } then: {
      if case .failure(let error) = $0 { received = error as? FileProblem }
    }
    loop.run(for: patience) { received != nil }
    #expect(received == problem)
  }

  @Test func aSignalIsAnOrdinaryCallback() {
    var received: Int32?
    loop.onTermination { received = $0 }
    defer { for number in [SIGTERM, SIGINT, SIGHUP] { signal(number, SIG_DFL) } }
    // The test runner's threads block signals, unlike a program's main thread.
    var (none, blocked) = (sigset_t(), sigset_t())
    pthread_sigmask(SIG_SETMASK, &none, &blocked)
    raise(SIGTERM)
    pthread_sigmask(SIG_SETMASK, &blocked, nil)
    #expect(received == nil)
    loop.run(for: patience) { received != nil }
    #expect(received == SIGTERM)
  }

  @Test func aWaitEndsAtItsLimit() {
    #expect(!loop.run(for: .milliseconds(1)) { false })
  }
}

@MainActor private final class Log {
  var numbers: [Int] = []
  var tokens: [EventLoop.Token] = []
}
