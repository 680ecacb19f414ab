import Document
import Ink
import Lab
import Testing

/// An item that fills a square.
private func square(at origin: Point, side: Double) -> Item {
  let picture = Picture(width: 1, height: 1, pixels: [0])
  return Item(.picture(picture), transform: Transform(scale: side, offset: origin))
}

private let unit = square(at: .zero, side: 1)

struct DrawingTests {
  @Test func itemsStackInTheOrderGivenAndIDsAreNeverReused() {
    var drawing = Drawing(items: [unit, unit, unit])
    #expect(drawing.items.map(\.id) == [1, 2, 3])
    drawing.apply(Edit(removed: drawing.items(withIDs: [3])))
    #expect(drawing.identified(unit).id == 4)
    #expect(drawing[3] == nil && drawing.count == 2)
  }

  @Test func aPieceOfAnItemStaysAtItsLevel() {
    var drawing = Drawing(items: [unit, unit, unit])
    let pieces = [drawing.identified(unit, level: 2), drawing.identified(unit, level: 2)]
    drawing.apply(Edit(removed: drawing.items(withIDs: [2, 99]), added: pieces))
    #expect(drawing.items.map(\.id) == [1, 4, 5, 3])
  }

  @Test func theInverseOfAnEditUndoesIt() {
    var drawing = Drawing(items: [unit, unit])
    let before = drawing.items
    let moved = before[0].applying(Transform(offset: Point(x: 500, y: 0)))
    let edit = Edit(
      removed: before, added: [moved, drawing.identified(unit)], paper: (.plain, .dots))
    drawing.apply(edit)
    #expect(drawing.paper == .dots && drawing.bounds == Rect(width: 501, height: 1))
    drawing.apply(edit.inverse)
    #expect(drawing.paper == .plain && drawing.items == before)
  }

  @Test func aSearchComesInSmallBatchesThatLaterEditsDoNotChange() {
    let items = (0..<5000).map { square(at: Point(x: Double($0 % 100), y: 0), side: 1) }
    var drawing = Drawing(items: items)
    let area = Rect(x: 10, width: 60, height: 1)
    let (all, expected) = (drawing.items, drawing.items(in: area))
    let search = drawing.batches(in: area)
    drawing.apply(Edit(removed: all))
    for batches in [Array(search), Array(all.batches(in: area))] {
      #expect(Array(batches.joined()) == expected && expected.count == 3000)
      #expect(batches.allSatisfy { $0.count <= 1024 })
    }
  }

  @Test func blocksThatShareAnEditsListCanBeEditedAgain() {
    var drawing = Drawing(items: Array(repeating: unit, count: 2000))
    let moved = drawing.items.map { $0.applying(Transform(offset: Point(x: 5, y: 0))) }
    drawing.apply(Edit(removed: drawing.items, added: moved))
    drawing.apply(Edit(removed: Array(moved[700..<1300])))
    #expect(drawing.items == Array(moved[..<700]) + Array(moved[1300...]))
    #expect(drawing.items(withIDs: [700, 701, 1300, 1301, 2000]).map(\.id) == [700, 1301, 2000])
    #expect(drawing.items(in: Rect(x: 5, width: 1, height: 1)) == drawing.items)
  }

  @Test func groupsPassTheirTransformsDown() {
    let inner = Item(.group([unit]), transform: Transform(scale: 2, offset: Point(x: 1, y: 0)))
    let outer = Item(.group([inner]), transform: Transform(scale: 10))
    #expect(outer.bounds == Rect(x: 10, width: 20, height: 20))
    #expect([outer].ungrouped.map(\.bounds) == [outer.bounds])
  }

  @Test func marksBelongToEveryPageThatTheyTouch() {
    let sizes = [Rect(width: 100, height: 100), Rect(width: 60, height: 100)]
    let backdrop = Backdrop(path: "/a.pdf", pageSizes: sizes)
    let marks = backdrop.marksByPage([square(at: Point(x: 30, y: 90), side: 40)])
    #expect(marks.mapValues(\.bounds.origin) == [0: Point(x: 30, y: 90), 1: Point(x: 10, y: -26)])
    #expect(
      [-5, 107, 109, 999].map { backdrop.page(nearest: Point(x: 0, y: $0)) } == [0, 0, 1, 1])
  }
}

struct SpatialIndexTests {
  @Test(arguments: 1...5 as ClosedRange<UInt64>) func searchesAgreeWithBruteForce(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    /// Of any size, and often on the very edges of cells.
    func randomSquare() -> Item {
      let side = Double(1 << (random.next() % 11)) * (random.next() % 2 == 0 ? 1 : 1.37)
      let origin = random.normalPoint() * 600
      return square(at: random.next() % 2 == 0 ? origin : (origin / 64).rounded * 64, side: side)
    }
    var drawing = Drawing(items: (0..<300).map { _ in randomSquare() })
    var found = 0
    for id in 1...100 {
      var moved = randomSquare()
      (moved.id, moved.level) = (Item.ID(id), id)
      drawing.apply(Edit(added: [moved]))
      drawing.apply(Edit(removed: drawing.items(withIDs: [Item.ID(300 - id)])))
      let area = randomSquare().bounds
      let expected = drawing.items.filter { $0.bounds.intersects(area) }.map(\.id)
      #expect(drawing.items(in: area).map(\.id) == expected)
      found += expected.count
    }
    #expect(found > 100)
  }

  @Test func extremeAreasNeitherTrapNorHang() {
    let far = square(at: Point(x: 1e12, y: -1e12), side: 1e6)
    let drawing = Drawing(items: [unit, far, Item(.group([]))])
    #expect(drawing.items(in: Rect(center: .zero, radius: .infinity)).map(\.id) == [1, 2])
    #expect(drawing.items(in: Rect(center: .zero, radius: 1e300)).map(\.id) == [1, 2])
    #expect(drawing.items(in: .null).isEmpty)
    #expect(drawing.items(in: Rect(center: .zero, radius: .nan)).isEmpty)
  }
}
