import Document
import Ink

/// The saved signatures as the window knows them, and how the user has been placing them.
final class SignatureShelf {
  private(set) var signatures: [SavedSignature] = []
  var onPlaced: () -> Void = {}

  private let store: any SignatureActions
  private let board: Board
  /// By name, for those that the user has resized, in units of pen width.
  private let widths: Remembered<[String: Double]>
  /// The marks that signatures have made, oldest first, each as it was when last seen.
  private var placed: [(name: String, item: Item)] = []

  init(store: any SignatureActions, board: Board, widths: Remembered<[String: Double]>) {
    self.store = store
    self.board = board
    self.widths = widths
  }

  /// The newest of those marks that is still on the sheet.
  var lastPlaced: Item? {
    placed.reversed().lazy.compactMap { self.board.drawing[$0.item.id] }.first
  }

  func width(of signature: SavedSignature) -> Double? { widths.value[signature.name] }

  func ask(_ request: SignatureRequest, onAdded: @escaping (SavedSignature) -> Void = { _ in }) {
    store.perform(request) { [self] all, added in
      signatures = all
      guard let added else { return }
      widths.value[added.name] = nil
      board.afterDrag { onAdded(added) }
    }
  }

  /// The widest signature, or for initials the narrowest. With none saved, it asks for one.
  func choose(forInitials: Bool, then use: @escaping (SavedSignature) -> Void) {
    let byShape = signatures.sorted { $0.aspect < $1.aspect }
    // A signature that the user has picked by hand stays the choice, unless it is the initials.
    let picked = byShape.dropFirst().first { $0.name == placed.last?.name }
    guard let chosen = forInitials ? byShape.first : picked ?? byShape.last else {
      return ask(.draw, onAdded: use)
    }
    use(chosen)
  }

  func didPlace(_ signature: SavedSignature, as item: Item) {
    placed.append((signature.name, item))
    onPlaced()
  }
  func forgetMarks() { placed = [] }

  /// Remembers the size that the user has given to any of the marks.
  func noteResizing() {
    for (index, (name, seen)) in placed.enumerated() {
      guard let item = board.drawing[seen.id], item.transform.scale != seen.transform.scale else {
        continue
      }
      placed[index].item = item
      widths.value[name] = (item.bounds.width / board.unit).clamped(to: SigningChoices.widthRange)
    }
  }
}

extension SavedSignature {
  fileprivate var aspect: Double { ink.bounds.width / ink.bounds.height }
}
