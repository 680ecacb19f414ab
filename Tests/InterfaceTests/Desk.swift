import Controls
import Document
import Formats
import Ink
import POSIXKit
import Signing
import TestSupport
import Testing

@testable import Desktop
@testable import Editor
@testable import Features

/// The whole window but for X, with hands. Its files are in a folder of its own.
///
/// Positions are in the pixels of one pane. Controls are found by their labels, as a user does.
final class Desk {
  static let mouse = Pointer(kind: .mouse, device: 1)
  static let stylus = Pointer(kind: .stylus, device: 2)
  static let eraser = Pointer(kind: .eraser, device: 3)
  static let finger = Pointer(kind: .touch, device: 4, finger: 1)

  let folder: TemporaryFolder
  let window: WindowState
  let preferences: PreferenceStore
  let rooms: Rooms
  let clipboard: FakeClipboard
  let printer = FakePrinter()
  let store: SignatureStore
  let editor: Editor
  private(set) var frame: Frame
  var time = 0.0
  var pane = 0
  private let quits = Counter()

  /// It starts in Draw, or with panes in Compare, or with nil wherever the `preferences` say.
  init(
    view: [Smoothing]? = [], width: Double = 1280, height: Double = 800, scale: Double = 1,
    preferences: Preferences = Preferences(), folder: TemporaryFolder? = nil
  ) {
    let folder = folder ?? (try! TemporaryFolder())
    self.folder = folder
    let logs = "\(folder.path)/.logs"
    window = WindowState(size: Rect(width: width, height: height), scale: scale) {}
    self.preferences = PreferenceStore(preferences)
    clipboard = FakeClipboard(jobs: window.jobs)
    store = SignatureStore(folder: "\(folder.path)/signatures")
    let dialogs = FileDialogs(popups: window.popups, jobs: window.jobs, portal: nil)
    dialogs.folder = folder.path
    let outside = Rooms.Outside(
      dialogs: dialogs, printing: printer.service, clipboard: clipboard, signatures: store,
      details: DetailStore(path: "\(folder.path)/.details"),
      corrections: CorrectionStore(folder: "\(folder.path)/.corrections"), logFolder: logs,
      makeLog: { RecoveryLog(folder: logs) { Issue.record("\($0)") } },
      today: {
        $0.replacing("%Y", with: "2031").replacing("%m", with: "04").replacing("%d", with: "05")
      }, quit: { [quits] in quits.value += 1 })
    rooms = Rooms(in: window, preferences: self.preferences, outside: outside)
    editor = Editor(window, clipboard: clipboard)
    let workspace = rooms.enter(view.map { $0.isEmpty ? .draw : .compare } ?? preferences.room)
    if let view { workspace.comparison?.show(view) }
    frame = editor.endTurn(at: 0)
  }

  deinit {
    window.jobs.shutDown()
    for room in rooms.opened.values { room.log.discard() }
  }

  // MARK: The room in view

  var room: RoomKind { rooms.currentKind }
  var workspace: Workspace { rooms.current.workspace }
  var log: RecoveryLog { rooms.current.log }
  var document: OpenDocument { rooms.current.document }
  var files: FileService { rooms.current.files }
  var drawer: Drawer { rooms.current.room.drawer }
  var comparison: Comparison { rooms[.compare].workspace.comparison! }

  var board: Board { workspace.board }
  var scene: Scene { frame.scene }
  var items: [Item] { board.drawing.items }
  var strokes: [Stroke] { items.compactMap(\.stroke) }
  var hasQuit: Bool { quits.value > 0 }
  var hasUnsavedWork: Bool { document.hasUnsavedWork }
  var focused: Widget? { window.focus.widget(in: scene) }
  var notices: [String] { scene.widgets.filter { $0.role == .notice }.map(\.label) }
  /// The title of the front dialog or panel.
  var dialog: String? { scene.front.first { $0.role == .dialog }?.label }

  var texts: [String] {
    items.compactMap(\.lettering?.text)
  }

  func path(_ name: String) -> String { "\(folder.path)/\(name)" }

  /// The finished ink in view, as a pane shows it.
  func shown(inPane index: Int) -> [Item] {
    frame.boards[0].panes[index].ink.items(in: board.viewport.visibleArea)
  }

  // MARK: Time

  func turn() {
    frame = editor.endTurn(at: time)
    for room in rooms.opened.values { room.document.followBoard() }
  }

  func wait(_ milliseconds: Double) {
    turn()
    time += milliseconds
    turn()
  }

  /// Lets all background work end, and all that it starts.
  func finishJobs() {
    repeat {
      editor.act {}
      turn()
    } while window.jobs.waitForNext()
  }

  // MARK: Hands

  func send(_ input: Input) {
    editor.handle(input)
    turn()
  }

