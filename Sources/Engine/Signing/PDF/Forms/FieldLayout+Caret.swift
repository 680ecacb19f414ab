import CairoKit
import Document
import Ink
import Shapes

// A place is an offset into the value's UTF-8. Points and rectangles are on the page.
extension FieldLayout {
  /// A rectangle with no thickness. Nil where there is no text to stand in.
  package func caret(at place: Int) -> Rect? {
    guard let run = runs.last(where: { $0.start <= place }) ?? runs.first else { return nil }
    let inside = (place - run.start).clamped(to: 0...run.text.utf8.count)
    return toPage(from: run).apply(run.map.caret(at: inside))
  }

  package func areas(of selection: Range<Int>) -> [Rect] {
    runs.flatMap { run -> [Rect] in
      let own = selection.clamped(to: run.start..<run.start + run.text.utf8.count)
      guard !own.isEmpty else { return [] }
      return run.map.areas(of: own.lowerBound - run.start..<own.upperBound - run.start)
        .map(toPage(from: run).apply)
    }
  }

  package func place(nearest point: Point) -> Int {
    /// The line counts first, and then the cell.
    func distance(to run: Run) -> (Double, Double) {
      let box = run.map.bounds
      let local = toPage(from: run).inverse.apply(point)
      return (abs(local.y - box.center.y).rounded(), abs(local.x - box.center.x))
    }
    let ranked = runs.map { (run: $0, distance: distance(to: $0)) }
    guard let run = ranked.min(by: { $0.distance < $1.distance })?.run else { return 0 }
    return run.start + run.map.place(nearest: toPage(from: run).inverse.apply(point))
  }

  private func toPage(from run: Run) -> Affine {
    Affine(Transform(scale: size / Item.letteringSize, offset: run.origin)).then(turn)
  }
}

extension FieldLayout.Run {
  fileprivate var map: CaretMap {
    CaretMap(text, shownAs: text, size: Item.letteringSize, wrapWidth: nil)
  }
}
