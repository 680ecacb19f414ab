import Document
import Formats
import Ink
import POSIXKit
import Rendering

/// Measures rendering for `Tools/bench.py`. It is not installed.
@main enum Benchmarks {
  private static let usage: String = """
    usage: Benchmarks [redraw|editing|live] print figures as one JSON object
           Benchmarks page STROKES FILE     write a synthetic page; the format follows the extension
           Benchmarks hour FILE             write one synthetic stroke of an hour
           Benchmarks draft PDF SHA256 FILE write a synthetic scan on a PDF of 40 Letter pages
    """

  static func main() {
    let arguments = Array(CommandLine.arguments.dropFirst())
    do {
      switch arguments {
      case []: report(redrawFigures() + editingFigures() + liveFigures())
      case ["redraw"]: report(redrawFigures())
      case ["editing"]: report(editingFigures())
      case ["live"]: report(liveFigures())
      default: try writeDrawing(arguments)
      }
    } catch {
      printError("Benchmarks: \(error)")
      endProcess(status: 1)
    }
  }

  private static func report(_ figures: [Reading]) {
    let members = figures.map { #"  "\#($0.name)": \#($0.value.decimal(places: 2))"# }
    print("{\n\(members.joined(separator: ",\n"))\n}")
  }

  private static func writeDrawing(_ arguments: [String]) throws {
    guard let path = arguments.last, let format = FileFormat.writing(path: path),
      let drawing = syntheticDrawing(arguments.dropLast())
    else {
      printError(usage)
      endProcess(status: 2)
    }
    try replaceFile(path, with: format.bytes(of: drawing, file: path))
  }

  private static func syntheticDrawing(_ words: [String]) -> Drawing? {
    switch (words.first, words.count) {
    case ("page", 2):
      Int(words[1]).flatMap { (1...1_000_000).contains($0) ? syntheticPage(strokes: $0) : nil }
    case ("hour", 1): syntheticHour()
    case ("draft", 3): syntheticDraft(on: words[1], fingerprint: words[2])
    default: nil
    }
  }
}

typealias Reading = (name: String, value: Double)

/// How long `work` takes on the clock.
func milliseconds(_ work: () -> Void) -> Double {
  ContinuousClock().measure(work) / .milliseconds(1)
}
