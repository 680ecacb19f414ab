import CairoKit

/// The screen, as what lies under the ink. It never changes: another takes its place.
package final class ScreenGround {
  /// Nil where the window is clear, and the live screen shows through it.
  package let still: Surface?

  package init(still: Surface?) {
    self.still = still
  }
}
