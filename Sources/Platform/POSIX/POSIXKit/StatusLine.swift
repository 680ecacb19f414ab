import Glibc
import Synchronization

/// A line on standard error that is written over in place, and leaves nothing behind.
package enum StatusLine {
  private static let isShowing = Mutex(false)

  /// Whether standard error is a terminal that can erase a line.
  package static var isAvailable: Bool {
    isatty(STDERR_FILENO) == 1 && environmentValue("TERM") != "dumb"
  }

  package static func show(_ text: String) { replace(with: text) }

  package static func erase() { replace(with: "") }

  private static func replace(with text: String) {
    isShowing.withLock { isShowing in
      guard isShowing || !text.isEmpty else { return }
      isShowing = !text.isEmpty
      let terminal = OpenFile(borrowing: STDERR_FILENO, name: "standard error")
      try? terminal.write(Array("\r\(text)\u{1B}[K".utf8))
    }
  }
}
