import CairoKit
import Document
import Ink

/// Something that hangs on the pointer until a click places it.
struct Stamp {
  enum Kind: Equatable {
    case signature(name: String)
    case date, tick
  }

  let kind: Kind
  private let ink: SharedInk

  /// At the size that people sign at.
  init(_ signature: SavedSignature, on board: Board) {
    let bounds = signature.ink.bounds
    // Initials are about as wide as high, and are written smaller.
    let height = (34 * bounds.width / bounds.height).clamped(to: 48...84)
    let box = Rect(width: 250 * board.unit, height: height * board.unit)
    kind = .signature(name: signature.name)
    ink = SharedInk([
      Item(.group(signature.ink.items), transform: Transform(fitting: bounds, in: box))
    ])
  }

  init(date: String, on board: Board) {
    let pens = board.pens.value
    kind = .date
    ink = SharedInk([
      Item(text: date, size: pens.textSize * board.unit, color: pens.pen.color, at: .zero)
    ])
  }

  init(tickOn board: Board) {
    let corners: [(Double, Double)] = [(0, 8), (5, 14), (15, 0)]
    let pen = Pen(
      color: board.pens.value.pen.color, nib: Nib(width: 2.4, isConstant: true), smoothing: .simple)
    let stroke = Stroke(samples: corners.map { Sample(x: $0, y: $1, time: 0) }, pen: pen)
    kind = .tick
    ink = SharedInk([Item(.group([Item(.stroke(stroke))]), transform: Transform(scale: board.unit))]
    )
  }

  /// Centred at a place on the sheet. On a document it stays inside the page, so none is cut off.
  func floating(at place: Point, on board: Board) -> Floating {
    var center = place
    if let backdrop = board.drawing.backdrop {
      let page = backdrop.pages[backdrop.page(nearest: place)]
      let across = max(page.width - ink.bounds.width, 0) / 2
      let down = max(page.height - ink.bounds.height, 0) / 2
      let step = place - page.center
      center =
        page.center
        + Point(x: step.x.clamped(to: -across...across), y: step.y.clamped(to: -down...down))
    }
    return Floating(ink: ink, transform: Transform(offset: center - ink.bounds.center))
  }

  /// A tick stays on the pointer. Anything else is selected, so that it can be moved and resized.
  func place(at place: Point, on board: Board) {
    let move = floating(at: place, on: board).transform
    let added = board.add(ink.items.map { $0.applying(move) })
    guard kind != .tick else { return }
    board.interrupt()
    board.select(added)
  }
}
