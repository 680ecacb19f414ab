import CX11

extension X11Window {
  /// Makes the windows that `process` shows into dialogs of this one, which stay in front of it.
  /// Pass nil to stop watching for them.
  package func adoptWindows(of process: Int32?) {
    connection.onClientListChange = nil
    guard let process else { return }
    connection.onClientListChange = { [weak self] in self?.adopt(process) }
    adopt(process)
  }

  private func adopt(_ process: Int32) {
    guard !connection.isLost else { return }
    let clients = connection.property(connection.atoms[.clientList], of: connection.root)
    for client in clients?.numbers ?? [] {
      let owner = connection.property(connection.atoms[.processID], of: client)
      var parent: Window = 0
      guard owner?.numbers == [UInt(process)],
        XGetTransientForHint(connection.display, client, &parent) == 0
      else { continue }
      XSetTransientForHint(connection.display, client, id)
    }
  }
}
