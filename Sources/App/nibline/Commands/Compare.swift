import Comparing
import Formats
import Ink
import Lab
import POSIXKit
import Rendering
import Signing

private let inputs: Operand = Operand(
  "IN", "Traces or drawings, or folders of them; - is standard input", isRepeated: true)
private let chosen: Option = Option(
  "algorithms", value: "A,B,...", "The smoothers, each NAME or NAME:KEY=VALUE; all by default",
  completion: Option.algorithm.completion)
private let deviceNames: [String] = SimulatedDevice.all.map(\.name)
private let through: Option = Option(
  "through", value: "DEVICE",
  "Take the input as the true path, and degrade it: \(deviceNames.joined(separator: ", "))",
  completion: .words(deviceNames))
private let output: Option = .output(
  "Also draw a contact sheet: PNG, SVG or PDF", occurrence: .optional)
private let json: Option = Option("json", "Print the figures as JSON")
private let csv: Option = Option("csv", "Print the figures as CSV")

extension Subcommand {
  static let compare: Subcommand = Subcommand(
    "compare", "Measure smoothers on the same samples, and draw them side by side",
    details: (["Lower is better in every figure, and no figure is enough alone."]
      + Figure.allCases.map { "\($0.title): \($0.meaning)" }).joined(separator: " "),
    operands: [inputs], options: [chosen, .external, through, output, json, csv, .format, .force]
  ) { arguments in
    let (contenders, unused) = try arguments.contenders()
    let device = try arguments.value(
      through, expecting: "one of \(deviceNames.joined(separator: ", "))"
    ) { name in SimulatedDevice.all.first { $0.name == name } }
    let (format, sheet) = try arguments.inputFormatAndSheet()
    let printed =
      [json, csv].filter(arguments.has).map(\.usage) + (sheet?.path == "-" ? ["-o -"] : [])
    guard printed.count <= 1 else {
      throw UsageError("\(printed[0]) and \(printed[1]) cannot share standard output")
    }

    let recordings = try Recordings(arguments.values(inputs), format: format)
    warn(
      recordings.warnings + unused.map { "\($0.name) is not run, as --algorithms leaves it out" })
    let scoreboard = try showingProgress("Comparing") { progress in
      let study = try device.map {
        try recordings.study.through($0, progress: progress.part(0...0))
      }
      return try Scoreboard(of: contenders, on: study ?? recordings.study, progress: progress)
    }
    if let sheet {
      let cards = try ContactSheet(
        scoreboard, showingFirst: recordings.first?.count, note: recordings.note)
      try sheet.write(
        Work(cards.drawing, from: arguments.values(inputs)),
        options: OutputOptions(picture: ContactSheet.options(for: sheet.format)),
        by: OutputWriter(arguments))
    }
    if sheet?.path != "-" {
      try printLines(
        arguments.has(json)
          ? scoreboard.json : arguments.has(csv) ? scoreboard.csv : scoreboard.table)
    }
    let failures = scoreboard.entries.compactMap(\.failure)
    for failure in failures.dropLast() { report(failure.description) }
    if let last = failures.last { throw last }
  }
}

extension Arguments {
  fileprivate func contenders() throws(UsageError) -> (
    chosen: [Contender], unused: [ExternalSmoother]
  ) {
    let externals = try externals()
    guard let list = value(chosen) else {
      return (Smoothing.all.map(Contender.builtIn) + externals.map(Contender.external), [])
    }
    do {
      let contenders = try Contender.list(parsing: list, externals: externals)
      return (contenders, externals.filter { !contenders.contains(.external($0)) })
    } catch {
      throw UsageError(error.description)
    }
  }

  /// `--format` is that of the sheet, unless only the input needs it.
  fileprivate func inputFormatAndSheet() throws(UsageError) -> (format: String?, sheet: InkOutput?)
  {
    guard has(output) else { return (value(.format), nil) }
    let ends = try ends(source: self[inputs], output: output, among: FileFormat.pictures)
    return (ends.input.format?.name, ends.output)
  }
}
