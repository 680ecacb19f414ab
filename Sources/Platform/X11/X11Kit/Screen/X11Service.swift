import CX11
import POSIXKit

/// A part that only one program plays on a display, and takes orders for.
///
/// It is the owner of a selection, so it ends with its process however that ends. An order is a
/// request for that selection, and the reply says that it has been carried out.
@MainActor package final class X11Service {
  package enum Reply { case nobody, done, silent }

  package var onOrder: @MainActor (String) -> Void = { _ in }

  private let connection: X11Connection
  private let name: String
  private let selection: Atom
  private var window: Window = 0

  package init(_ name: String, on connection: X11Connection) {
    self.connection = connection
    self.name = name
    selection = connection.atoms.named([name])[0]
  }

  private var owner: Window { XGetSelectionOwner(connection.display, selection) }

  /// Returns false if another program has the part.
  package func claim() -> Bool {
    XGrabServer(connection.display)
    defer {
      XUngrabServer(connection.display)
      XFlush(connection.display)
    }
    guard owner == 0 else { return false }
    window = connection.makeHiddenWindow { [weak self] in self?.handle($0) }
    XSetSelectionOwner(connection.display, selection, window, Time(CurrentTime))
    return true
  }

  package func resign() {
    guard window != 0, !connection.isLost else { return }
    connection.stopListening(to: window)
    XDestroyWindow(connection.display, exchange(&window, with: 0))
    XFlush(connection.display)
  }

  /// Runs the loop until the owner has answered. It is for a program that shows no window.
  package func send(_ order: String, patience: Duration) -> Reply {
    guard owner != 0 else { return .nobody }
    var isAnswered = false
    let asker = connection.makeHiddenWindow {
      isAnswered = isAnswered || $0.type == SelectionNotify
    }
    XConvertSelection(
      connection.display, selection, connection.atoms.named(["\(name)_\(order)"])[0],
      connection.atoms[.transfer], asker, Time(CurrentTime))
    connection.loop.watch(XConnectionNumber(connection.display)) {}
    connection.loop.beforeSleep { [connection] in
      connection.drain {
        connection.notifyListener(of: $0)
        return true
      }
      return connection.flush()
    }
    connection.loop.run(for: patience) { isAnswered || connection.isLost }
    return isAnswered ? .done : .silent
  }

  /// Has the server cut the owner off, which takes all its windows away.
  package func evictOwner() {
    guard !connection.isLost, case let owner = owner, owner != 0 else { return }
    XKillClient(connection.display, owner)
    XSync(connection.display, False)
  }

  private func handle(_ event: XEvent) {
    guard event.type == SelectionRequest else { return }
    let request = event.xselectionrequest
    if let target = connection.atoms.name(of: request.target), target.hasPrefix("\(name)_") {
      onOrder(String(target.dropFirst(name.count + 1)))
    }
    connection.reply(to: request, isDone: false)
  }
}
