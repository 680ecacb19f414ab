import POSIXKit
import X11Kit

/// The window that other programs' dialogs belong to. Any thread may use it.
struct DialogOwner: Sendable {
  /// The X window.
  let id: UInt
  private let window: X11Window
  private let loop: EventLoop

  @MainActor init(_ context: WindowContext) {
    id = context.window.id
    window = context.window
    loop = context.loop
  }

  /// Owns whatever windows `child` shows while `body` runs.
  func adoptingWindows<Value>(of child: ChildProcess, during body: () -> Value) -> Value {
    loop.post { [process = child.id] in window.adoptWindows(of: process) }
    defer { loop.post { window.adoptWindows(of: nil) } }
    return body()
  }
}
