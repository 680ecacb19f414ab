import Editor
import Formats
import Ink

/// Where a room's unsaved drawing was left at the end.
package struct KeptDrawing: Equatable, Sendable {
  /// The name of its recovery log.
  package let log: String
  package let view: Viewport.Place?
  /// Whether Save wrote to its file without asking.
  package let savesBack: Bool

  package init(log: String, view: Viewport.Place?, savesBack: Bool) {
    self.log = log
    self.view = view
    self.savesBack = savesBack
  }

  init?(parsing text: String) {
    let words = text.split(separator: " ", maxSplits: 2).map(String.init)
    guard words.count >= 2, let savesBack = Bool(words[1]) else { return nil }
    self.init(
      log: words[0], view: words.dropFirst(2).first.flatMap(Viewport.Place.init(parsing:)),
      savesBack: savesBack)
  }

  var text: String { "\(log) \(savesBack)" + (view.map { " \($0.text)" } ?? "") }
}

extension Viewport.Place {
  init?(parsing text: String) {
    let numbers = text.split(separator: " ").compactMap { Double($0) }
    guard numbers.count == 3, numbers.allSatisfy(\.isFinite) else { return nil }
    self.init(corner: Point(x: numbers[0], y: numbers[1]), zoom: numbers[2])
  }

  var text: String { [corner.x, corner.y, zoom].map { "\($0)" }.joined(separator: " ") }
}
