import BusKit
import POSIXKit

/// One showing of a portal's dialog. The call only opens it, and the answer comes as a signal.
@MainActor final class PortalRequest {
  private let bus: SessionBus
  private var subscriptions: [SessionBus.Subscription] = []
  /// The portal's object for the dialog, until that is answered.
  private var dialog: BusObject?
  private var isClosed: Bool = false

  nonisolated init(bus: SessionBus) { self.bus = bus }

  func start(
    _ method: String, on object: BusObject, with arguments: [Variant], attaching file: MemoryFile?,
    options: [String: Variant],
    then finish: @escaping @MainActor (Portal.Outcome) -> Void
  ) {
    bus.withName { [self] name in
      guard let name, !isClosed else { return finish(.unavailable) }
      // We choose the dialog's path, so as to listen there before it can answer.
      let token = "nibline\(UInt32.random(in: 0 ... .max))"
      let sender = String(name.dropFirst().map { $0 == "." ? "_" : $0 })
      listen(to: Portal.object("Request", at: "\(Portal.path)/request/\(sender)/\(token)"), finish)
      let options = options.merging(["handle_token": .text(token)]) { $1 }
      bus.call(method, on: object, with: arguments + [.options(options)], attaching: file) {
        [self] reply in
        // A portal that was still starting when we gave up has only now opened the dialog.
        if isClosed { close() } else if reply == nil { finish(.unavailable) }
      }
    }
  }

  /// Stops listening, and takes the dialog away if it is still there.
  func close() {
    isClosed = true
    for subscription in exchange(&subscriptions, with: []) { bus.cancel(subscription) }
    if let dialog { bus.call("Close", on: dialog, startsService: false) }
  }

  private func listen(to dialog: BusObject, _ finish: @escaping @MainActor (Portal.Outcome) -> Void)
  {
    self.dialog = dialog
    subscriptions = [
      bus.subscribe(to: "Response", of: dialog) { [self] response in
        self.dialog = nil
        switch response[0]?.unsigned {
        case 0: finish(.answered(results: response[1]))
        case 1: finish(.cancelled)
        default: finish(.ended)
        }
      },
      bus.subscribe(to: "NameOwnerChanged", of: .bus, first: Portal.service) { change in
        let hasEnded = change[1]?.text != ""
        if hasEnded { finish(.unavailable) }
      },
    ]
  }
}
