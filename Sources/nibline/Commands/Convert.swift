import Formats

private let output: Option = .output("The file to write; its extension chooses the format")
private let scale: Option = Option("scale", value: "N", "Enlarge a picture by this factor")
private let background: Option = Option(
  "background", value: "CSS", "The colour behind a picture, which is otherwise transparent")

extension Subcommand {
  static let convert: Subcommand = Subcommand(
    "convert", "Write a trace or a drawing in another format",
    details: """
      PNG, SVG and PDF pictures are cropped to the ink, and hold no timing or pressure. A CSV file \
      holds the raw samples. A drawing keeps its own curves unless --algorithm or --set is given.
      """,
    operands: [.input],
    options: [output, .format, .algorithm, .set, .color, .penWidth, scale, background]
  ) { arguments in
    let (input, output) = try arguments.ends(output: output)
    let options = WriteOptions(
      scale: try arguments.number(scale, in: 0.001...1000) ?? 1,
      background: try arguments.color(background))
    try output.write(arguments.restyledDrawing(from: input), options: options)
  }
}
