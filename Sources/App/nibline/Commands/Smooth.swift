import Formats
import Signing

private let output: Option = .output("The CSV file to write")

private func centerLine(namingShapes: Bool) -> FileFormat {
  FileFormat(
    title: "Centre line", extensions: ["csv"],
    write: { drawing, _, options in
      try centerLineCSV(drawing, namingShapes: namingShapes, progress: options.progress)
    })
}

extension Subcommand {
  static let smooth: Subcommand = Subcommand(
    "smooth", "Write the finished centre line of each stroke as CSV",
    details: """
      The columns are stroke,x,y,width. Strokes keep their numbers, and the points are within \
      0.01 px of the curve. With --snap-shapes a last column, shape, names what each stroke \
      became.
      """,
    operands: [.input],
    options: [output, .format, .algorithm, .set, .penWidth, .snapShapes, .force]
  ) { arguments in
    let snaps = arguments.has(.snapShapes)
    let (input, output) = try arguments.ends(
      output: output, among: [centerLine(namingShapes: snaps)])
    let drawing = try arguments.restyledDrawing(from: input)
    var options = OutputOptions()
    options.wantsOnlyStrokes = true
    try output.write(
      Work(snaps ? drawing.snappingShapes() : drawing, from: [input.path]), options: options,
      by: OutputWriter(arguments))
  }
}
