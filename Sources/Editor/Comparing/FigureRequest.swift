import Ink
import Lab

/// Strokes to measure, away from the event loop.
package struct FigureRequest: Sendable {
  let subject: LabSubject
  let strokes: [(samples: [Sample], truth: [Point]?)]

  package func measure() -> [Figures] {
    subject.smoothings.map { smoothing in
      strokes.reduce(into: Figures()) { total, stroke in
        total.merge(
          Figures(
            samples: stroke.samples.thinned(keepingEvery: subject.thinning), smoothing: smoothing,
            truth: stroke.truth))
      }
    }
  }
}

extension Editor {
  package func show(figures: [Figures], for request: FigureRequest) {
    lab.isMeasuring = false
    if lab.measured == request.subject { lab.figures = figures }
    invalidateScene()
  }

  /// Asks for new figures if they are out of date, one request at a time.
  func requestFigures() {
    guard isComparing, lab.showsFigures, !lab.isMeasuring, board.gesture == nil else { return }
    let subject = labSubject
    guard subject != lab.measured else { return }
    (lab.measured, lab.isMeasuring) = (subject, true)
    let strokes = studiedStrokes.map {
      ($0.stroke?.samples ?? [], $0.id == lab.trial?.item ? lab.trial?.truth : nil)
    }
    send(.measure(FigureRequest(subject: subject, strokes: strokes)))
  }

}
