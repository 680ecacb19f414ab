import Document
import Formats
import Ink

/// What is remembered from one launch to the next.
package struct Preferences: Equatable, Sendable {
  package static let smallestWindow = Point(x: 640, y: 480)
  static let mostPanes: Int = 9
  static let mostRecentFiles: Int = 10
  static let firstView: [Smoothing] = [.hermite, .simple]

  /// The panes' smoothers; none for Draw.
  var view: [Smoothing] = firstView
  /// What the Mirror button shows.
  var mirror: [Smoothing] = firstView
  /// Whether a newcomer has been offered Nibline's own ink.
  var isWelcomed = false
  var pens = Pens()
  /// Bold, because a signature is placed far smaller than it is written.
  var padPens = Pens(pen: PenSetting(color: .ink, nib: Nib(width: 4.5)))
  var export = ExportChoices()
  var copiesOnPaper = false
  var isPaperDark = false
  /// For exports and printing. Nil leaves it to the locale.
  package var pageSize: PaperSize?
  var signing = SigningChoices()
  package var paper: Paper = .plain
  package var theme: ThemeChoice = .desktop
  /// In units of layout.
  package var windowSize = Point(x: 1280, y: 800)
  /// Newest first.
  package internal(set) var recentFiles: [String] = []

  package init() {}

  /// The ink that was last chosen on the pad.
  package var signatureColor: Color { padPens.pen.color }

  package mutating func noteRecent(_ path: String) {
    recentFiles = Array(([path] + recentFiles.filter { $0 != path }).prefix(Self.mostRecentFiles))
  }
}
