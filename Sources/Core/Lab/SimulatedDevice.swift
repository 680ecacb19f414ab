import Ink

/// Reports a known path with the faults of a real device.
package struct SimulatedDevice: Hashable, Sendable {
  package static let mouse = SimulatedDevice(name: "mouse", title: "Mouse", rate: 125, grid: 1)
  package static let slow = SimulatedDevice(
    name: "slow", title: "Slow 40 Hz device", rate: 40, grid: 1)
  package static let cheapTablet = SimulatedDevice(
    name: "cheap-tablet", title: "Cheap tablet", rate: 200, noise: 0.6)
  package static let goodPen = SimulatedDevice(
    name: "good-pen", title: "Good pen", rate: 240, noise: 0.05)
  /// 12 units to the millimetre, at the 6 px to the millimetre of touchpad mode.
  package static let touchpad = SimulatedDevice(
    name: "touchpad", title: "Touchpad", rate: 125, noise: 0.25, grid: 0.5)
  package static let all: [SimulatedDevice] = [mouse, slow, cheapTablet, goodPen, touchpad]

  /// What to type for it.
  package let name: String
  package let title: String
  /// Reports a second.
  private let rate: Double
  /// The standard deviation on each axis, in px.
  private let noise: Double
  /// Positions are multiples of this, in px.
  private let grid: Double

  package init(
    name: String = "", title: String, rate: Double, noise: Double = 0, grid: Double = 0.01
  ) {
    self.name = name
    self.title = title
    self.rate = rate
    self.noise = noise
    self.grid = grid
  }

  /// The noise follows from the stroke itself, so it is the same whatever is drawn beside it.
  package func record(truePath path: [Sample]) -> [Sample] {
    record(path, seed: (path.first?.position.x.bitPattern ?? 0) &+ UInt64(path.count))
  }

  /// The reports of a densely sampled `path`: whole milliseconds, and none without motion.
  package func record(_ path: [Sample], seed: UInt64) -> [Sample] {
    guard let first = path.first, let last = path.last else { return [] }
    var random = SeededGenerator(seed: seed)
    var reports: [Sample] = []
    var index = 0
    // The last report is the first at or after the end, where the pen rests until it lifts.
    let period = 1000 / rate
    let beats = Int(saturating: ((last.time - first.time) / period).rounded(.up))
    for beat in 0...max(beats, 0) {
      let time = first.time + Double(beat) * period
      while index + 1 < path.count, path[index + 1].time <= time { index += 1 }
      let before = path[index]
      let after = path[min(index + 1, path.count - 1)]
      let share = after.time > before.time ? (time - before.time) / (after.time - before.time) : 0
      let exact = before.position.interpolated(to: after.position, by: share)
      let position = ((exact + random.normalPoint() * noise) / grid).rounded * grid
      guard position != reports.last?.position || beat >= beats else { continue }
      reports.append(
        Sample(position: position, time: time.rounded(.down), pressure: before.pressure))
    }
    return reports
  }
}

extension [Sample] {
  /// What a slower device would have reported: every `step`th sample, and the last.
  package func thinned(keepingEvery step: Int) -> [Sample] {
    guard step > 1 else { return self }
    return indices.filter { $0 % step == 0 || $0 == count - 1 }.map { self[$0] }
  }
}
