/// All that the window shows at the end of a turn, as values.
///
/// Let go of it before the next turn: while it lives, every edit must copy what it shares.
package struct Frame {
  package let scene: Scene
  /// Counts the scenes built, so that an unchanged one need not be compared.
  package let sceneNumber: Int
  package let boards: [BoardFrame]
  package let cursor: Cursor
  package let textTarget: TextTarget?
}
