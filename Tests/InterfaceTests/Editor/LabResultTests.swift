import Comparing
import Document
import Formats
import Ink
import Lab
import POSIXKit
import Testing

@testable import Desktop
@testable import Editor
@testable import Features

extension Desk {
  /// The table's rows from the top, each a name and then what is shown of its figures.
  var table: [[String]] {
    scene.widgets.filter { $0.role == .listItem }.map { row in
      scene.widgets.filter { $0.parent == row.id && $0.role == .label }.map(\.label)
    }
  }

  func row(_ name: String) -> [String] {
    let cells = table.first { $0.first == name }?.dropFirst() ?? []
    return cells.map { String($0.prefix { $0 != "," }) }
  }

  fileprivate func says(_ start: String) -> Bool {
    scene.widgets.contains { $0.label.hasPrefix(start) }
  }

  fileprivate func openLab() {
    press("l")
    wait(500)
  }

  fileprivate func addLoops() {
    let path = TestShape.loops.path(in: Rect(x: 10, y: 10, width: 120, height: 60))
    let samples = SimulatedDevice.goodPen.record(path, seed: 1)
    editor.act { board.add([Item(.stroke(Stroke(samples: samples, pen: Pen())))]) }
    turn()
  }

  fileprivate func contents(of name: String) throws -> String {
    String(decoding: try readFile(path(name), limit: 1 << 24), as: UTF8.self)
  }
}

@Suite struct LabTable {
  let desk = Desk(view: [.simple, .natural, .string()], height: 1000)

  init() {
    desk.openLab()
    desk.addLoops()
    desk.finishJobs()
  }

  @Test func ownInkThroughADeviceGetsAWinnerAndStaysAsItWas() throws {
    let stored = desk.items
    #expect(desk.mentions("calmest within 1 px of the samples") && desk.mentions("None was tuned"))
    try desk.click("My own ink")
    desk.finishJobs()
    #expect(desk.says("Natural wins: ") && desk.items == stored)
    #expect(desk.table.map(\.[0]) == ["Natural", "Simple", "Pulled string"])
    #expect(desk.table.map { $0[1].hasSuffix("the best") } == [true, false, false])

    desk.drag((10.3, 90.3), (60.3, 120.3), (120.3, 90.3))
    let shown = desk.shown(inPane: 0).flatMap { $0.stroke?.samples ?? [] }
    #expect(shown.allSatisfy { $0.position == $0.position.rounded })
    #expect(desk.strokes[1].samples.allSatisfy { $0.position != $0.position.rounded })
  }

  @Test func aDeviceLooksChosenOnlyWhileInkGoesThroughIt() throws {
    func chosen() throws -> [String] {
      try ["Mouse", "My own ink"].filter { try desk.widget($0).appearance.isSelected }
    }
    #expect(try chosen() == [])
    try desk.click("Mouse")
    desk.finishJobs()
    #expect(try chosen() == ["Mouse", "My own ink"] && desk.says("Natural wins: "))
    try desk.click("My own ink")
    #expect(try chosen() == [])
    try desk.click("Circle")
    #expect(try chosen() == ["Mouse"])
  }

  @Test func aTestShapeGoesThroughTheDeviceOnlyOnce() throws {
    try desk.click("Cheap tablet")
    try desk.click("Circle")
    desk.finishJobs()
    #expect(desk.shown(inPane: 0).last?.stroke?.samples == desk.strokes.last?.samples)
  }

  @Test(arguments: ["Mouse", "Circle"])
  func tuningSetsThePanesAndHoldsUntilSomethingChanges(source: String) throws {
    try desk.click(source)
    try desk.click("Tune equally")
    desk.finishJobs()
    let string = try #require(desk.comparison.contenders[2].smoothing)
    #expect(string[string.parameters[0]] < 2 && desk.mentions("Tuned equally"))
    desk.editor.act { desk.comparison.setSelected(.builtIn(.spring())) }
    desk.finishJobs()
    #expect(desk.mentions("None was tuned"))
  }

