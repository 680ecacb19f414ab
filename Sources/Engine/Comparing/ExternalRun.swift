import Document
import Formats
import Ink
import POSIXKit

/// Why an external smoother gave no ink, in one line that names it.
package struct ExternalFailure: Error, Equatable, CustomStringConvertible {
  package let name: String
  package let cause: String

  package var description: String { "\(name): \(cause)" }
}

/// One run of an external smoother's command on some strokes.
package struct ExternalRun {
  /// The most bytes that the command may print, and the most that it may write.
  package static let mostBytes: Int = 256 << 20
  private static let longestQuotation: Int = 200
  /// In ms, between one stroke and the next in `{in}`.
  private static let pause: Double = 500

  private let smoother: ExternalSmoother
  private let strokes: [[Sample]]
  /// After this long the command is taken to hang.
  package var timeLimit: Duration

  package init(of smoother: ExternalSmoother, on strokes: [[Sample]]) {
    self.smoother = smoother
    self.strokes = strokes
    timeLimit = .seconds(15 + strokes.reduce(0) { $0 + $1.count } / 2000)
  }

  /// The centre line of each stroke, with at least one point.
  ///
  /// - Throws: ``ExternalFailure`` or `Cancelled`.
  package func lines(progress: Progress) throws -> [[Point]] {
    guard !strokes.isEmpty else { return [] }
    do {
      let folder = try ScratchFolder()
      defer { withExtendedLifetime(folder) {} }
      let input = folder.path + "/in.csv"
      let output = folder.path + "/out.csv"
      try replaceFile(input, with: trace)
      let child = try ChildProcess(
        smoother.words.map { $0.replacing("{in}", with: input).replacing("{out}", with: output) })
      try wait(for: child, writing: output, progress: progress)
      return try read(output, progress: progress)
    } catch let problem as FileProblem {
      throw failure(problem.description)
    }
  }

  /// Times are whole ms and go on from stroke to stroke. Positions are exact.
  private var trace: [UInt8] {
    var bytes = Array("stroke,t,x,y,pressure\n".utf8)
    var start: Double = 0
    for (number, samples) in strokes.enumerated() {
      var time = start
      for sample in samples {
        time = (start + sample.time - samples[0].time).rounded()
        let pressure = sample.pressure?.decimal(places: 6) ?? ""
        let point = sample.position
        bytes += "\(number),\(time.decimal(places: 0)),\(point.x),\(point.y),\(pressure)\n".utf8
      }
      start = time + Self.pause
    }
    return bytes
  }

  /// Leaving early drops the child, which kills it and all that it started.
  private func wait(for child: ChildProcess, writing output: String, progress: Progress) throws {
    let deadline = ContinuousClock.now + timeLimit
    while !child.ends(within: .milliseconds(5)) {
      try progress.check()
      guard .now < deadline else {
        let seconds = (timeLimit / .seconds(1)).localized(places: 1)
        throw failure(localized("was stopped, as it had not finished after \(seconds) s"))
      }
      guard max(child.printedSize, FileStamp(path: output)?.size ?? 0) <= Self.mostBytes else {
        throw failure(
          localized("was stopped, as it had written more than \(sizeText(Self.mostBytes))"))
      }
    }
    let result = child.wait()
    guard result.status != 0 else { return }
    let ending =
      result.status > 128
      ? localized("was killed by signal \(result.status - 128)")
      : localized("ended with status \(result.status)")
    // A traceback gives its cause last.
    let complaint = result.errors.suffix(10_000).split(whereSeparator: \.isNewline).last {
      !$0.allSatisfy(\.isWhitespace)
    }
    throw failure(ending + (complaint.map { ": \($0.prefix(Self.longestQuotation))" } ?? ""))
  }

  private func read(_ output: String, progress: Progress) throws -> [[Point]] {
    guard FileStamp(path: output) != nil else {
      let isTold = smoother.words.contains { $0.contains("{out}") }
      throw failure(
        isTold
          ? localized("did not write {out}")
          : localized("the command has no {out} to write its ink to"))
    }
    // Reading anything but a plain file, such as a pipe, might never end.
    guard !readStart(of: output, count: 1).isEmpty else {
      throw failure(localized("left {out} empty"))
    }
    let drawing = try readDrawing(
      from: readFile(output, limit: Self.mostBytes), file: "{out}", format: .csv,
      pen: Pen(nib: Nib(isConstant: true), smoothing: .simple), progress: progress.part(0...0)
    ).drawing
    var lines = [[Point]](repeating: [], count: strokes.count)
    for stroke in drawing.items.compactMap(\.stroke) {
      guard let number = stroke.number else {
        throw failure(
          localized("{out} needs the columns stroke,x,y, with the stroke numbers of {in}"))
      }
      guard lines.indices.contains(number) else {
        throw failure(localized("{out} has a stroke \(number), which {in} has not"))
      }
      lines[number] += stroke.samples.map(\.position)
    }
    if let missing = lines.firstIndex(where: \.isEmpty) {
      throw failure(localized("{out} has no stroke \(missing)"))
    }
    return lines
  }

  private func failure(_ cause: String) -> ExternalFailure {
    ExternalFailure(name: smoother.name, cause: cause)
  }
}
