import Document
import POSIXKit
import X11Kit

/// What the command line asks of the ink over the screen.
package enum ScreenOrder: String, Sendable {
  case draw, toggle, clear, quit
}

/// Passes `order` to the program that draws over this display. If there is none and the order
/// calls for one, this is it, until it quits.
///
/// - Returns: The screen with its marks, if the user has asked to take them to Draw.
@MainActor package func drawOverScreen(_ order: ScreenOrder) throws -> Drawing? {
  let loop = EventLoop()
  let connection = try X11Connection(loop: loop)
  // Untranslated: a selection's name.
  let service = X11Service("_NIBLINE_SCREEN", on: connection)

  if [.draw, .toggle].contains(order), service.claim() {
    return try ScreenWindow(connection, loop: loop, service: service).run()
  }
  let patience: Duration = .seconds(order == .quit ? 3 : 20)
  guard service.send(order.rawValue, patience: patience) == .silent else { return nil }
  guard order == .quit else {
    // Untranslated: it goes to the terminal.
    throw WindowProblem(description: "the screen's ink does not answer; --quit ends it")
  }
  service.evictOwner()
  return nil
}
