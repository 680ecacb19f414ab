import Comparing
import Desktop
import Editor
import Features
import Ink
import POSIXKit

extension Subcommand {
  private static let file: Operand = Operand(
    "FILE", "A drawing, a PDF or image to sign, or several photos to make pages of",
    isRequired: false, isRepeated: true)
  private static let view: Option = Option(
    "view", value: "draw|A[,B...]", "Open Draw, or a pane for each of up to nine smoothers",
    completion: .words(["draw"] + Smoothing.all.map(\.name)))

  private static let room: Option = Option(
    "room", value: "compare|draw|sign", "Open this room, and not the last one",
    completion: .words(RoomKind.allCases.map(\.rawValue)))

  static let window: Subcommand = Subcommand(
    "", "Open the window", operands: [file], options: [room, view, .external]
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
    let named = try arguments.value(room, expecting: "compare, draw or sign", parse: RoomKind.init)
    CrashNote.install(version: Nibline.version)
    try DrawingWindow(
      paths: arguments.values(file), room: named, view: panes, externals: externals
    ).run()
  }
}
