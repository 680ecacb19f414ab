import Editor
import Ink

/// The first minute: an empty pane invites a stroke, and the first one brings an offer of our ink.
final class WelcomeFeature: Feature {
  private let comparison: Comparison
  private let board: Board
  private let notices: Notices
  private let rooms: any RoomActions
  private let isWelcomed: Preference<Bool>
  private var offer: Serial?

  init(
    _ comparison: Comparison, board: Board, notices: Notices, rooms: any RoomActions,
    isWelcomed: Preference<Bool>
  ) {
    self.comparison = comparison
    self.board = board
    self.notices = notices
    self.rooms = rooms
    self.isWelcomed = isWelcomed
  }

  func roomWasLeft() { notices.withdraw(offer.take()) }

  func update(in layout: Layout) {
    // It would cover the figures, and whoever asks for those has found the other smoothers.
    guard comparison.isShowing(Preferences.firstView), !comparison.showsFigures else {
      return notices.withdraw(offer.take())
    }
    guard !isWelcomed.value, board.history.canUndo, board.isIdle,
      let stroke = board.drawing[board.drawing.lastID]?.stroke
    else { return }
    isWelcomed.value = true
    let own = PenSmoother.automatic(steadiness: 0).smoothing(isStylus: stroke.isFromStylus)
    let answers = [
      Answer(tr("Add its pane"), .primary) { [comparison] in comparison.addPane(own) },
      Answer(tr("Go to Draw")) { [rooms] in rooms.enter(.draw) },
    ]
    let text = tr("These are two classic smoothers. Draw uses Nibline’s own ink.")
    offer = notices.post(Notice(text, .offer, answers: answers))
  }

  func widgets(in context: SceneContext) -> [Widget] {
    guard !board.hasInk, board.isIdle else { return [] }
    let style = TextStyle(size: 15, tone: .onPaper, alignment: 0.5)
    let pane = context.layout.frame(ofPixels: board.currentPane.frame).expanded(by: -8)
    let invitation = Widget.label(tr("Draw or write here"), style, in: pane)
    guard !isWelcomed.value else { return [invitation] }
    let others = tr("Or open a PDF to sign, or paste a screenshot")
    let small = TextStyle(size: 12, tone: .onPaper, alignment: 0.5)
    let height = small.bounds(of: others.text, width: pane.width).height
    let below = Rect(x: pane.minX, y: pane.center.y + 18, width: pane.width, height: height)
    return [invitation, .label(others, small, in: below)]
  }
}
