import Ink

/// Tells a double or triple click from single ones.
struct ClickCounter {
  /// In ms, and in units of layout.
  private static let patience: Double = 400
  private static let reach: Double = 5

  private var last: Sample?
  /// 1 for a single click.
  private(set) var count: Int = 0

  mutating func observe(press: Sample, scale: Double) {
    let follows = last.map {
      press.time - $0.time < Self.patience
        && press.position.distance(to: $0.position) < Self.reach * scale
    }
    count = follows == true ? count + 1 : 1
    last = press
  }
}
