import Glibc

/// Makes a write to a closed pipe fail instead of killing the process.
package func surviveClosedPipes() {
  // Child processes would inherit SIG_IGN, but not a handler.
  signal(SIGPIPE) { _ in }
}

/// Whether standard output is a pipe whose reader has gone.
package func isStandardOutputClosed() -> Bool {
  var output = pollfd(fd: STDOUT_FILENO, events: 0, revents: 0)
  return poll(&output, 1, 0) == 1 && output.revents & Int16(POLLERR) != 0
}

package func endProcess(status: Int32) -> Never { exit(status) }
