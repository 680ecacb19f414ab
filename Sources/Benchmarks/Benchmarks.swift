import Formats
import Ink
import POSIXKit
import Rendering

/// Measures rendering for `Tools/bench.py`. It is not installed.
@main enum Benchmarks {
  private static let usage: String = """
    usage: Benchmarks [redraw|editing|live] print figures as one JSON object
           Benchmarks page STROKES FILE     write a synthetic page; the format follows the extension
    """

  static func main() {
    let arguments = Array(CommandLine.arguments.dropFirst())
    do {
      switch arguments {
      case []: report(redrawFigures() + editingFigures() + liveFigures())
      case ["redraw"]: report(redrawFigures())
      case ["editing"]: report(editingFigures())
      case ["live"]: report(liveFigures())
      default: try writePage(arguments)
      }
    } catch {
      printError("Benchmarks: \(error)")
      endProcess(status: 1)
    }
  }

  private static func report(_ figures: [Measurement]) {
    let members = figures.map { #"  "\#($0.name)": \#($0.value.decimal(places: 2))"# }
    print("{\n\(members.joined(separator: ",\n"))\n}")
  }

  private static func writePage(_ arguments: [String]) throws {
    guard arguments.count == 3, arguments[0] == "page", let count = Int(arguments[1]),
      (1...1_000_000).contains(count), let format = FileFormat.writing(path: arguments[2])
    else {
      printError(usage)
      endProcess(status: 2)
    }
    let path = arguments[2]
    try replaceFile(path, with: format.bytes(of: syntheticPage(strokes: count), file: path))
  }
}

typealias Measurement = (name: String, value: Double)

/// How long `work` takes on the clock.
func milliseconds(_ work: () -> Void) -> Double {
  ContinuousClock().measure(work) / .milliseconds(1)
}
