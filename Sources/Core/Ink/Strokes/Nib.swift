/// How wide a pen draws.
public struct Nib: Hashable, Sendable {
  /// The width in pixels at half pressure, or at a calm speed without pressure.
  public var width: Double
  /// Whether the width stays the same all along, with no taper at the ends.
  public var isConstant: Bool
  /// The power that pressure is raised to: under 1 suits a light hand, over 1 a heavy one.
  public var pressureCurve: Double
  /// Whether the width also follows direction: thick downstrokes and thin joins. A constant nib
  /// ignores this.
  package var isFountain: Bool = false

  /// Makes a nib. By default the width doubles from pressure 0.2 to 0.9.
  public init(width: Double = 3, isConstant: Bool = false, pressureCurve: Double = 1) {
    self.width = width
    self.isConstant = isConstant
    self.pressureCurve = pressureCurve
  }

  /// The nearest nib that gives finite widths. What is not a number becomes the default.
  var usable: Nib {
    var nib = self
    nib.width = width.isNaN ? Nib().width : width.clamped(to: 0...1e9)
    nib.pressureCurve = pressureCurve.isNaN ? 1 : pressureCurve.clamped(to: 0.01...100)
    return nib
  }
}
