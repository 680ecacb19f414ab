import Document
import Editor
import Ink

extension Tool {
  static let laser = Tool(
    id: "laser", title: tr("Laser"), shortcut: Shortcut("l"),
    icon:
      "O15 9 2.5 M4 20 L11 13 M15 2.5 L15 4 M21.5 9 L20 9 M19.6 4.4 L18.6 5.4 M19.6 13.6 L18.6 12.6 M10.4 4.4 L11.4 5.4",
    cursor: .icon("O12 12 1 O12 12 2.5 O12 12 4", tip: Point(x: 12, y: 12))
  ) { board, press in
    let laser = Laser()
    _ = laser.handle(.press(press), on: board)
    return laser
  }
}

/// Strokes that point, and then fade. They are marks over the pane, and never part of the drawing.
private final class Laser: Activity {
  /// A stroke is marked in runs of this many segments, so that only its end is painted again.
  private static let runLength: Int = 16
  /// The colours are opaque, and fade by thinning, so that no joint between runs shows.
  private static let coats: [(color: Color, width: Double)] = [
    (Color(hex: 0xFF2A2A), 7), (Color(hex: 0xFFD9D4), 2),
  ]

  /// From 1 down to 0.
  var strength: Double = 1
  /// Counts the strokes.
  private(set) var presses: Int = 0

  private var runs: [[PathElement]] = []
  private var builder: StrokeBuilder?
  /// How many of the builder's settled segments are in `runs`.
  private var taken: Int = 0
  private var end: [PathElement] = []

  func handle(_ event: ActivityEvent, on board: ActivityContext) -> Bool {
    switch event {
    case .press(let press):
      if !end.isEmpty { runs.append(end) }
      let pen = board.pens.pen.pen(for: press.device)
      builder = StrokeBuilder(smoothing: pen.smoothing, nib: pen.nib)
      taken = 0
      strength = 1
      presses += 1
      follow([press.sample])
    case .drag(let samples): follow(samples)
    case .release, .settle: break
    }
    return true
  }

  func overlay(on board: ActivityContext) -> ActivityOverlay {
    let scale = strength * board.viewport.displayScale
    return ActivityOverlay(
      marks: Self.coats.flatMap { coat in
        (runs + [end]).map { Mark(path: $0, stroke: coat.color, width: coat.width * scale) }
      })
  }

  private func follow(_ samples: [Sample]) {
    for sample in samples { builder?.append(sample) }
    guard let tail = builder?.tail(), let settled = builder?.settled else { return }
    while settled.count - taken >= Self.runLength {
      runs.append(Self.path(of: settled[taken..<taken + Self.runLength]))
      taken += Self.runLength
    }
    let rest = settled[taken...] + tail
    let tip = samples[samples.count - 1].position
    end = rest.isEmpty ? .polyline([tip, tip]) : Self.path(of: rest)
  }

  private static func path(of segments: ArraySlice<Segment>) -> [PathElement] {
    segments.prefix(1).map { .move(to: $0.path.start) }
      + segments.map {
        .curve(control1: $0.path.control1, control2: $0.path.control2, to: $0.path.end)
      }
  }
}

/// Fades the laser once the pen has been up for a while, and then ends it.
final class LaserFeature: Feature {
  /// In ms.
  private static let holdTime: Double = 800
  private static let fadeTime: Double = 300
  private static let frameTime: Double = 16

  private let board: Board
  private var lift: (laser: Laser, presses: Int, time: Double)?
  private(set) var nextWake: Double?

  init(board: Board) {
    self.board = board
  }

  func advance(to time: Double) {
    nextWake = nil
    let earlier = lift.take()
    guard let laser = board.activity as? Laser, !board.isPressed else { return }
    let isSameLift = earlier?.laser === laser && earlier?.presses == laser.presses
    let liftTime = isSameLift ? earlier?.time ?? time : time
    let faded = (time - liftTime - Self.holdTime) / Self.fadeTime
    guard faded < 1 else { return board.interrupt() }
    lift = (laser, laser.presses, liftTime)
    laser.strength = min(1 - faded, 1)
    nextWake = max(liftTime + Self.holdTime, time) + Self.frameTime
  }
}
