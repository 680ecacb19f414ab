import Formats
import Rendering
import Signing

private let output: Option = .output("The file to write; its extension chooses the format")
private let scale: Option = Option("scale", value: "N", "Enlarge a picture by this factor")
private let background: Option = Option(
  "background", value: "CSS", "The colour behind a picture, which is otherwise transparent")
private let paper: Option = Option(
  "paper", value: "SIZE", "Lay a PDF out on pages: a4 or letter",
  completion: .words(PaperSize.allCases.map(\.rawValue)))
private let animate: Option = Option(
  "animate", "Make an SVG image replay the drawing. Unlike other pictures, it carries your timing")

extension Subcommand {
  static let convert: Subcommand = Subcommand(
    "convert", "Write a trace or a drawing in another format",
    details: """
      PNG, SVG and PDF pictures are cropped to the ink, and hold no timing or pressure unless \
      --animate is given. A CSV file holds the raw samples. A drawing keeps its own curves unless \
      --algorithm or --set is given. A draft gives its document with the marks on it. \
      NAME.nibline.svg is an SVG picture that opens again as a drawing.
      """,
    operands: [.input],
    options: [
      output, .format, .algorithm, .set, .color, .penWidth, .snapShapes, scale, background, paper,
      animate, .inkOnly, .passwordFile, .force,
    ]
  ) { arguments in
    let (input, named) = try arguments.ends(output: output, among: FileFormat.ofDrafts)
    guard !arguments.has(animate) || named.format.name == "svg" else {
      throw UsageError("--animate needs an SVG image to write, not \(named.format.name)")
    }
    let output =
      arguments.has(animate)
      ? try InkOutput(named.path, named: "svg", among: [.animatedSVG]) : named
    var options = WriteOptions(
      scale: try arguments.number(scale, in: 0.001...1000) ?? 1,
      background: try arguments.color(background))
    options.paper = try arguments.value(paper, expecting: "a4 or letter") {
      PaperSize(rawValue: $0.lowercased())
    }
    guard options.paper == nil || output.format.name == "pdf" else {
      throw UsageError("--paper needs a PDF to write, not \(output.format.name)")
    }
    var drawing = try arguments.restyledDrawing(from: input)
    if arguments.has(.snapShapes) { drawing = drawing.snappingShapes() }
    try output.write(
      drawing, from: input.path, options: OutputOptions(picture: options), arguments: arguments)
  }
}
