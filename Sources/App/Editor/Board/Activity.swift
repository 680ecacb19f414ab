import Document

/// What a board is doing. It does one thing at a time.
enum Activity {
  case idle
  case dragging(any Gesture)
  case stamping(Stamp)
  case typing(Typing)
  case filling(Filling)
  case replaying(Replay)

  var isIdle: Bool {
    if case .idle = self { true } else { false }
  }

  var gesture: (any Gesture)? {
    if case .dragging(let gesture) = self { gesture } else { nil }
  }

  var stamp: Stamp? {
    if case .stamping(let stamp) = self { stamp } else { nil }
  }

  var typing: Typing? {
    if case .typing(let typing) = self { typing } else { nil }
  }

  var filling: Filling? {
    if case .filling(let filling) = self { filling } else { nil }
  }

  var replay: Replay? {
    if case .replaying(let replay) = self { replay } else { nil }
  }

  /// The items that the panes leave out meanwhile, because they float or have yet to be replayed.
  var liftedItems: [Item] {
    switch self {
    case .idle, .stamping, .filling: []
    case .dragging(let gesture): gesture.floating?.ink.items ?? []
    case .typing(let typing): typing.original.map { [$0] } ?? []
    case .replaying(let replay): replay.strokes
    }
  }
}
