// The smoothers under names and labels that the compiler checks. A value outside its parameter's
// range becomes the nearest inside it.
extension Smoothing {
  /// How ``catmullRom(epsilon:simplifier:pieces:)`` chooses the samples to keep.
  public enum Simplification: Int, Sendable {
    /// Ramer, Douglas and Peucker's method.
    case douglasPeucker
    /// Lang's method.
    case lang
  }

  /// One cubic for each four samples.
  public static let bezier: Smoothing = Smoothing(BezierSmoother.self)
  /// Like ``bezier``, with smooth joins.
  public static let midpoint: Smoothing = Smoothing(MidpointSmoother.self)
  /// Quadratics between the midpoints of the steps.
  public static let quadratic: Smoothing = Smoothing(QuadraticSmoother.self)

  /// A cubic through every sample, whose control points reach `alpha` along the tangents.
  public static func hermite(alpha: Double) -> Smoothing {
    Smoothing(HermiteSmoother.self, [HermiteSmoother.alpha: alpha])
  }

  /// Raw lines until lift; then a curve through the samples that matter by over `epsilon` px.
  public static func catmullRom(
    epsilon: Double = 2, simplifier: Simplification = .douglasPeucker, pieces: Int = 4
  ) -> Smoothing {
    Smoothing(
      CatmullRomSmoother.self,
      [
        CatmullRomSmoother.epsilon: epsilon,
        CatmullRomSmoother.simplifier: Double(simplifier.rawValue),
        CatmullRomSmoother.pieces: Double(pieces),
      ])
  }

  /// Catmull-Rom with its knots spaced by this power of distance.
  public static func centripetal(exponent: Double = 0.5) -> Smoothing {
    Smoothing(CentripetalSmoother.self, [CentripetalSmoother.exponent: exponent])
  }

  /// The 1€ filter, with a `cutoff` in Hz at rest that rises by `beta` for each px/s.
  public static func oneEuro(cutoff: Double = 60, beta: Double = 0.3) -> Smoothing {
    Smoothing(OneEuroSmoother.self, [OneEuroSmoother.cutoff: cutoff, OneEuroSmoother.beta: beta])
  }

  /// A weight on a spring of this `frequency` in Hz and this `damping` ratio.
  public static func spring(frequency: Double = 16, damping: Double = 0.65) -> Smoothing {
    Smoothing(
      SpringSmoother.self, [SpringSmoother.frequency: frequency, SpringSmoother.damping: damping])
  }

  /// The fit of the hand's motion, with a `steadiness` from 0 to 1 that calms a shaky hand.
  public static func natural(steadiness: Double) -> Smoothing {
    Smoothing(NaturalSmoother.self, [NaturalSmoother.steadiness: steadiness])
  }

  /// signature_pad's curve, through samples more than `spacing` px apart.
  public static func signaturePad(spacing: Double = 5) -> Smoothing {
    Smoothing(SignaturePadSmoother.self, [SignaturePadSmoother.spacing: spacing])
  }

  /// perfect-freehand's streamline, of an `amount` from 0 to 1.
  public static func streamline(amount: Double = 0.5) -> Smoothing {
    Smoothing(StreamlineSmoother.self, [StreamlineSmoother.amount: amount])
  }

  /// Ink that the pen pulls on a string of this `length` in px.
  public static func string(length: Double = 6) -> Smoothing {
    Smoothing(StringSmoother.self, [StringSmoother.length: length])
  }

  /// google/ink's mean over a `window` in ms, with at least `rate` points a second.
  public static func movingAverage(window: Double = 20, rate: Double = 180) -> Smoothing {
    Smoothing(
      MovingAverageSmoother.self,
      [MovingAverageSmoother.window: window, MovingAverageSmoother.rate: rate])
  }

  /// Savitzky and Golay's quadratic filter, over `reach` samples on each side.
  public static func savitzkyGolay(reach: Int = 4) -> Smoothing {
    Smoothing(SavitzkyGolaySmoother.self, [SavitzkyGolaySmoother.reach: Double(reach)])
  }

  /// Schneider's fit of a few long cubics, within `tolerance` px of the samples.
  public static func schneider(tolerance: Double = 1.6) -> Smoothing {
    Smoothing(SchneiderSmoother.self, [SchneiderSmoother.tolerance: tolerance])
  }
}
