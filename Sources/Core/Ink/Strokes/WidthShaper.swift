/// Adjusts widths by the shape of the smoothed ink, which ``WidthModel`` cannot see in one sample.
///
/// Segments pass through ``LoopOpener``, ``Fountain`` and ``Taper``, in that order.
struct WidthShaper: Sendable {
  private let nib: Nib
  private var opener: LoopOpener?
  private var fountain: Fountain?
  private var taper: Taper
  /// The width where the ink ends that came before any pressure.
  private var unpressedWidth: Double?
  // Kept between calls so that a segment allocates nothing.
  private var opened: [Segment] = []
  private var spread: [Segment] = []

  init(nib: Nib) {
    self.nib = nib
    taper = Taper(nib: nib)
    if nib.isFountain, !nib.isConstant { fountain = Fountain(nib: nib) }
  }

  /// Says that widths follow pressure. Only then can they be too firm for small writing.
  mutating func notePressure() {
    if opener == nil { opener = LoopOpener(nib: nib, after: unpressedWidth) }
  }

  mutating func append(_ segment: Segment, settled: inout [Segment]) {
    opened.removeAll(keepingCapacity: true)
    if opener == nil {
      opened.append(segment)
      unpressedWidth = segment.endWidth
    }
    opener?.append(segment, released: &opened)
    fountain = spreadOpened()
    for segment in spread { taper.append(segment, settled: &settled) }
  }

  /// Appends the held segments and then `rest`, as they are if the stroke ends there.
  mutating func appendTail(followedBy rest: [Segment], to tail: inout [Segment]) {
    opened.removeAll(keepingCapacity: true)
    if opener == nil { opened += rest }
    opener?.appendTail(followedBy: rest, to: &opened)
    _ = spreadOpened()
    taper.appendTail(followedBy: spread, to: &tail)
  }

  /// Fills `spread` from `opened`, and gives the fountain as it is afterwards.
  private mutating func spreadOpened() -> Fountain? {
    guard var fountain else {
      swap(&spread, &opened)
      return nil
    }
    spread.removeAll(keepingCapacity: true)
    for segment in opened { fountain.append(segment, to: &spread) }
    return fountain
  }
}
