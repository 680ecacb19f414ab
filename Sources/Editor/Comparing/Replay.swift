import Document
import Ink

/// Strokes being drawn again from their samples, in every pane.
final class Replay {
  /// In ms. No pause lasts longer than the first.
  private static let longestPause: Double = 300
  private static let frameTime: Double = 16

  let strokes: [Item]
  private(set) var isPlaying = false
  private var waiting: ArraySlice<Item>
  /// The index of the next sample of the first waiting stroke.
  private var next: Int = 0
  /// Time that has passed but has not yet been spent on samples.
  private var credit: Double = Replay.longestPause
  private var lastAdvance: Double?

  init?(of strokes: [Item]) {
    guard !strokes.isEmpty else { return nil }
    self.strokes = strokes
    waiting = strokes[...]
  }

  var nextWake: Double? { lastAdvance.map { $0 + Self.frameTime } }

  func togglePlaying() {
    isPlaying.toggle()
    lastAdvance = nil
  }

  func step(on board: Board) {
    if isPlaying { togglePlaying() }
    credit = 0
    for _ in 0..<(board.currentPane.recipe?.thinning ?? 1) { playSample(on: board) }
  }

  func advance(to time: Double, speed: Double, on board: Board) {
    guard isPlaying else { return }
    credit += (time - (lastAdvance ?? time)) * speed
    lastAdvance = time
    while let samples = waiting.first?.stroke?.samples, credit >= pause(in: samples) {
      credit -= pause(in: samples)
      playSample(on: board)
    }
  }

  /// How long to wait before the next sample.
  private func pause(in samples: [Sample]) -> Double {
    guard next > 0 else { return Self.longestPause }
    guard next < samples.count else { return 0 }
    return (samples[next].time - samples[next - 1].time).clamped(to: 0...Self.longestPause)
  }

  /// Gives the panes one more sample, or lifts the pen after the last.
  private func playSample(on board: Board) {
    guard let item = waiting.first, let stroke = item.stroke else { return }
    for pane in board.panes {
      if next == 0 {
        pane.take(stroke.pen, transform: item.transform)
        pane.beginScribble(stroke.samples[0])
      } else if next < stroke.samples.count {
        pane.appendScribble([stroke.samples[next]])
      } else {
        pane.endScribble()
      }
    }
    next += 1
    guard next > stroke.samples.count else { return }
    board.panes.revealScribbled(item)
    waiting.removeFirst()
    next = 0
    if waiting.isEmpty { board.interrupt() }
  }
}
