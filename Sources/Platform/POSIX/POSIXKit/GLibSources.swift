import CGLib
import Glibc

/// GLib's default main context, as a guest in another loop's `poll`.
@MainActor final class GLibSources {
  private let context: OpaquePointer? = g_main_context_default()
  private var priority: Int32 = 0
  /// It only grows, so that a turn allocates nothing.
  private var polled: [GPollFD] = [GPollFD()]

  /// Nil if another thread runs the context.
  init?() {
    guard g_main_context_acquire(context) != 0 else { return nil }
  }

  /// Adds GLib's descriptors, and returns the shorter of its wait and `limit`. -1 is for ever.
  func prepare(adding all: inout [pollfd], waiting limit: Int32) -> Int32 {
    g_main_context_prepare(context, &priority)
    var wait: Int32 = -1
    while true {
      let room = Int32(polled.count)
      let count = Int(g_main_context_query(context, priority, &wait, &polled, room))
      if count <= polled.count {
        for wanted in polled[..<count] {
          all.append(pollfd(fd: wanted.fd, events: Int16(wanted.events), revents: 0))
        }
        return wait < 0 || limit < 0 ? max(wait, limit) : min(wait, limit)
      }
      polled = Array(repeating: GPollFD(), count: count)
    }
  }

  /// Calls back for whatever is ready or due, given what `poll` said of those descriptors.
  func dispatch(after results: ArraySlice<pollfd>) {
    for (index, result) in results.enumerated() { polled[index].revents = UInt16(result.revents) }
    let isReady = g_main_context_check(context, priority, &polled, Int32(results.count))
    if isReady != 0 { g_main_context_dispatch(context) }
  }
}
