import CX11
import POSIXKit

/// The keys that have gone to an input method's server. It sends back those that it has no use
/// for, a moment later, and says nothing of the others.
struct SentKeys {
  private struct Stamp: Equatable {
    let type: Int32
    let code: UInt32
    let time: Time

    init(_ event: XKeyEvent) {
      type = event.type
      code = event.keycode
      time = event.time
    }
  }

  private struct Awaited {
    let stamp: Stamp
    let deadline: Double
  }

  /// In ms: how long the server may be silent before a key counts as used.
  private static let patience: Double = 500
  /// The wait after committed text, which may well be the answer, as when Enter confirms it.
  private static let briefPatience: Double = 50
  private static let remembered: Int = 256

  private var stamps: [Stamp] = []
  private var lastPress: Awaited?
  /// The last press that may end the text if it comes back, such as Enter or Tab.
  private var lastCommand: Awaited?

  /// Whether `event` is a key sent back, or one that the method made up.
  func isAnswer(_ event: XKeyEvent) -> Bool {
    event.keycode == 0 || event.time == CurrentTime || contains(event)
  }

  func contains(_ event: XKeyEvent) -> Bool { stamps.contains(Stamp(event)) }

  /// Until what `uptime()` a new key, or else a click, should wait for an earlier key to come back.
  func deadline(forKey isKey: Bool) -> Double? {
    (isKey ? lastCommand : lastPress).flatMap { $0.deadline > uptime() ? $0.deadline : nil }
  }

  mutating func noteSent(_ event: XKeyEvent, isCommand: Bool) {
    stamps = stamps.suffix(Self.remembered) + [Stamp(event)]
    guard event.type == KeyPress else { return }
    lastPress = Awaited(stamp: Stamp(event), deadline: uptime() + Self.patience)
    if isCommand { lastCommand = lastPress }
  }

  /// The server answers in order, so a key that comes back settles those before it.
  mutating func noteAnswer(_ event: XKeyEvent) {
    let answered = stamps.lastIndex(of: Stamp(event)) ?? -1
    let patience = event.keycode == 0 ? Self.briefPatience : Self.patience
    func updated(_ awaited: Awaited?) -> Awaited? {
      guard let awaited, let index = stamps.lastIndex(of: awaited.stamp), index > answered
      else { return nil }
      return Awaited(stamp: awaited.stamp, deadline: uptime() + patience)
    }
    lastPress = updated(lastPress)
    lastCommand = updated(lastCommand)
  }
}
