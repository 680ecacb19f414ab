import CX11
import Controls
import Glibc
import POSIXKit

/// Makes text from keys: with the desktop's input method while that runs, and otherwise with
/// Xlib's own, which knows dead keys and Compose. Neither is opened until text is wanted.
@MainActor final class InputMethod {
  enum Verdict {
    case consumed
    case passed(text: String?)
  }

  var entry: TextEntry? {
    didSet {
      guard entry != oldValue else { return }
      if entry?.id != oldValue?.id { _ = endComposition() }
      chooseContext()
    }
  }
  var isWindowFocused: Bool = false { didSet { chooseContext() } }
  private(set) var mayBeComposing: Bool = false

  private let connection: X11Connection
  private let window: Window
  private lazy var own: InputContext? = InputContext(
    display: connection.display, window: window, server: nil)
  private var served: InputContext?
  /// The one of those two that the entry uses.
  private var current: InputContext?
  private var sentKeys: SentKeys = SentKeys()
  private var answerDeadline: Double?

  /// The selection that the server in `XMODIFIERS=@im=NAME` owns while it runs.
  private lazy var serverSelection: Atom? = environmentValue("XMODIFIERS")?
    .split(separator: "@").first { $0.hasPrefix("im=") }
    .map { connection.atoms.named(["@server=" + $0.dropFirst(3)])[0] }

  init(connection: X11Connection, window: Window) {
    self.connection = connection
    self.window = window
  }

  /// Whether a key comes from the method, rather than from the keyboard.
  func isAnswer(_ event: XKeyEvent) -> Bool { sentKeys.isAnswer(event) }

  /// Puts a key's press or release through the method.
  func take(_ event: inout XEvent) -> Verdict {
    let key = event.xkey
    let isAnswer = isAnswer(key)
    if isAnswer {
      sentKeys.noteAnswer(key)
      // A reset overtakes the keys that a slow server has queued, so it may have come too soon.
      if entry != nil { mayBeComposing = true }
    } else if key.type == KeyPress, entry != nil {
      // With no window manager, keys come without any news of the focus.
      isWindowFocused = true
    }
    // A server's answer may come after its text has ended.
    let isServed = isAnswer && (current == nil || sentKeys.contains(key))
    guard let context = isServed ? served : current else { return .passed(text: nil) }
    if context.consumes(&event) {
      mayBeComposing = true
      if context === served { sentKeys.noteSent(key, isCommand: Self.isCommand(key)) }
      return .consumed
    }
    guard key.type == KeyPress else { return .passed(text: nil) }
    let text = context.text(from: event.xkey)
    let isTyped = entry != nil && Modifiers(state: key.state).isSubset(of: .shift)
    return .passed(text: isTyped && !text.isEmpty ? text : nil)
  }

  /// Ends any composition, and returns what the method leaves of it.
  func endComposition() -> String? {
    guard mayBeComposing else { return nil }
    mayBeComposing = false
    let text = current?.reset() ?? ""
    return text.isEmpty ? nil : text
  }

  /// Whether a new key, or else a click, would overtake a key that the server may yet send back.
  /// If so, the next `awaitAnswerIfAsked` waits for it.
  func holdsBack(isKey: Bool) -> Bool {
    answerDeadline = served?.isOpen == true ? sentKeys.deadline(forKey: isKey) : nil
    return answerDeadline != nil
  }

  /// Reads the server's next message ahead of the queue. Xlib puts any key in it first.
  func awaitAnswerIfAsked() {
    guard let deadline = answerDeadline else { return }
    answerDeadline = nil
    var socket = pollfd(
      fd: XConnectionNumber(connection.display), events: Int16(POLLIN), revents: 0)
    var event = XEvent()
    while !connection.isLost, uptime() < deadline {
      if connection.takeMessage([.inputMethodMessage, .inputMethodMessagePart], into: &event) {
        XFilterEvent(&event, 0)
        return
      }
      poll(&socket, 1, Int32(max(deadline - uptime(), 0).rounded(.up)))
    }
  }

  /// Notices, too, a server that has ended or come back.
  private func chooseContext() {
    let chosen = entry.flatMap { ($0.isSecret ? nil : runningServer()) ?? own }
    if chosen !== current { current?.hasFocus = false }
    current = chosen
    if let entry { current?.showCandidates(below: entry.caret) }
    current?.hasFocus = isWindowFocused
  }

  private func runningServer() -> InputContext? {
    if served?.isOpen == true { return served }
    guard let serverSelection else { return nil }
    let owner = XGetSelectionOwner(connection.display, serverSelection)
    served =
      owner == 0 ? nil : InputContext(display: connection.display, window: window, server: owner)
    return served
  }

  private static func isCommand(_ key: XKeyEvent) -> Bool {
    var key = key
    let symbol = Int32(truncatingIfNeeded: XLookupKeysym(&key, 0))
    let isModifier = (XK_Shift_L...XK_Hyper_R).contains(symbol)
    return [XK_Return, XK_KP_Enter, XK_Tab, XK_Escape].contains(symbol)
      || !isModifier && !Modifiers(state: key.state).isSubset(of: .shift)
  }
}
