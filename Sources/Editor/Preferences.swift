import Document
import Formats
import Ink

package enum ThemeChoice: String, CaseIterable, Sendable {
  case desktop, light, dark
}

/// What is remembered from one launch to the next.
package struct Preferences: Equatable, Sendable {
  package static let smallestWindow = Point(x: 640, y: 480)
  static let mostPanes: Int = 9
  private static let mostRecentFiles: Int = 10

  /// The panes' smoothers; none for Draw.
  var view: [Smoothing] = [.hermite, .simple]
  /// What the Mirror key shows.
  var mirror: [Smoothing] = [.hermite, .simple]
  var pens = Pens()
  var exportFormat: String = "png"
  var exportScale: Double = 1
  package var paper: Paper = .plain
  package var theme: ThemeChoice = .desktop
  /// In units of layout.
  package var windowSize = Point(x: 1280, y: 800)
  private(set) var recentFiles: [String] = []

  package init() {}

  /// Reads stored values. Each that makes no sense keeps its default, and its key joins `rejected`.
  package init(values: [String: String], rejected: inout [String]) {
    for setting in Self.settings {
      if let text = values[setting.key], !setting.read(text, &self) { rejected.append(setting.key) }
    }
    recentFiles = (1...Self.mostRecentFiles).compactMap { values["recent-\($0)"] }
  }

  package var values: [String: String] {
    let recent = recentFiles.enumerated().map { ("recent-\($0 + 1)", $1) }
    return Dictionary(uniqueKeysWithValues: Self.settings.map { ($0.key, $0.write(self)) } + recent)
  }

  package mutating func noteRecent(_ path: String) {
    recentFiles = Array(([path] + recentFiles.filter { $0 != path }).prefix(Self.mostRecentFiles))
  }
}

extension Preferences {
  private typealias Place<Value> = WritableKeyPath<Preferences, Value> & Sendable

  /// One stored value: its key, and its way to and from text.
  private struct Setting: Sendable {
    let key: String
    let write: @Sendable (Preferences) -> String
    let read: @Sendable (String, inout Preferences) -> Bool

    init<Value>(
      _ key: String, _ place: any Place<Value>, write: @escaping @Sendable (Value) -> String,
      read: @escaping @Sendable (String) -> Value?
    ) {
      self.key = key
      self.write = { write($0[keyPath: place]) }
      self.read = { text, preferences in read(text).map { preferences[keyPath: place] = $0 } != nil
      }
    }

    init(_ key: String, _ place: any Place<Double>, in range: ClosedRange<Double>) {
      self.init(
        key, place, write: { $0.decimal(places: 6) },
        read: { Double($0).flatMap { range.contains($0) ? $0 : nil } })
    }

    init(_ key: String, _ place: any Place<Bool>) {
      self.init(key, place, write: { String($0) }, read: { Bool($0) })
    }

    init(_ key: String, _ place: any Place<Color>) {
      self.init(
        key, place, write: { $0.css }, read: { Color(css: $0).flatMap { $0.alpha > 0 ? $0 : nil } })
    }

    init(_ key: String, _ place: any Place<Smoothing>) {
      self.init(key, place, write: { $0.description }, read: { try? Smoothing(parsing: $0) })
    }

    init<Choice: RawRepresentable<String> & Sendable>(
      _ key: String, choice place: any Place<Choice>
    ) {
      self.init(key, place, write: { $0.rawValue }, read: { Choice(rawValue: $0) })
    }
  }

  private static let settings: [Setting] = [
    Setting("view", \.view, write: { text(ofView: $0) }, read: { try? view(parsing: $0) }),
    Setting(
      "mirror", \.mirror, write: { text(ofView: $0) },
      read: { (try? view(parsing: $0)).flatMap { $0.count > 1 ? $0 : nil } }),
    Setting("pen-color", \.pens.pen.color),
    Setting("pen-width", \.pens.pen.nib.width, in: Pens.widthRange),
    Setting("pen-constant", \.pens.pen.nib.isConstant),
    Setting("pen-pressure-curve", \.pens.pen.nib.pressureCurve, in: PenPanel.pressureCurveRange),
    Setting("pen-smoother", \.pens.pen.smoothing),
    Setting("highlighter-color", \.pens.highlighter.color),
    Setting("highlighter-width", \.pens.highlighter.nib.width, in: Pens.widthRange),
    Setting("highlighter-constant", \.pens.highlighter.nib.isConstant),
    Setting(
      "highlighter-pressure-curve", \.pens.highlighter.nib.pressureCurve,
      in: PenPanel.pressureCurveRange),
    Setting("highlighter-smoother", \.pens.highlighter.smoothing),
    Setting("export-format", \.exportFormat, write: { $0 }, read: { $0 }),
    Setting("export-scale", \.exportScale, in: ExportPanel.scaleRange),
    Setting("paper", choice: \.paper),
    Setting("theme", choice: \.theme),
    Setting("window-width", \.windowSize.x, in: 1...32_767),
    Setting("window-height", \.windowSize.y, in: 1...32_767),
  ]

  /// Reads `draw`, or up to nine smoothers parted by commas.
  package static func view(parsing text: String) throws(SmoothingError) -> [Smoothing] {
    guard text != "draw" else { return [] }
    let names = text.split(separator: ",", omittingEmptySubsequences: false)
    guard names.count <= mostPanes else {
      throw SmoothingError(
        description: "at most \(mostPanes) panes can be shown, not \(names.count)")
    }
    return try names.map { name throws(SmoothingError) in try Smoothing(parsing: String(name)) }
  }

  private static func text(ofView view: [Smoothing]) -> String {
    view.isEmpty ? "draw" : view.map(\.description).joined(separator: ",")
  }
}
