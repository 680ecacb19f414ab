import Document
import Formats
import Ink
import Lab
import POSIXKit
import Rendering

private let chosen: Option = Option(
  "algorithms", value: "A,B,...", "The smoothers, each NAME or NAME:KEY=VALUE; all by default",
  completion: Option.algorithm.completion)
private let output: Option = .output(
  "Also draw a contact sheet: PNG, SVG or PDF", occurrence: .optional)
private let json: Option = Option("json", "Print the figures as JSON")

extension Subcommand {
  static let compare: Subcommand = Subcommand(
    "compare", "Measure smoothers on the same samples, and draw them side by side",
    details: (["Lower is better in every figure, and no figure is enough alone."]
      + Comparison.figures.map { "\($0.title): \($0.meaning)" }).joined(separator: " "),
    operands: [.input], options: [chosen, output, json, .format]
  ) { arguments in
    let smoothings = try arguments.value(chosen).map(Smoothing.list) ?? Smoothing.all
    let ends =
      arguments.has(output) ? try arguments.ends(output: output, among: FileFormat.pictures) : nil
    let input = try ends?.input ?? Input(arguments[Operand.input], named: arguments.value(.format))
    let isSheetPrinted = ends?.output.path == "-"
    if isSheetPrinted, arguments.has(json) {
      throw UsageError("--json and -o - cannot share standard output")
    }
    // The cheapest smoother, since every stroke is smoothed again.
    let result = try input.readQuietly(pen: Pen(smoothing: .simple))
    let items = result.drawing.items.ungrouped.filter { $0.stroke?.samples.isEmpty == false }
    guard !items.isEmpty else {
      throw FileProblem(file: input.path.inputName, cause: "there are no strokes to compare")
    }
    warn(result.warnings)
    let comparison = Comparison(of: smoothings, on: items)
    if let sheet = ends?.output {
      let scale: Double = sheet.format.name == FileFormat.png.name ? 1.5 : 1
      try sheet.write(
        ContactSheet(comparison).drawing, options: WriteOptions(scale: scale, background: .white))
    }
    if !isSheetPrinted { try printLines(arguments.has(json) ? comparison.json : comparison.table) }
  }
}
