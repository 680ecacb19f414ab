import Document
import Ink
import Shapes
import Testing

private func line(_ start: Point, _ end: Point, color: Color = .ink) -> Item {
  Item(
    .stroke(
      Stroke(ShapeFigure(.line, from: start, to: end), pen: Pen(color: color, nib: Nib(width: 4)))))
}

private let numbered = Picture(width: 4, height: 3, pixels: (1...12).map { 0xFF00_0000 + $0 })
private let photo = Item(underlay: numbered, centeredAt: at(12, 21.5))

@Suite struct ArrangingTests {
  @Test func stretchedInkKeepsItsRoundNib() {
    let item = line(at(0, 0), at(10, 10)).applying(Transform(scale: 2, offset: at(5, 0)))
    let stretched = item.applying(Affine(stretching: 3, along: at(1, 0), about: at(5, 0)))
    #expect(stretched.bounds == Rect(minX: 1, minY: -4, maxX: 69, maxY: 24))
  }

  @Test func everyKindOfItemTurns() {
    let text = Lettering(
      text: "l", color: .ink, outline: [.move(to: at(1, 2)), .line(to: at(9, 5))])
    let leaves = [
      line(at(0, 0), at(30, 10)), photo, Item(.lettering(text)),
      shape(.triangle, at(0, 0), at(8, 30)),
    ]
    let turn = Affine(turning: .pi / 2, about: at(7, 3))
    for item in (leaves + [Item(.group(leaves))]).map({
      $0.applying(Transform(scale: 2, offset: at(3, 4)))
    }) {
      let expected = turn.apply(item.bounds)
      let box = item.applying(turn).bounds
      #expect(isNear([box.origin, box.farCorner], expected.origin, expected.farCorner))
    }
  }

  @Test func groupingAndUngroupingKeepPlacesAndOrder() {
    var drawing = Drawing(items: [photo] + (0..<3).map { line(at(Double($0), 0), at(9, 9)) })
    let boxes = drawing.items.map(\.bounds)
    drawing.apply(drawing.edit(grouping: [1, 2, 3]))
    #expect(drawing.count == 2 && !drawing.items[0].isErasable)
    drawing.apply(drawing.edit(ungrouping: [3]))
    #expect(drawing.items.map(\.bounds) == boxes)
    #expect(drawing.edit(grouping: [4]).isEmpty && drawing.edit(ungrouping: [4]).isEmpty)
  }

  @Test func picturesStayUnderTheInk() {
    var drawing = Drawing(items: [line(.zero, at(9, 9)), line(.zero, at(9, 9)), photo, photo])
    #expect(drawing.items.map(\.id) == [3, 4, 1, 2])
    drawing.apply(drawing.edit(bringingForward: [3]))
    drawing.apply(drawing.edit(sendingBack: [2]))
    #expect(drawing.items.map(\.id) == [4, 3, 2, 1])
    drawing.apply(Edit(added: [drawing.identified(photo)]))
    #expect(drawing.items.map(\.id) == [4, 3, 5, 2, 1])
  }

  @Test func aBoxSnapsToTheNearestEdgeOrCentre() {
    let neighbours = [
      Rect(x: 0, y: 0, width: 100, height: 40), Rect(x: 300, y: 203, width: 10, height: 90),
    ]
    let snapping = Snapping(Rect(x: 42, y: 200, width: 20, height: 20), to: neighbours, reach: 5)
    #expect(snapping.shift == at(-2, 3))
    #expect(snapping.guides == [Rect(at(50, 0), at(50, 223)), Rect(at(40, 203), at(310, 203))])
    let free = Snapping(Rect(x: 150, y: 100, width: 20, height: 20), to: neighbours, reach: 5)
    #expect(free.shift == .zero && free.guides.isEmpty)
  }
}

@Suite struct PictureTests {
  @Test func croppingDropsTheRestAndLeavesWhatIsKeptInPlace() throws {
    let area = Rect(x: 11, y: 21, width: 2, height: 9)
    let cropped = try #require(photo.cropped(to: area))
    #expect(cropped.picture?.pixels.map { $0 & 0xFF } == [6, 7, 10, 11])
    #expect(cropped.bounds == Rect(x: 11, y: 21, width: 2, height: 2))
    #expect(photo.cropped(to: area.offset(by: at(50, 0))) == nil)
  }

  @Test func hidingTakesEveryPixelThatItTouchesInEveryPicture() {
    let turned = photo.applying(Affine(turning: .pi, about: photo.bounds.center))
    var drawing = Drawing(items: [photo, Item(.group([turned]))])
    let area = Rect(x: 10.9, y: 20.2, width: 0.2, height: 0.2)
    let edit = Edit(
      removed: drawing.items,
      added: drawing.items.map { $0.mapLeaves { $0.blackedOut(in: area) ?? $0 } })
    #expect(edit.destroysContent)
    drawing.apply(edit)
    let left = drawing.items.flatMap(\.leaves).map { $0.picture?.pixels.map { $0 & 0xFF } }
    #expect(
      left == [[0, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 0]])
    let moved = drawing.items.map { $0.applying(Transform(offset: at(1, 1))) }
    #expect(!Edit(removed: drawing.items, added: moved).destroysContent)
  }
}