  func send(
    _ action: PointerInput.Action, _ x: Double, _ y: Double, by pointer: Pointer = mouse,
    pressure: Double? = nil, modifiers: Modifiers = []
  ) {
    send(
      action, at: board.panes[pane].frame.origin + Point(x: x, y: y), by: pointer,
      pressure: pressure, modifiers: modifiers)
  }

  func send(
    _ action: PointerInput.Action, at position: Point, by pointer: Pointer = mouse,
    pressure: Double? = nil, modifiers: Modifiers = []
  ) {
    time += 8
    let sample = Sample(position: position, time: time, pressure: pressure)
    send(.pointer(PointerInput(action, by: pointer, at: sample, modifiers: modifiers)))
  }

  func drag(
    _ points: (Double, Double)..., by pointer: Pointer = mouse,
    button: PointerInput.Switch = .primary, pressure: Double? = nil, modifiers: Modifiers = [],
    lifting: Bool = true
  ) {
    for (index, (x, y)) in points.enumerated() {
      send(
        index == 0 ? .press(button) : .move, x, y, by: pointer, pressure: pressure,
        modifiers: modifiers)
    }
    if lifting, let (x, y) = points.last {
      send(.release(button), x, y, by: pointer, pressure: pressure.map { _ in 0 })
    }
  }

  func enter(_ kind: RoomKind) {
    editor.act { rooms.enter(kind) }
    turn()
  }

  /// Runs a command from the menu.
  func choose(_ title: String) throws {
    let command = editor.commands.all.first { $0.title.text == title && $0.isEnabled }
    editor.act(try #require(command, "no command \(title)").run)
    turn()
  }

  func press(_ key: Key, _ modifiers: Modifiers = []) { send(.keyDown(Shortcut(key, modifiers))) }

  /// A key and then its text for each character, as a keyboard gives them.
  func type(_ text: String) {
    for character in text {
      press(character == " " ? .space : .character(character))
      send(.text(String(character)))
    }
  }

  /// Types into the dialog that is open, presses Enter, and waits for what follows.
  func answer(_ text: String) {
    send(.text(text))
    press(.enter)
    finishJobs()
  }

  func widget(_ label: String) throws -> Widget {
    let named = scene.widgets.filter { $0.label == label && $0.name != nil }
    return try #require(named.last(where: \.isControl) ?? named.last, "no widget \(label)")
  }

  func click(at position: Point) {
    send(.press(.primary), at: position)
    send(.release(.primary), at: position)
  }

  /// Clicks `across` of the way along a widget, once it stands still and is scrolled into view.
  func click(_ label: String, across: Double = 0.5) throws {
    while drawer.nextWake != nil { wait(40) }
    let found = try widget(label)
    if let clip = found.appearance.clip, !clip.contains(found.frame) {
      let notches = Point(x: 0, y: (found.frame.center.y - clip.center.y) / 56)
      send(.scroll(notches, at: clip.center * scene.scale, []))
    }
    let frame = try widget(label).frame
    click(at: Point(x: frame.minX + frame.width * across, y: frame.center.y) * scene.scale)
  }

  func hasInk(at x: Double, _ y: Double) -> Bool {
    let point = Point(x: x, y: y)
    return items.contains(where: Sweep(from: point, to: point, radius: 0.5).touches)
  }
}

final class Counter {
  var value = 0
}

/// Holds back what is pasted until `deliver()`, as another program may.
final class FakeClipboard: Clipboard {
  var snapshot: Snapshot?
  var result: LabExport?
  var text: String?
  var background: Color?
  var pictures: [Picture] = []
  private var pasting: ((Pasted) -> Void)?
  private let jobs: Jobs

  init(jobs: Jobs) {
    self.jobs = jobs
  }

  func copy(_ snapshot: Snapshot, background: Color?) {
    self.snapshot = snapshot
    self.background = background
    pictures = []
  }

  func copy(_ result: LabExport) { self.result = result }
  func copy(text: String) { self.text = text }
  func paste(then use: @escaping (Pasted) -> Void) { pasting = use }
  func pasteText(then use: @escaping (String) -> Void) { text.map(use) }

  /// As the real one does, it decodes in a job.
  func deliver() throws {
    let items = try snapshot?.pasted()
    let unpictured = items.map(Pasted.items) ?? text.map(Pasted.text)
    guard let pasted = pictures.isEmpty ? unpictured : .pictures(pictures),
      let use = pasting.take()
    else { return }
    jobs.start { _ in
      pasted
    } then: {
      use($0)
    }
  }
}

extension Snapshot {
  /// What another window gets from the clipboard.
  func pasted() throws -> [Item] {
    try readDrawing(from: clipboardBytes(as: .nibline, background: nil), file: "").drawing.items
  }
}

extension Stroke {
  var positions: [[Double]] { samples.map { [$0.position.x, $0.position.y] } }
}

func isNear(_ a: Point, _ b: Point, within tolerance: Double = 0.01) -> Bool {
  a.distance(to: b) <= tolerance
}
