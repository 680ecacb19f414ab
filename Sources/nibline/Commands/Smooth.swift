import Formats

private let output: Option = .output("The CSV file to write")
private let centerLine: FileFormat = FileFormat(
  title: "Centre line", extensions: ["csv"], write: { drawing, _, _ in centerLineCSV(drawing) })

extension Subcommand {
  static let smooth: Subcommand = Subcommand(
    "smooth", "Write the finished centre line of each stroke as CSV",
    details: """
      The columns are stroke,x,y,width. Strokes keep their numbers, and the points are within \
      0.01 px of the curve.
      """,
    operands: [.input], options: [output, .format, .algorithm, .set, .penWidth]
  ) { arguments in
    let (input, output) = try arguments.ends(output: output, among: [centerLine])
    try output.write(arguments.restyledDrawing(from: input))
  }
}
