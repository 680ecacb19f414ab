import CX11
import POSIXKit

/// Writes bytes to readers' properties, in pieces if they are many, at each reader's own pace.
@MainActor final class SelectionSender {
  private struct Destination: Hashable {
    let window: Window
    let property: Atom
  }

  private struct Transfer {
    let type: Atom
    let rest: ArraySlice<UInt8>
    let timer: EventLoop.Token
  }

  /// Half of what one request can hold without the big-requests extension.
  private static let pieceSize: Int = 1 << 17
  /// How long a reader may be silent.
  private static let patience: Duration = .seconds(30)

  private let connection: X11Connection
  private var transfers: [Destination: Transfer] = [:]

  init(connection: X11Connection) { self.connection = connection }

  var isIdle: Bool { transfers.isEmpty }

  func send(_ bytes: [UInt8], type: Atom, to property: Atom, of window: Window) {
    let destination = Destination(window: window, property: property)
    end(destination)
    guard bytes.count > Self.pieceSize else {
      return connection.setProperty(property, of: window, type: type, bytes: bytes[...])
    }
    connection.listen(to: window, mask: PropertyChangeMask | StructureNotifyMask) {
      self.handle($0)
    }
    connection.setProperty(
      property, of: window, type: connection.atoms[.incremental], numbers: [UInt(bytes.count)])
    wait(toSend: bytes[...], type: type, to: destination)
  }

  private func handle(_ event: XEvent) {
    let window = event.xany.window
    if event.type == DestroyNotify {
      for destination in transfers.keys where destination.window == window { end(destination) }
    }
    guard event.type == PropertyNotify, event.xproperty.state == PropertyDelete else { return }
    let destination = Destination(window: window, property: event.xproperty.atom)
    guard let transfer = transfers[destination] else { return }
    let piece = transfer.rest.prefix(Self.pieceSize)
    connection.setProperty(destination.property, of: window, type: transfer.type, bytes: piece)
    // An empty piece marks the end.
    if piece.isEmpty { return end(destination) }
    wait(toSend: transfer.rest.dropFirst(piece.count), type: transfer.type, to: destination)
  }

  private func wait(toSend rest: ArraySlice<UInt8>, type: Atom, to destination: Destination) {
    connection.loop.cancel(transfers[destination]?.timer)
    let timer = connection.loop.after(Self.patience) { self.end(destination) }
    transfers[destination] = Transfer(type: type, rest: rest, timer: timer)
  }

  private func end(_ destination: Destination) {
    guard let transfer = transfers.removeValue(forKey: destination) else { return }
    connection.loop.cancel(transfer.timer)
    if !transfers.keys.contains(where: { $0.window == destination.window }) {
      connection.stopListening(to: destination.window)
    }
  }
}
