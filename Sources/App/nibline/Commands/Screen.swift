import Desktop
import POSIXKit

extension Subcommand {
  private static let toggle: Option = Option(
    "toggle", "Let clicks through, or take the pen again; start if none is running")
  private static let clear: Option = Option("clear", "Take the ink off the screen")
  private static let quit: Option = Option("quit", "End the one that is running")
  private static let shot: Option = Option("shot", "Drag out a part of the screen, to mark in Draw")

  static let screen: Subcommand = Subcommand(
    "screen", "Draw over every window",
    details: """
      Escape lets clicks through and keeps the ink. One runs on each display, and a second \
      command only tells that one what to do.
      """,
    options: [toggle, clear, quit, shot]
  ) { arguments in
    guard [toggle, clear, quit, shot].count(where: arguments.has) <= 1 else {
      throw UsageError("give only one of --toggle, --clear, --quit and --shot")
    }
    CrashNote.install(version: Nibline.version)
    let orders: [(Option, ScreenOrder)] = [(toggle, .toggle), (clear, .clear), (quit, .quit)]
    let order = orders.first { arguments.has($0.0) }?.1 ?? .draw
    guard let drawing = try arguments.has(shot) ? captureScreenRegion() : drawOverScreen(order)
    else {
      if arguments.has(shot) { throw Failure("cancelled") }
      return
    }
    try DrawingWindow(marking: drawing).run()
  }
}
