import Ink

/// All that is on a touchpad at one moment.
package struct TouchFrame: Equatable, Sendable {
  /// One finger or palm.
  package struct Touch: Equatable, Sendable {
    /// The same from when it lands until it lifts.
    package var id: Int
    /// In mm from the top left corner.
    package var position: Point
    /// Whether the device takes it for a palm. Many devices cannot tell.
    package var isPalm: Bool

    package init(id: Int, position: Point, isPalm: Bool = false) {
      self.id = id
      self.position = position
      self.isPalm = isPalm
    }
  }

  /// In ms, by the kernel's clock.
  package var time: Double
  package var touches: [Touch]
  package var isButtonDown: Bool
  /// Whether the kernel has dropped frames before this one.
  package var followsGap: Bool

  package init(time: Double, touches: [Touch], isButtonDown: Bool = false, followsGap: Bool = false)
  {
    self.time = time
    self.touches = touches
    self.isButtonDown = isButtonDown
    self.followsGap = followsGap
  }

  package var isClear: Bool { touches.isEmpty && !isButtonDown }
}
