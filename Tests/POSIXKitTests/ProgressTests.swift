import Glibc
import POSIXKit
import Synchronization
import TestSupport
import Testing

@Test func stagesFillTheirShareAndProgressNeverFalls() {
  let progress = Progress()
  #expect(progress.fraction == nil)
  let stage = progress.part(0.5...1).part(0...0.5)
  stage.report(1, of: 2)
  #expect(progress.fraction == 0.625)
  progress.report(1, of: 10)
  #expect(progress.fraction == 0.625)
  stage.cancel()
  #expect(throws: Cancelled()) { try progress.check() }
}

@Test func aCancelledMapStartsNoMoreWork() throws {
  let progress = Progress()
  #expect(try parallelMap(0..<3, progress: progress) { $0 == 1 ? nil : $0 } == [0, nil, 2])
  let calls = Atomic(0)
  #expect(throws: Cancelled()) {
    try parallelMap(0..<100_000, progress: progress) { _ in
      calls.add(1, ordering: .relaxed)
      progress.cancel()
    }
  }
  let count = calls.load(ordering: .relaxed)
  #expect(count <= sysconf(Int32(_SC_NPROCESSORS_ONLN)))
}

@Test func aCancelledSaveLeavesTheOldFileAndNoOther() throws {
  let folder = try TemporaryFolder()
  try replaceFile(folder["a"], with: [1])
  let progress = Progress()
  var calls = DiskCalls()
  calls.sync = { _ in
    progress.cancel()
    return 0
  }
  #expect(throws: Cancelled()) {
    try replaceFile(folder["a"], with: [2], calls: calls, progress: progress)
  }
  #expect(try readFile(folder["a"], limit: 9) == [1])
  #expect(folder.names == ["a"])
}

/// Starts a shell whose own child holds a pipe open. Reading the pipe ends when that child does.
private func startFamily(pipe: String) throws -> (child: ChildProcess, pipe: Int32) {
  mkfifo(pipe, 0o600)
  let script = #"trap "" TERM; sleep 1000 > "$0" & wait"#
  return (try ChildProcess(["sh", "-c", script, pipe]), open(pipe, O_RDONLY | O_CLOEXEC))
}

private func isClosedSoon(_ pipe: Int32) -> Bool {
  defer { close(pipe) }
  var request = pollfd(fd: pipe, events: Int16(POLLIN), revents: 0)
  return poll(&request, 1, 30_000) == 1
}

@Test func cancellingAWaitEndsTheChildAndItsChildren() throws {
  let folder = try TemporaryFolder()
  let (child, pipe) = try startFamily(pipe: folder["pipe"])
  let progress = Progress()
  #expect(startThread { progress.cancel() })
  #expect(throws: Cancelled()) { try child.wait(progress: progress) }
  #expect(isClosedSoon(pipe))
}

@Test(arguments: [SIGINT, SIGTERM])
func aSignalInTheMiddleOfASaveLeavesNoFile(number: Int32) async throws {
  let folder = try TemporaryFolder()
  let path = folder["a"]
  await #expect(processExitsWith: .signal(number)) {
    [path = path as String, number = number as Int32] in
    // The test runner's threads block signals.
    var none = sigset_t()
    sigemptyset(&none)
    pthread_sigmask(SIG_SETMASK, &none, nil)
    signal(number, SIG_DFL)
    tidyUpOnTermination {}
    var calls = DiskCalls()
    calls.sync = { _ in
      raise(number)
      Monitor(false).wait(timeout: .seconds(30)) { $0 }
      return 0
    }
    try replaceFile(path, with: [1], calls: calls)
  }
  #expect(folder.names.isEmpty)
}

@Test func aChildDoesNotOutliveAKilledProgram() async throws {
  let folder = try TemporaryFolder()
  let path = folder["pipe"]
  mkfifo(path, 0o600)
  let pipe = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
  await #expect(processExitsWith: .signal(SIGKILL)) { [path = path as String] in
    let script = #"exec 3> "$0"; kill -KILL $PPID; exec sleep 1000"#
    _ = try ChildProcess(["sh", "-c", script, path]).wait()
  }
  #expect(isClosedSoon(pipe))
}
