import CX11

/// One copy: its types, and the bytes of each, which are made when first wanted and then kept.
@MainActor final class ClipboardOffer {
  let types: [String]
  let atoms: [Atom]
  let time: Time
  private let provider: X11Clipboard.Provider
  private var made: [String: [UInt8]] = [:]
  private var waiting: [String: [X11Clipboard.Delivery]] = [:]

  init(types: [String], connection: X11Connection, provider: @escaping X11Clipboard.Provider) {
    self.types = types
    self.provider = provider
    atoms = connection.atoms.named(types)
    time = connection.clock.stamp
  }

  func bytes(of type: String, then deliver: @escaping X11Clipboard.Delivery) {
    if let bytes = made[type] { return deliver(bytes) }
    waiting[type, default: []].append(deliver)
    guard waiting[type]?.count == 1 else { return }
    provider(type) { [self] bytes in
      made[type] = bytes
      for deliver in waiting.removeValue(forKey: type) ?? [] { deliver(bytes) }
    }
  }
}
