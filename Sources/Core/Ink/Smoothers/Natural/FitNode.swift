/// One moment of the fit: what was observed then, and a Kalman smoother's working for it.
struct FitNode: Sendable {
  enum Kind {
    /// The device reported `observed`.
    case report
    /// It reported nothing, so the pointer was still at `observed`.
    case rest
    /// A moment between two sparse reports, at which the hand's freedom may change.
    case between
  }

  /// The number of the report that this node leads up to, or is.
  let report: Int
  let kind: Kind
  let observed: Point
  /// The time since the node before, in ms, and how the hand may move in it.
  var duration: Double
  var hand: HandModel
  /// The best estimate, from the observations both before and after.
  var motion: Motion
  /// The estimate from the observations before alone, and its covariance.
  var predicted: Motion
  var covariance: MotionMatrix = HandModel.landing

  private var evidence: (x: PixelEvidence, y: PixelEvidence)
  private var gain = MotionColumn(p: .zero, v: .zero, a: .zero)
  private var precision: Matrix = .zero
  private var innovation: Point = .zero

  init(report: Int, kind: Kind, observed: Point, duration: Double, after previous: FitNode?) {
    (self.report, self.kind, self.observed, self.duration) = (report, kind, observed, duration)
    hand = previous?.hand ?? HandModel()
    motion = previous?.motion ?? Motion(position: observed)
    predicted = motion
    evidence = (PixelEvidence(pixel: observed.x), PixelEvidence(pixel: observed.y))
  }

  var transition: Transition { Transition(duration: duration, tension: hand.tension) }

  /// The forward step: turns the estimate at the node before, if any, into the one here.
  @inline(__always) mutating func filter(
    _ estimate: inout Motion, _ spread: inout MotionMatrix, isFirst: Bool, device: DeviceNoise
  ) {
    if !isFirst {
      let transition = transition
      predicted = transition.advance(estimate, jerk: hand.drift)
      covariance = transition.advance(spread, noise: hand.noise)
    }
    guard kind != .between else {
      (estimate, spread) = (predicted, covariance)
      return
    }
    var (target, error) = (observed, Matrix.round(device.variance))
    if device.isWholePixels {
      target = Point(x: evidence.x.value, y: evidence.y.value)
      error = Matrix(xx: evidence.x.variance, xy: 0, yx: 0, yy: evidence.y.variance)
    }
    precision = (covariance.pp + error).inverse
    gain = covariance.positionColumn * precision
    innovation = target - predicted.position
    estimate = predicted + gain * innovation
    spread = covariance.reduced(by: gain)
  }

  /// The backward step, in the form that inverts nothing (Bryson and Frazier; de Jong, 1989).
  ///
  /// `pull` is how later observations tug at this moment, and `stiffness` is its covariance, which
  /// is needed only to revise pixel evidence. Both come back as they are for the node before.
  @inline(__always) mutating func smooth(
    _ pull: inout Motion, _ stiffness: inout MotionMatrix, device: DeviceNoise
  ) {
    if kind != .between {
      let surprise = precision * innovation - gain.dot(pull)
      pull.position += surprise
      if device.isWholePixels { reviseEvidence(surprise, &stiffness, noise: device.variance) }
    }
    motion = predicted + covariance * pull
    let transition = transition
    pull = transition.retreat(pull)
    if device.isWholePixels { stiffness = transition.retreat(stiffness) }
  }

  @inline(__always) private mutating func reviseEvidence(
    _ surprise: Point, _ stiffness: inout MotionMatrix, noise: Double
  ) {
    let carried = stiffness * gain
    let total = precision + gain.dot(carried)
    stiffness.pp = stiffness.pp - carried.p - carried.p.transposed + total
    stiffness.pv = stiffness.pv - carried.v.transposed
    stiffness.pa = stiffness.pa - carried.a.transposed
    evidence.x.revise(pixel: observed.x, surprise: surprise.x, precision: total.xx, noise: noise)
    evidence.y.revise(pixel: observed.y, surprise: surprise.y, precision: total.yy, noise: noise)
  }
}
