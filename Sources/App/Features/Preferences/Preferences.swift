import Document
import Editor
import Formats
import Ink

/// What is remembered from one launch to the next.
package struct Preferences: Equatable, Sendable {
  static let mostPanes: Int = 9
  static let mostRecentFiles: Int = 10
  static let firstView: [Smoothing] = [.hermite, .simple]

  package var room: RoomKind = .compare
  /// The smoothers of Compare's panes.
  var view: [Smoothing] = firstView
  /// What the Mirror button shows.
  var mirror: [Smoothing] = firstView
  /// Whether a newcomer has been offered Nibline's own ink.
  var isWelcomed = false
  var pens = Pens()

  /// The pen's colour over the screen, where black is often lost.
  var markingColor: Color = Palette.red

  var padPens = Pens()
  var export = ExportChoices()
  var copiesOnPaper = false
  var isPaperDark = false
  /// Whether a stroke becomes a shape when the pen rests at its end.
  var holdsForShapes = true
  /// For exports and printing. Nil leaves it to the locale.
  package var pageSize: PaperSize?
  var signing = SigningChoices()
  package var paper: Paper = .plain
  package var theme: ThemeChoice = .desktop
  /// In units of layout.
  package var windowSize = Point(x: 1280, y: 800)
  /// Newest first.
  package internal(set) var recentFiles: [String] = []
  /// Where drawings were left, by their paths. Only those of `recentFiles` are stored.
  package var views: [String: Viewport.Place] = [:]
  package var keptDrawings: [RoomKind: KeptDrawing] = [:]

  package init() {
    // Bold, because a signature is placed far smaller than it is written.
    padPens.pen.nib.width = 4.5
  }

  /// The ink that was last chosen on the pad.
  package var signatureColor: Color { padPens.pen.color }

  package mutating func noteRecent(_ path: String) {
    recentFiles = Array(([path] + recentFiles.filter { $0 != path }).prefix(Self.mostRecentFiles))
  }
}