  @Test func aDotIsTooLittleToTuneOn() throws {
    desk.press("l", .control)
    desk.drag((10, 10))
    try desk.click("Tune equally")
    desk.finishJobs()
    #expect(
      desk.mentions("Write some more") && desk.comparison.contenders[2] == .builtIn(.string()))
  }

  @Test func thePlotTakesTheTablesPlaceAndNamesEachPane() throws {
    try desk.click("Faithful or calm")
    desk.finishJobs()
    let words = desk.scene.widgets.flatMap { widget -> [String] in
      guard case .ink(let ink, _) = widget.appearance.look else { return [] }
      return ink.items.compactMap(\.lettering?.text)
    }
    #expect(
      Set(words).isSuperset(of: ["Simple", "Natural", "Pulled string"]) && desk.table.isEmpty)
    desk.press("i")
    #expect(desk.table.count == 3)
  }

  @Test func theListHasEverySmootherUnderItsFamily() throws {
    try desk.click("Simple ▾")
    let rows = desk.scene.front.filter { $0.role == .listItem }
    #expect(rows.map(\.label).sorted() == Smoothing.all.map(\.title).sorted())
    #expect(try desk.scene[desk.widget("Moving average").parent]?.label == "Filters")
    try desk.click("Moving average")
    try desk.click("Next smoother")
    #expect(desk.dialog == nil && desk.comparison.selected == .builtIn(.savitzkyGolay()))
  }

  @Test func aHeadingSortsAndThenReverses() throws {
    try desk.click("Tail")
    #expect(desk.table.first?[0] == "Simple")
    try desk.click("Lag")
    try desk.click("Lag")
    #expect(desk.table.first?[0] == "Pulled string")
    try desk.click("Smoother")
    #expect(desk.table.map(\.[0]) == ["Simple", "Natural", "Pulled string"])
  }

  @Test func exportAndCopyGiveTheSheetWhileTheLabIsOpen() throws {
    desk.press("e", .control)
    desk.answer("sheet.svg")
    #expect(try desk.contents(of: "sheet.svg").contains("<title>Pulled string</title>"))
    desk.press("c", .control)
    #expect(desk.clipboard.result != nil && desk.clipboard.snapshot == nil)
    desk.press("l")
    desk.press("c", .control)
    #expect(desk.clipboard.snapshot != nil)
  }

  @Test func theTableAndTheReplayAreExported() throws {
    try desk.click("Export the table…")
    desk.answer("table")
    let names = try desk.contents(of: "table.csv").split(separator: "\n").map { $0.prefix(6) }
    #expect(names == ["algori", "simple", "natura", "string"])
    try desk.click("Export the replay…")
    desk.answer("replay")
    #expect(try desk.contents(of: "replay.svg").contains("<animate"))
    #expect(desk.notices.contains { $0.contains("timing") })
  }

  @Test func verySmallPanesHaveEveryFigureInTheTable() throws {
    let small = Desk(view: Array(Smoothing.all.prefix(9)), width: 640, height: 480)
    small.openLab()
    try small.click("Circle")
    small.finishJobs()
    var seen: Set<String> = []
    for _ in Figure.allCases {
      seen.formUnion(small.scene.widgets.filter(\.isControl).map(\.label))
      #expect(small.table.count == 9 && small.table.allSatisfy { Double($0[1].prefix(1)) != nil })
      try small.click("More figures")
    }
    #expect(seen.isSuperset(of: Figure.allCases.map(\.title)))
    #expect(small.says("Simplify + Catmull-Rom"))
  }

  @Test func oneHugeStrokeIsCappedAndLeavingCancels() throws {
    let samples = (0..<720_000).map { Sample(x: Double($0 % 97), y: -9000, time: Double($0)) }
    let curve = Curve(smoothing: samples.prefix(2), with: .simple)
    desk.editor.act {
      desk.board.add([Item(.stroke(Stroke(samples: samples, pen: Pen(), curve: curve)))])
    }
    desk.finishJobs()
    desk.press("c", .control)
    guard case .sheet(let measurement) = desk.clipboard.result else {
      Issue.record("no sheet was copied")
      return
    }
    #expect(try measurement.scoreboard(progress: Progress()).study.sampleCount == Study.mostSamples)

    let cancelled = Progress()
    cancelled.cancel()
    let recipe = PaneRecipe(contender: .builtIn(.hermite))
    #expect(recipe.sketch(of: desk.items[1], progress: cancelled).stroke?.segmentCount == 1)
  }

  @Test func overlaysLeaveEachOtherReadable() throws {
    func marks() throws -> [Mark] {
      let board = desk.frame.boards[0]
      return try #require(board.overlays).marks(
        in: Rect(width: 400, height: 400), ofPane: 0, in: board)
    }
    desk.press("l", .control)
    desk.drag((10, 10), (60, 80), (120, 10))
    for label in ["Samples", "Tangents"] { try desk.click(label) }
    let widths = try marks().map(\.width)
    // A ring, its hole, the line, tangents, control points, and ends that fit in the hole.
    #expect(widths.count == 6 && widths[0] > widths[1] && widths[1] > widths[5])

    for label in ["Samples", "Tangents", "My own ink", "All curves", "True path"] {
      try desk.click(label)
    }
    let layers = try marks()
    #expect(layers.dropFirst().allSatisfy { $0.width < layers[0].width / 3 })
    #expect(layers.last?.dashes.isEmpty == false && layers.last?.path == layers[0].path)
  }
}

