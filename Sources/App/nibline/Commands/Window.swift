import Comparing
import Desktop
import Editor
import Ink
import POSIXKit

extension Subcommand {
  private static let file: Operand = Operand(
    "FILE", "A drawing, or a PDF or image to sign", isRequired: false)
  private static let view: Option = Option(
    "view", value: "draw|A[,B...]", "Open Draw, or a pane for each of up to nine smoothers",
    completion: .words(["draw"] + Smoothing.all.map(\.name)))

  static let window: Subcommand = Subcommand(
    "", "Open the window", operands: [file], options: [view, .external]
  ) {
    arguments in
    let externals = try arguments.externals()
    let panes: [Contender]?
    do {
      panes = try arguments.value(view).map {
        try Preferences.panes(parsing: $0, externals: externals)
      }
    } catch {
      throw UsageError("--view: \(error)")
    }
    CrashNote.install(version: Nibline.version)
    try DrawingWindow(path: arguments.value(file), view: panes, externals: externals).run()
  }
}
