import Document
import Ink

/// Strokes being drawn again from their samples, in every pane.
struct Replay {
  /// No pause lasts longer than this, in ms.
  private static let longestPause: Double = 300

  var isPlaying = false
  fileprivate var waiting: ArraySlice<Item>
  /// The index of the next sample of the first waiting stroke.
  fileprivate var next: Int = 0
  /// Time that has passed but has not yet been spent on samples.
  fileprivate var credit: Double = Replay.longestPause

  fileprivate func wait(before index: Int, of samples: [Sample]) -> Double {
    index == 0
      ? Self.longestPause
      : (samples[index].time - samples[index - 1].time).clamped(to: 0...Self.longestPause)
  }
}

extension Board {
  /// The colour of the part of a replayed stroke that may still change.
  package var tailColor: Color? { replay == nil ? nil : Color(hex: 0xE8590C) }

  /// Hides the strokes, ready to play or step.
  func startReplay(of strokes: [Item]) {
    interrupt()
    guard !strokes.isEmpty else { return }
    (replay, selection) = (Replay(waiting: strokes[...]), [])
    hide(strokes)
  }

  func stopReplay() {
    guard replay != nil else { return }
    replay = nil
    for pane in panes { pane.cancelScribble() }
    hide([])
  }

  func stepReplay() {
    replay?.isPlaying = false
    replay?.credit = 0
    for _ in 0..<currentPane.thinning { playSample() }
  }

  /// Returns whether the replay has just ended.
  func advanceReplay(by elapsed: Double) -> Bool {
    guard replay?.isPlaying == true else { return false }
    replay?.credit += elapsed
    while let current = replay, let samples = current.waiting.first?.stroke?.samples {
      let wait = current.next < samples.count ? current.wait(before: current.next, of: samples) : 0
      guard current.credit >= wait else { break }
      replay?.credit -= wait
      playSample()
    }
    return replay == nil
  }

  /// Gives the panes one more sample, or lifts the pen after the last.
  private func playSample() {
    guard let next = replay?.next, let item = replay?.waiting.first, let stroke = item.stroke else {
      return
    }
    for pane in panes {
      if next == 0 {
        pane.take(stroke.pen, transform: item.transform)
        pane.beginScribble(stroke.samples[0])
      } else if next < stroke.samples.count {
        pane.appendScribble([stroke.samples[next]])
      } else {
        pane.endScribble()
      }
    }
    replay?.next += 1
    guard next == stroke.samples.count else { return }
    revealScribbled(item)
    replay?.waiting.removeFirst()
    replay?.next = 0
    if replay?.waiting.isEmpty == true { stopReplay() }
  }
}
