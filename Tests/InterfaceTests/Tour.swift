import Document
import Ink
import POSIXKit
import Testing

@testable import Desktop
@testable import Editor
@testable import Features

/// Visits every screen: each drawer, panel, menu, flyout, dialog, floating bar and kind of notice.
///
/// It runs each command in the first situation that enables it, and then presses each control that
/// the command has brought up. So a new command needs nothing here, unless no situation enables it.
/// Nothing is found by its words, so it works in any language.
final class Tour {
  /// `name` says how the screen was reached. The visitor may resize the window.
  typealias Visitor = (_ name: String, _ desk: Desk) throws -> Void

  private let visitor: Visitor
  private var seen: Set<String> = []
  private var tried: Set<Command.ID> = []
  private var pressed: Set<String> = []

  private init(visitor: @escaping Visitor) {
    self.visitor = visitor
  }

  /// A screen is left out if all its words have been seen, with as much room, on earlier ones.
  static func visitEveryScreen(_ visitor: @escaping Visitor) throws {
    let tour = Tour(visitor: visitor)
    for situation in Situation.forCommands { try tour.runCommands(in: situation) }
    for situation in Situation.others { try tour.visit(situation.desk(), as: situation.name) }
    let all = try RoomKind.allCases.flatMap { room in
      let desk = try Desk.working(in: room)
      // Each desk has paths of its own.
      desk.preferences.current.recentFiles = []
      return desk.editor.commands.all
    }
    let missed = all.map(\.id).filter { !tour.tried.contains($0) }
    #expect(missed.isEmpty, "No situation enables these: add one to Situation.forCommands")
  }

  private func runCommands(in situation: Situation) throws {
    let start = try situation.desk()
    try visit(start, as: situation.name)
    let commands = start.editor.commands.all
    let known = Set(start.scene.widgets.compactMap(\.name) + commands.map(\.id.name))
    for command in commands where command.isEnabled && tried.insert(command.id).inserted {
      func reach() throws -> Desk {
        let desk = try situation.desk()
        desk.editor.commands.all.first { $0.id == command.id }?.run()
        desk.settle()
        return desk
      }
      let name = "\(situation.name) > \(command.title.text)"
      var desk = try reach()
      try visit(desk, as: name)
      for control in desk.scene.front where control.isControl {
        guard let part = control.name, !known.contains(part),
          pressed.insert("\(part) \(control.label)").inserted
        else { continue }
        if desk.control(like: control) == nil { desk = try reach() }
        desk.control(like: control)?.activate()
        desk.settle()
        try visit(desk, as: "\(name) > \(control.label)")
      }
    }
  }

  private func visit(_ desk: Desk, as name: String) throws {
    let room = desk.scene.layout.stage.width < desk.scene.layout.bounds.width ? "narrow" : "wide"
    let words = desk.scene.widgets.map { "\($0.role) \($0.label) \(room)" }
    guard !seen.isSuperset(of: words) else { return }
    seen.formUnion(words)
    try visitor(name, desk)
  }
}

extension Desk {
  /// Lets work end and the drawer slide, but leaves a passing notice up.
  func settle() {
    finishJobs()
    wait(200)
  }

  fileprivate func control(like other: Widget) -> Widget? {
    scene.front.first { $0.name == other.name && $0.label == other.label }
  }
}
