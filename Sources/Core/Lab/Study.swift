import Document
import Ink
import POSIXKit

/// The strokes that smoothers are compared on.
package struct Study: Sendable {
  /// The most samples that the window studies, and that are ever measured as one stroke: finding
  /// the nearest ink slows down as a scribble covers itself.
  package static let mostSamples: Int = 5000

  /// One stroke as the smoothers get it.
  package struct Subject: Sendable {
    package let id: Item.ID
    package let pen: Pen
    /// From the samples' pixels to the sheet.
    package let transform: Transform
    /// At least one.
    package var samples: [Sample]
    /// The path really drawn, if it is known.
    package var truth: [Point]?

    /// The stroke in `item`. Nil if there is none.
    package init?(_ item: Item, truth: [Point]? = nil) {
      guard let stroke = item.stroke, !stroke.samples.isEmpty else { return nil }
      id = item.id
      pen = stroke.pen
      transform = item.transform
      samples = stroke.samples
      self.truth = truth
    }

    fileprivate func with(_ part: ArraySlice<Sample>) -> Subject {
      var changed = self
      changed.samples = Array(part)
      return changed
    }

    /// Pieces of up to `length` samples, each starting where the one before it ends.
    func cut(at length: Int) -> [Subject] {
      stride(from: 0, to: max(samples.count - 1, 1), by: length - 1).map {
        with(samples[$0...].prefix(length))
      }
    }
  }

  package private(set) var subjects: [Subject]
  /// The device that the strokes were put through, if any.
  package private(set) var device: SimulatedDevice?

  package init(_ subjects: [Subject], device: SimulatedDevice? = nil) {
    self.subjects = subjects
    self.device = device
  }

  /// Every stroke in `items`, a very long one in pieces.
  package init(of items: [Item]) {
    subjects = items.ungrouped.compactMap { Subject($0) }.flatMap { $0.cut(at: Self.mostSamples) }
  }

  /// The last strokes of `items` that fit in ``mostSamples``, or else the end of the very last.
  package init(ofNewest items: [Item]) {
    var room = Self.mostSamples
    subjects = []
    for subject in items.reversed().lazy.compactMap({ Subject($0) }) {
      guard subject.samples.count <= room || subjects.isEmpty else { break }
      subjects.append(subject.with(subject.samples.suffix(room)))
      room -= min(subject.samples.count, room)
    }
    subjects.reverse()
  }

  package var sampleCount: Int { subjects.reduce(0) { $0 + $1.samples.count } }
  package var hasTruth: Bool { subjects.contains { $0.truth != nil } }

  /// Takes each stroke as the true path, and has `device` report it. The noise is repeatable.
  /// With no device, the strokes stay as they are.
  package func through(_ device: SimulatedDevice?, progress: Progress) throws(Cancelled) -> Study {
    guard let device else { return self }
    var degraded = Study(subjects, device: device)
    for (index, subject) in subjects.enumerated() {
      try progress.reach(index, of: subjects.count)
      let path = subject.samples.asTruePath
      degraded.subjects[index].samples = device.record(truePath: path)
      degraded.subjects[index].truth = path.map(\.position)
    }
    return degraded
  }

  package func thinned(keepingEvery step: Int) -> Study {
    Study(subjects.map { $0.with($0.samples.thinned(keepingEvery: step)[...]) }, device: device)
  }
}
