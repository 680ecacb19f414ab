import Editor

/// Hangs a signature, the date or a tick on the pointer.
struct Stamper {
  let board: Board
  let library: SignatureLibrary
  let filler: PlaceFiller
  let notices: Notices

  var held: Stamp.Content? { board.stamp?.content }

  func isHolding(_ signature: SavedSignature) -> Bool {
    if case .signature(let other) = held { other.name == signature.name } else { false }
  }

  func pickUp(_ signature: SavedSignature) {
    library.pick(signature)
    let stamp = pickUp(.signature(signature), width: library.width(of: signature))
    stamp.onPlaced = { library.didPlace(signature, as: $0) }
  }

  @discardableResult func pickUp(_ content: Stamp.Content, width: Double? = nil) -> Stamp {
    let stamp = Stamp(content, width: width, on: board.context, fitting: filler.fit)
    board.select([])
    board.begin(stamp)
    notices.post(Notice(tr("Click where it should go.")))
    notices.tell(tr("Or press F6 for the next place to sign, and Enter to put it down."))
    return stamp
  }
}
