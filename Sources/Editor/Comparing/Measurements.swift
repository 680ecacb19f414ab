import Document
import Ink
import Lab

/// The figures of each pane, measured away from the event loop.
final class Measurements {
  /// All that decides the figures.
  private struct Subject: Equatable {
    let revision: History.Revision
    let smoothings: [Smoothing]
    let thinning: Int
  }

  /// One for each pane, once there are any.
  private(set) var figures: [Figures] = []

  private let board: Board
  private let testShapes: TestShapes
  private let jobs: Jobs
  private var subject: Subject?
  private var job: Job?

  init(board: Board, testShapes: TestShapes, jobs: Jobs) {
    self.board = board
    self.testShapes = testShapes
    self.jobs = jobs
  }

  /// Measures afresh whenever the figures are out of date, and stops when they are not shown.
  func follow(_ comparison: Comparison) {
    guard board.activity.gesture == nil else { return }
    let current = Subject(
      revision: board.history.revision, smoothings: comparison.smoothings,
      thinning: comparison.thinning)
    let wanted = comparison.isComparing && comparison.showsFigures ? current : nil
    guard wanted != subject else { return }
    job?.cancel()
    guard job?.isOver != false else {
      subject = nil
      return
    }
    subject = wanted
    guard wanted != nil else {
      figures = []
      return
    }
    let trial = testShapes.trial
    let strokes = testShapes.studiedStrokes.map {
      (samples: $0.stroke?.samples ?? [], truth: $0.id == trial?.item.id ? trial?.truth : nil)
    }
    job = jobs.start { _ in
      current.smoothings.map { smoothing in
        strokes.reduce(into: Figures()) { total, stroke in
          let samples = stroke.samples.thinned(keepingEvery: current.thinning)
          total.merge(Figures(samples: samples, smoothing: smoothing, truth: stroke.truth))
        }
      }
    } then: { [self] in
      figures = $0
    }
  }
}
