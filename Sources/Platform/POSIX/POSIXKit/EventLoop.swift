import Glibc

/// One `poll` loop on the main thread, which sleeps until something happens.
///
/// A turn runs the `beforeSleep` hooks, sleeps, and then calls back for whatever woke it.
@MainActor package final class EventLoop {
  /// Names a timer or a watched descriptor, for `cancel`.
  package struct Token: Hashable, Sendable {
    fileprivate let number: Int
  }

  private struct Watch {
    let token: Token
    let descriptor: Int32
    let action: @MainActor () -> Void
  }

  private struct Timer {
    let token: Token
    /// By `uptime()`.
    let deadline: Double
    let action: @MainActor () -> Void
  }

  nonisolated let mailbox: Mailbox = Mailbox()
  /// Runs whenever the mailbox's bell has rung. Signals ring it too, which spares `poll` a socket.
  var afterMail: @MainActor () -> Void = {}
  private var watches: [Watch] = []
  /// Soonest first.
  private var timers: [Timer] = []
  private var hooks: [@MainActor () -> Bool] = []
  /// Kept between turns, so that a turn allocates nothing.
  private var polled: [pollfd] = []
  private var glib: GLibSources?
  private var tokenCount: Int = 0
  private var isStopping: Bool = false

  /// Makes a loop. From then on a write to a closed pipe fails instead of ending the process.
  package init() {
    surviveClosedPipes()
    watch(mailbox.descriptor) { [unowned self] in
      for action in mailbox.takeAll() { action() }
      afterMail()
    }
  }

  /// Calls `action` on each turn in which `descriptor` can be read, or is closed at its other end.
  @discardableResult
  package func watch(_ descriptor: Int32, action: @escaping @MainActor () -> Void) -> Token {
    let token = nextToken()
    watches.append(Watch(token: token, descriptor: descriptor, action: action))
    return token
  }

  /// Calls `action` once, no sooner than `delay` from now.
  @discardableResult
  package func after(_ delay: Duration, action: @escaping @MainActor () -> Void) -> Token {
    let deadline = uptime() + delay / .milliseconds(1)
    let timer = Timer(token: nextToken(), deadline: deadline, action: action)
    timers.insert(timer, at: timers.firstIndex { $0.deadline > timer.deadline } ?? timers.count)
    return timer.token
  }

  /// Ends a watch or a timer. Nil, or a timer that has fired, is ignored.
  package func cancel(_ token: Token?) {
    watches.removeAll { $0.token == token }
    timers.removeAll { $0.token == token }
  }

  /// Runs `hook` on every turn. It returns true to have another turn at once, without sleeping.
  package func beforeSleep(_ hook: @escaping @MainActor () -> Bool) {
    hooks.append(hook)
  }

  /// From now on, also serves GLib's default main context, on which GIO and ATK call back.
  ///
  /// That brings about no turn, since a screen reader asks hundreds of questions that change
  /// nothing. A callback that does change something must `post`.
  package func serveGLib() {
    if glib == nil { glib = GLibSources() }
  }

  /// Takes turns until `stop` is called.
  package func run() {
    run { isStopping }
    isStopping = false
  }

  /// Makes `run()` return at the end of this turn.
  package func stop() { isStopping = true }

  /// Takes turns until `isDone` or the `limit`, and tells whether it is done.
  @discardableResult
  package func run(for limit: Duration? = nil, until isDone: () -> Bool) -> Bool {
    var isLate = false
    let timer = limit.map { after($0) { isLate = true } }
    defer { cancel(timer) }
    while !isDone(), !isLate {
      var isBusy = false
      for hook in hooks where hook() { isBusy = true }
      if isDone() { break }
      var hasNews = false
      repeat {
        hasNews = callReadyWatches(waiting: isBusy ? 0 : millisecondsToNextTimer)
      } while !hasNews && !isBusy && millisecondsToNextTimer != 0
      fireDueTimers()
    }
    return isDone()
  }

  private func nextToken() -> Token {
    tokenCount += 1
    return Token(number: tokenCount)
  }

  /// Rounded up, or else the loop would spin through the last millisecond. -1 is for ever.
  private var millisecondsToNextTimer: Int32 {
    guard let deadline = timers.first?.deadline else { return -1 }
    return Int32(min(max((deadline - uptime()).rounded(.up), 0), Double(Int32.max)))
  }

  /// Returns whether there were any.
  private func callReadyWatches(waiting milliseconds: Int32) -> Bool {
    // A copy, since an action may add or cancel watches.
    let watched = watches
    polled.removeAll(keepingCapacity: true)
    for watch in watched {
      polled.append(pollfd(fd: watch.descriptor, events: Int16(POLLIN), revents: 0))
    }
    let wait = glib?.prepare(adding: &polled, waiting: milliseconds) ?? milliseconds
    poll(&polled, nfds_t(polled.count), wait)
    glib?.dispatch(after: polled[watched.count...])
    for (watch, result) in zip(watched, polled) where result.revents != 0 {
      if watches.contains(where: { $0.token == watch.token }) { watch.action() }
    }
    return polled[..<watched.count].contains { $0.revents != 0 }
  }

  private func fireDueTimers() {
    guard !timers.isEmpty else { return }
    let now = uptime()
    while let timer = timers.first, timer.deadline < now {
      timers.removeFirst()
      timer.action()
    }
  }
}