@Suite struct ExternalPanes {
  let desk = Desk(view: [.natural], height: 1000)
  private let shift =
    #"awk -F, 'NR == 1 { print "stroke,x,y" } NR > 1 { print $1 "," $3 + 5 "," $4 }' "$1" > "$2""#

  init() throws {
    try write(shift)
    let mine = try ExternalSmoother(parsing: "mine=sh \(desk.path("mine.sh")) {in} {out}")
    desk.editor.act { desk.comparison.start(view: nil, externals: [mine]) }
    desk.openLab()
  }

  private func write(_ script: String) throws {
    try desk.folder.write(Array(script.utf8), to: "mine.sh")
  }

  private var starts: [Double] {
    desk.shown(inPane: 1).compactMap { $0.stroke?.curve.segments[0].path.start.x }
  }

  @Test func thePaneFollowsEachLiftAndTheDrawingKeepsItsPen() {
    desk.pane = 1
    desk.drag((10, 10), (60, 80), (120, 10))
    #expect(starts == [10])
    desk.finishJobs()
    desk.drag((20, 30), (60, 90))
    desk.finishJobs()
    #expect(starts == [15, 25] && desk.row("mine").count == 7)
    #expect(desk.strokes.allSatisfy { $0.pen.smoothing != .simple })
    #expect(desk.strokes.map(\.curve.segments[0].path.start.x) == [10, 20])
  }

  @Test func aFailureIsShownAndReloadMendsIt() throws {
    try write("echo 'no such thing' >&2; exit 3")
    desk.drag((10, 10), (60, 80), (120, 10))
    desk.finishJobs()
    #expect(desk.says("mine: ended with status 3: no such thing"))
    #expect(desk.row("Natural").count == 7 && starts == [10])
    try write(shift)
    desk.press("r", [.control, .shift])
    desk.finishJobs()
    #expect(!desk.says("mine: ") && starts == [15] && desk.row("mine").count == 7)
  }

  @Test func aHangHoldsUpNoOtherPaneAndEndsWithItsOwn() throws {
    try write("sleep 600")
    desk.drag((10, 10), (60, 80), (120, 10))
    while Double(desk.row("Natural")[0]) == nil, desk.window.jobs.waitForNext() {
      desk.editor.act {}
      desk.turn()
    }
    #expect(desk.says("Running…") && desk.row("mine")[0] == "–")
    desk.press("2")
    desk.finishJobs()
    #expect(desk.notices.isEmpty && !desk.says("Running…") && desk.board.panes.count == 1)
  }

  @Test func noSettingKeepsOrNamesACommand() {
    #expect(desk.preferences.current.view == [.natural])
    #expect(throws: SmoothingError.self) { try Preferences.view(parsing: "natural,mine") }
    desk.press("2")
    desk.press("1")
    #expect(desk.comparison.contenders.map(\.name) == ["natural", "mine"])
  }
}
