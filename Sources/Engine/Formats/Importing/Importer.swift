import Document
import Ink
import POSIXKit

/// A stroke as another program's file gives it.
struct StrokeDraft: Sendable {
  var pen: Pen
  var samples: [Sample] = []
  var number: Int?
  /// If not, the importer gives the samples an even rate.
  var hasTimes: Bool = true
  /// The width at each sample, where the file states it; else empty.
  var widths: [Double] = []
}

/// What every foreign format shares: the limits, the warnings, assumed times and smoothing.
struct Importer {
  /// In milliseconds, between the samples and between the strokes of a file without times.
  private static let assumedInterval: Double = 8
  private static let assumedPause: Double = 200
  private static let mostWarnings: Int = 20
  /// Roughly, of the time that an import takes.
  private static let parsingShare: Double = 0.4

  let file: String
  /// Gives whatever the file does not say.
  let pen: Pen
  /// For the reader to report how far through the file it is.
  let parsing: Progress
  private let smoothing: Progress
  var paper: Paper = .plain
  /// Whether the format can hold times, so that their absence is worth a warning.
  var expectsTimes: Bool = true
  var notebook = Notebook()
  private var drafts: [StrokeDraft] = []
  /// Items that are no strokes, each with its place among all the items.
  private var others: [(index: Int, item: Item)] = []
  private var warnings: [String] = []
  private var sampleCount: Int = 0
  private var strokeCount: Int = 0
  private var inkLength: Double = 0
  private var assumedTime: Double = 0

  init(file: String, pen: Pen, progress: Progress) {
    self.file = file
    self.pen = pen
    parsing = progress.part(0...Self.parsingShare)
    smoothing = progress.part(Self.parsingShare...1)
  }

  /// Each warning is given once, however often its cause comes up.
  mutating func warn(_ warning: String) {
    if warnings.count < Self.mostWarnings, !warnings.contains(warning) { warnings.append(warning) }
  }

  /// A reader calls this before it keeps a sample, so that memory stays within the limits.
  mutating func countSample(startsStroke: Bool) throws(FormatError) {
    sampleCount += 1
    if startsStroke { strokeCount += 1 }
    if sampleCount % 4096 == 0, parsing.isCancelled { throw .cancelled }
    if sampleCount > Limits.samples { throw .tooManySamples }
    if strokeCount > Limits.strokes {
      throw FormatError(moreThan: Limits.strokes, localized("strokes", context: "limit"))
    }
  }

  /// The colour that `css` names, or else the pen's, with a warning.
  mutating func color(css: String) -> Color {
    if let color = Color(css: css) { return color }
    warn(localized("\(css.quoted) is not a colour; using \(pen.color.css)"))
    return pen.color
  }

  /// `width`, or the nearest that can be drawn, with a warning.
  mutating func drawable(width: Double) -> Double {
    let allowed = width.clamped(to: Limits.penWidth)
    if allowed != width {
      let limit = allowed.localized(places: 2)
      warn(
        allowed > width
          ? localized("strokes thinner than \(limit) px are drawn at that width")
          : localized("strokes wider than \(limit) px are drawn at that width"))
    }
    return allowed
  }

  mutating func add(_ draft: consuming StrokeDraft) throws(FormatError) {
    guard var previous = draft.samples.first?.position else { return }
    if !draft.hasTimes {
      if expectsTimes {
        warn(
          localized(
            "no times are given; assuming \(Int(1000 / Self.assumedInterval)) samples a second"))
      }
      for index in draft.samples.indices {
        draft.samples[index].time = assumedTime + Double(index) * Self.assumedInterval
      }
    }
    for sample in draft.samples {
      try sample.check()
      inkLength += previous.distance(to: sample.position)
      previous = sample.position
      assumedTime = sample.time + Self.assumedPause
    }
    guard inkLength <= Limits.inkLength else {
      throw FormatError(
        moreThan: Int(Limits.inkLength), localized("pixels of ink", context: "limit"))
    }
    drafts.append(draft)
  }

  var itemCount: Int { drafts.count + others.count }

  mutating func add(_ item: Item) { others.append((itemCount, item)) }

  /// For times whose unit is not stated: no pen reports 10,000 times a second, so those are seconds.
  mutating func inferTimeUnit() {
    var duration: Double = 0
    var steps: Double = 0
    for samples in drafts.lazy.map(\.samples) {
      duration += samples[samples.count - 1].time - samples[0].time
      steps += Double(samples.count - 1)
    }
    guard duration > 0, duration < steps * 0.1,
      drafts.contains(where: { $0.samples.contains { $0.time != $0.time.rounded() } }),
      drafts.allSatisfy({ $0.samples.allSatisfy { abs($0.time) * 1000 <= Limits.time } })
    else { return }
    warn(localized("the times are too close together for milliseconds, and are read as seconds"))
    for stroke in drafts.indices {
      for index in drafts[stroke].samples.indices { drafts[stroke].samples[index].time *= 1000 }
    }
  }

  /// Smooths every stroke.
  func finish(cut: Cut?) throws -> ReadResult {
    let isEmpty = itemCount == 0 && notebook.isBlank
    if let cut, isEmpty { throw cut.problem(in: file) }
    var strokes = try parallelMap(drafts, progress: smoothing) { [smoothing] in
      Item(.stroke($0.smoothed(progress: smoothing)))
    }[...]
    var rest = others[...]
    let items = (0..<itemCount).map {
      rest.first?.index == $0 ? rest.removeFirst().item : strokes.removeFirst()
    }
    // A cut comes first, as it matters most.
    let warnings =
      (cut.map { [$0.warning] } ?? []) + warnings
      + (isEmpty ? [localized("there is no ink in it")] : [])
    var result = ReadResult(
      drawing: Drawing(items: items, paper: paper), warnings: warnings.map { "\(file): \($0)" },
      isWhole: cut == nil)
    result.notebook = notebook.isBlank ? nil : notebook
    return result
  }
}

extension Sample {
  /// Refuses a sample that is beyond the limits for imported ink.
  func check() throws(FormatError) {
    try position.check(within: Limits.coordinate)
    try time.check(within: Limits.time, as: localized("time"))
  }
}

extension StrokeDraft {
  fileprivate func smoothed(progress: Progress) -> Stroke {
    var curve = Curve(smoothing: samples, pen: pen, progress: progress)
    if !widths.isEmpty {
      var startWidth = widths[0]
      for index in curve.segments.indices {
        let endWidth = widths.interpolated(at: curve.segments[index].endSample)
        curve.segments[index].startWidth = startWidth
        curve.segments[index].endWidth = endWidth
        startWidth = endWidth
      }
    }
    return Stroke(samples: samples, pen: pen, curve: curve, number: number)
  }
}
