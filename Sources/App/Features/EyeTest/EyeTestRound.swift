import Comparing
import Editor
import Ink
import Lab

/// The picks among one line-up, and where the loupe is.
final class EyeTestRound {
  let contenders: [Contender]
  let inks: [SharedInk]
  /// The screen's pixels in one unit of the sheet, when the word was written.
  let writtenScale: Double
  /// A place in `route`.
  private var loupe: Int = 0

  private let lineup: Lineup
  private let route: [Point]
  private var tournament: Tournament
  private var earlier: [Tournament] = []

  init(_ lineup: Lineup, _ tournament: Tournament) {
    let bounds = lineup.bounds
    self.lineup = lineup
    self.tournament = tournament
    contenders = lineup.candidates.map(\.contender)
    inks = lineup.candidates.map { SharedInk($0.ink, bounds: bounds) }
    writtenScale = 1 / (lineup.candidates[0].ink.last?.transform.scale ?? 1)
    route = lineup.route
    aimLoupe()
  }

  var pairing: Pairing? { tournament.pairing }
  var picks: [Pick] { tournament.picks }
  var mostPicks: Int { tournament.mostPicks }
  var ranking: Ranking { tournament.ranking }

  /// On the sheet. It keeps to the ink.
  var loupeCenter: Point {
    get { route[loupe] }
    set {
      loupe =
        route.indices.min { route[$0].distance(to: newValue) < route[$1].distance(to: newValue) }
        ?? 0
    }
  }

  /// How far along the word the loupe is, from 0 to 1.
  var loupeFraction: Double {
    get { Double(loupe) / Double(max(route.count - 1, 1)) }
    set { loupe = Int((newValue * Double(route.count - 1)).rounded()) }
  }

  func answer(_ choice: Choice) {
    earlier.append(tournament)
    tournament.answer(choice)
    aimLoupe()
  }

  func undo() {
    tournament = earlier.popLast() ?? tournament
    aimLoupe()
  }

  private func aimLoupe() {
    if let pairing { loupeCenter = lineup.plainestDifference(in: pairing) }
  }
}
