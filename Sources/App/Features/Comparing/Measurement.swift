import Comparing
import Document
import Ink
import Lab
import POSIXKit

/// Smoothers to measure on the lab's strokes, on any thread.
package struct Measurement: Sendable {
  let drawing: Drawing
  /// A test shape is studied alone.
  let trial: TestShapes.Trial?
  let feed: Feed
  var contenders: [Contender]
  /// What has been measured already.
  var known: [Contender: Scoreboard.Entry] = [:]

  package func scoreboard(progress: Progress) throws(Cancelled) -> Scoreboard {
    let study = try study(progress: progress.part(0...0))
    return try Scoreboard(of: contenders, on: study, known: known, progress: progress)
  }

  private func study(progress: Progress) throws(Cancelled) -> Study {
    var study: Study
    if let trial, let subject = Study.Subject(trial.item, truth: trial.truth) {
      study = Study([subject], device: trial.device)
    } else {
      study = Study(ofNewest: drawing.items.filter { feed.device == nil || $0.id != feed.spared })
      if let device = feed.device { study = try study.through(device, progress: progress) }
    }
    return study.thinned(keepingEvery: feed.thinning)
  }
}
