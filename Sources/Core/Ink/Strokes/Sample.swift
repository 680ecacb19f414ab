/// One report from a mouse, pen or finger.
public struct Sample: Equatable, Sendable {
  /// Where the pointer was, in the pixels of the screen it was drawn on.
  public var position: Point
  /// When it was there, in milliseconds from any fixed moment. Times may repeat.
  public var time: Double
  /// Negative for none: an optional would make every sample a quarter larger.
  private var storedPressure: Double

  /// How hard the pen was pressed, from 0 to 1, or `nil` if the device cannot tell.
  public var pressure: Double? {
    get { storedPressure >= 0 ? storedPressure : nil }
    set { storedPressure = newValue.flatMap { $0.isNaN ? nil : $0.clamped(to: 0...1) } ?? -1 }
  }

  /// Whether its numbers are small enough that arithmetic on them stays finite.
  package var isUsable: Bool { abs(position.x) + abs(position.y) + abs(time) < 1e19 }

  /// Makes a sample. A pressure outside 0...1 is clamped.
  public init(x: Double, y: Double, time: Double, pressure: Double? = nil) {
    self.init(position: Point(x: x, y: y), time: time, pressure: pressure)
  }

  /// Makes a sample at a point. A pressure outside 0...1 is clamped.
  public init(position: Point, time: Double, pressure: Double? = nil) {
    self.position = position
    self.time = time
    storedPressure = -1
    self.pressure = pressure
  }
}
