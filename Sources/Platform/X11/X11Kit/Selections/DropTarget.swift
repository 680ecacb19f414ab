import CX11
import POSIXKit

/// Takes files that are dragged on to a window, by the XDND protocol.
@MainActor final class DropTarget {
  static let version: UInt = 5

  private let connection: X11Connection
  private let window: Window
  /// The source of the drag in progress, if it offers files.
  private var acceptedSource: Window?

  init(connection: X11Connection, window: Window) {
    self.connection = connection
    self.window = window
  }

  func handle(_ message: XClientMessageEvent, onDrop: @escaping @MainActor ([String]) -> Void) {
    let atoms = connection.atoms
    let data = message.data.l
    let numbers = [data.0, data.1, data.2, data.3, data.4].map {
      UInt(UInt32(truncatingIfNeeded: $0))
    }
    let source = numbers[0]
    switch message.message_type {
    case atoms[.dragEnter]:
      let hasLongList = numbers[1] & 1 == 1
      let types =
        hasLongList
        ? connection.property(atoms[.dragTypes], of: source)?.numbers[...] : numbers[2...]
      acceptedSource = types?.contains(atoms[.uriList]) == true ? source : nil
    case atoms[.dragPosition]:
      let answer = source == acceptedSource ? [1, 0, 0, atoms[.dragCopy]] : []
      connection.send(.dragStatus, [window] + answer, to: source)
    case atoms[.dragDrop]:
      guard source == acceptedSource else { return finish(source, isAccepted: false) }
      SelectionReader(
        connection, selection: .dragSelection, type: atoms[.uriList], time: numbers[2]
      ) { [self] list in
        let paths = localPaths(inURIList: list?.bytes ?? [])
        finish(source, isAccepted: !paths.isEmpty)
        if !paths.isEmpty { onDrop(paths) }
      }
    default: break
    }
  }

  private func finish(_ source: Window, isAccepted: Bool) {
    let answer = isAccepted ? [1, connection.atoms[.dragCopy]] : []
    connection.send(.dragFinished, [window] + answer, to: source)
  }
}
