import Document
import Ink
import Lab
import POSIXKit

extension Scoreboard {
  /// How one contender did.
  package struct Entry: Sendable {
    /// An external smoother's tail and lag are judged on up to this many strokes, cut short.
    private static let mostCuts: Int = 200

    package let contender: Contender
    package private(set) var figures = Figures()
    /// If there is one, there are no figures and no ink.
    package private(set) var failure: ExternalFailure?
    /// What an external smoother drew for each subject.
    private var lines: [[Point]] = []

    package init(_ contender: Contender, on study: Study, progress: Progress) throws(Cancelled) {
      self.contender = contender
      switch contender {
      case .builtIn(let smoothing):
        figures = try Figures(of: smoothing, on: study, progress: progress)
      case .external(let external):
        do {
          try measure(external, on: study, progress: progress)
        } catch {
          try progress.check()
          failure = error as? ExternalFailure ?? .init(name: external.name, cause: "\(error)")
        }
      }
    }

    /// This contender's ink for subject `index` of the study that it was measured on, in `nib`.
    package func stroke(_ index: Int, of study: Study, nib: Nib? = nil) -> Stroke? {
      guard failure == nil else { return nil }
      let subject = study.subjects[index]
      var pen = subject.pen
      pen.nib = nib ?? pen.nib
      pen.smoothing = contender.smoothing ?? .simple
      guard contender.smoothing == nil else { return Stroke(samples: subject.samples, pen: pen) }
      let samples = Self.samples(along: lines[index], pacedAs: subject.samples)
      let curve = Curve(smoothing: samples, with: .simple, nib: pen.nib)
      return Stroke(samples: subject.samples, pen: pen, curve: curve)
    }

    /// The command runs twice. Strokes that stop early show what its live ink would have been.
    private mutating func measure(_ external: ExternalSmoother, on study: Study, progress: Progress)
      throws
    {
      let strokes = study.subjects.map(\.samples)
      lines = try ExternalRun(of: external, on: strokes).lines(progress: progress)
      let cuts = Self.cuts(in: strokes)
      let earlyLines = try ExternalRun(
        of: external, on: cuts.map { Array(strokes[$0.stroke].prefix($0.count)) }
      ).lines(progress: progress)
      let early = Dictionary(
        uniqueKeysWithValues: zip(cuts, earlyLines).map { ($0.stroke, (line: $1, count: $0.count)) }
      )
      var isLagKnown = true
      for (index, subject) in study.subjects.enumerated() {
        try progress.reach(index, of: strokes.count)
        let run = SmootherRun(line: lines[index], on: subject.samples, early: early[index])
        figures.merge(Figures(run: run, samples: subject.samples, truth: subject.truth))
        isLagKnown = isLagKnown && run.lag != nil
      }
      if !isLagKnown { figures.forget(.lag) }
    }

    /// Where to stop some of the strokes: in their second halves, and the same places every time.
    private static func cuts(in strokes: [[Sample]]) -> [(stroke: Int, count: Int)] {
      var random = SeededGenerator(seed: 1)
      let long = strokes.indices.filter { strokes[$0].count >= 4 }
      return stride(from: 0, to: long.count, by: long.count / mostCuts + 1).map { place in
        let count = strokes[long[place]].count
        return (long[place], Int.random(in: count / 2..<count, using: &random))
      }
    }

    /// Gives each point the time and pressure of the sample that is as far along, for its width.
    private static func samples(along line: [Point], pacedAs samples: [Sample]) -> [Sample] {
      let marks = shares(along: samples.map(\.position))
      var index = 0
      return zip(line, shares(along: line)).map { point, share in
        while index + 2 < marks.count, marks[index + 1] < share { index += 1 }
        let next = min(index + 1, marks.count - 1)
        let reach = marks[next] - marks[index]
        let t = reach > 0 ? ((share - marks[index]) / reach).clamped(to: 0...1) : 0
        let pressure = samples[index].pressure.map {
          $0.interpolated(to: samples[next].pressure ?? $0, by: t)
        }
        let time = samples[index].time.interpolated(to: samples[next].time, by: t)
        return Sample(position: point, time: time, pressure: pressure)
      }
    }

    /// How far along a line each of its points is, from 0 to 1.
    private static func shares(along line: [Point]) -> [Double] {
      var lengths: [Double] = [0]
      for (start, end) in zip(line, line.dropFirst()) {
        lengths.append(lengths[lengths.count - 1] + start.distance(to: end))
      }
      let total = lengths[lengths.count - 1]
      return lengths.map { total > 0 ? $0 / total : 0 }
    }
  }
}
