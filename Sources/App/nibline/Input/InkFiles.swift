import Document
import Formats
import POSIXKit
import Rendering
import Signing

extension Operand {
  static let input: Operand = Operand("IN", "A trace or a drawing; - is standard input")
}

extension Option {
  static let format: Option = Option(
    "format", value: "NAME", "The format of -, or of a file with no known extension",
    completion: .words(Set((FileFormat.writable + FileFormat.readable).map(\.name)).sorted()))

  /// `-o OUT`.
  static func output(_ summary: String, occurrence: Occurrence = .required) -> Option {
    Option("output", short: "o", value: "OUT", summary, occurrence: occurrence, completion: .files)
  }
}

/// An ink file to read.
struct InkInput {
  let path: String
  let format: FileFormat?

  /// With no format `named`, the content decides.
  init(_ path: String, named name: String? = nil) throws(UsageError) {
    let readable = FileFormat.readable
    self.path = path
    format = name.flatMap(readable.named)
    if let name, format == nil {
      throw UsageError("cannot read the format '\(name)'; choose from \(readable.names)")
    }
  }

  /// Prints the reader's warnings. Strokes get from `pen` whatever the file does not say.
  func read(pen: Pen, password: () throws -> String?) throws -> ReadResult {
    let result = try askingForPassword {
      try showingProgress("Reading") {
        try importDrawing(at: path, format: format, pen: pen, progress: $0, password: password)
      }
    }
    warn(result.warnings)
    return result
  }
}

extension Arguments {
  /// Both ends of a conversion. `--format` is that of the output, unless only the input needs it.
  func ends(
    source: String? = nil, output option: Option, among formats: [FileFormat] = FileFormat.writable
  ) throws(UsageError) -> (input: InkInput, output: InkOutput) {
    let source = source ?? self[Operand.input]
    let target = self[option]
    let name = value(.format)
    // An input that its extension does not explain takes the name, if the output can do without.
    if FileFormat.readable.named(source.pathExtension) == nil,
      let own = formats.implied(by: target), formats.named(name ?? "")?.name != own.name
    {
      return (try InkInput(source, named: name), try InkOutput(target, among: formats))
    }
    return (try InkInput(source), try InkOutput(target, named: name, among: formats))
  }
}

extension [FileFormat] {
  var names: String { map(\.name).joined(separator: ", ") }

  func implied(by path: String) -> FileFormat? {
    path.pathExtension.isEmpty && count == 1 ? first : named(path.pathExtension)
  }

  func named(_ name: String) -> FileFormat? {
    first { $0.extensions.contains(name.lowercased()) }
  }
}
