import CLinux
import Glibc

/// A short local report of a crash: the version, the signal and a backtrace, and never any ink.
package enum CrashNote {
  /// A Swift trap raises SIGILL on x86-64 and SIGTRAP on ARM.
  private static let signalNames: [Int32: String] = [
    SIGSEGV: "SIGSEGV", SIGBUS: "SIGBUS", SIGILL: "SIGILL", SIGTRAP: "SIGTRAP",
    SIGABRT: "SIGABRT", SIGFPE: "SIGFPE",
  ]
  private static let unseenName: String = "crash-new.txt"
  private static let stackSize: Int = 1 << 16

  /// Prepares for a crash. It touches no file until there is one.
  package static func install(version: String) {
    guard let path = UserFolder.state.path(unseenName) else { return }
    let prepared = Plan(
      path: path,
      headings: signalNames.mapValues {
        "Nibline crash note 1\nVersion: \(version)\nSignal: \($0)\nBacktrace:\n"
      })
    // The first backtrace loads the unwinder, which a handler could not safely do.
    backtrace(prepared.frames, 1)
    plan = prepared
    // A stack that has overflowed has no room for the handler.
    var stack = stack_t(ss_sp: malloc(stackSize), ss_flags: 0, ss_size: stackSize)
    sigaltstack(&stack, nil)
    var action = sigaction()
    action.__sigaction_handler.sa_handler = { signal in
      plan?.writeNote(for: signal)
      raise(signal)
    }
    action.sa_flags = SA_ONSTACK | Int32(truncatingIfNeeded: SA_RESETHAND)
    for signal in signalNames.keys { sigaction(signal, &action, nil) }
  }

  /// The path of a note that nobody has been told of. Each note is given once, and stays there.
  package static func takeUnseen() -> String? {
    guard let unseen = UserFolder.state.path(unseenName), let stamp = FileStamp(path: unseen)
    else { return nil }
    let kept = "\(unseen.folderPath)/crash-\(stamp.modified.formatted("%Y-%m-%d-%H%M%S")).txt"
    return rename(unseen.systemText, kept.systemText) == 0 ? kept : nil
  }
}

/// Written once, before the handler can run.
@exclusivity(unchecked) nonisolated(unsafe) private var plan: Plan?

/// All that the handler needs, in plain memory: it may not allocate, lock or count references.
private struct Plan {
  private typealias Text = UnsafeMutablePointer<CChar>?
  private static var mostFrames: Int32 { 64 }

  let frames = UnsafeMutablePointer<UnsafeMutableRawPointer?>.allocate(capacity: Int(mostFrames))
  private let path: Text
  /// By signal number.
  private let headings = UnsafeMutablePointer<Text>.allocate(capacity: Int(NSIG))

  init(path: String, headings: [Int32: String]) {
    self.path = strdup(path.systemText)
    for signal in 0..<NSIG { self.headings[Int(signal)] = strdup(headings[signal] ?? "") }
  }

  func writeNote(for signal: Int32) {
    guard let path, let heading = headings[Int(signal)] else { return }
    var end = path + 1
    while let slash = strchr(end, Int32(UInt8(ascii: "/"))) {
      let separator = slash.pointee
      slash.pointee = 0
      mkdir(path, 0o700)
      slash.pointee = separator
      end = slash + 1
    }
    let file = creat(path, 0o600)
    guard file >= 0 else { return }
    write(file, heading, strlen(heading))
    backtrace_symbols_fd(frames, backtrace(frames, Self.mostFrames), file)
    close(file)
  }
}
