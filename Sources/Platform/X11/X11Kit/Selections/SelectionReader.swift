import CX11
import POSIXKit

/// Fetches a selection in one type, whole or in pieces, on a window of its own.
@MainActor final class SelectionReader {
  /// How long the owner may be silent.
  private static let patience: Duration = .seconds(10)

  private let connection: X11Connection
  private let finish: @MainActor (Property?) -> Void
  private var window: Window = 0
  private var timer: EventLoop.Token?
  /// What has come so far, if the owner sends pieces.
  private var pieces: Property?

  /// Calls `finish` once, with nil if the owner is missing, refuses or falls silent.
  /// `parameters` are atoms that the owner finds in the property to which it will reply.
  @discardableResult
  init(
    _ connection: X11Connection, selection: AtomName, type: Atom, time: Time,
    parameters: [Atom]? = nil, finish: @escaping @MainActor (Property?) -> Void
  ) {
    self.connection = connection
    self.finish = finish
    window = connection.makeHiddenWindow { self.handle($0) }
    let property = connection.atoms[.transfer]
    if let parameters {
      connection.setProperty(property, of: window, type: .atomType, numbers: parameters)
    }
    XConvertSelection(connection.display, connection.atoms[selection], type, property, window, time)
    restartTimer()
  }

  private func handle(_ event: XEvent) {
    if event.type == SelectionNotify {
      guard event.xselection.property != 0, let value = take() else { return end(with: nil) }
      guard value.type == connection.atoms[.incremental] else { return end(with: value) }
      pieces = Property(type: value.type)
      restartTimer()
    } else if event.type == PropertyNotify, event.xproperty.state == PropertyNewValue,
      let size = pieces.map({ $0.bytes.count + $0.numbers.count * 4 }), let piece = take()
    {
      if piece.bytes.isEmpty, piece.numbers.isEmpty { return end(with: pieces) }
      guard size <= Property.byteLimit else { return end(with: nil) }
      pieces?.bytes += piece.bytes
      pieces?.numbers += piece.numbers
      restartTimer()
    }
  }

  /// Deleting the property asks the owner for the next piece.
  private func take() -> Property? {
    connection.property(connection.atoms[.transfer], of: window, deleting: true)
  }

  private func restartTimer() {
    connection.loop.cancel(timer)
    timer = connection.loop.after(Self.patience) { self.end(with: nil) }
  }

  private func end(with value: Property?) {
    connection.loop.cancel(timer)
    connection.stopListening(to: window)
    XDestroyWindow(connection.display, window)
    finish(value)
  }
}
