/// How strongly a ``Batten`` calms, at one steadiness.
///
/// More stiffness alone would squeeze small loops into cusps, which is rougher. So steadier ink also
/// rounds its corners and holds its length more firmly. The values are fitted to recorded ink.
struct FairingParameters: Sendable {
  /// In stations: waves shorter than 2π times this are smoothed away.
  var reach: Double
  /// The stiffness across a corner, as a share of that elsewhere.
  let hinge: Double
  /// The pull at the apex of a bend or a corner. At any other sample it is 1.
  let apexPull: Double
  /// The share of its spacing that a step of ink resists shrinking below, and how hard it resists.
  let leastStep: Double
  let resistance: Double
  /// The share of the ink's slide along the stroke that does not count as distance from it.
  let slide: Double

  init(steadiness: Double) {
    reach = 4.2 * pow(1.7, steadiness)
    hinge = 0.01 * steadiness + 0.5 * pow(steadiness, 4)
    apexPull = 10 * pow(0.5, steadiness)
    leastStep = 0.75.interpolated(to: 0.92, by: steadiness)
    resistance = pow(6, steadiness)
    slide = 0.8.interpolated(to: 0.96, by: steadiness)
  }
}
