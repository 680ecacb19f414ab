import Document
import Ink
import Shapes
import Testing

@testable import Editor
@testable import Features

extension Desk {
  fileprivate var figures: [ShapeFigure] { items.flatMap(\.leaves).compactMap(\.figure) }

  fileprivate func corners(_ index: Int) -> [[Double]] {
    figures[index].points.map { [$0.x.rounded(), $0.y.rounded()] }
  }

  fileprivate func drawBox(_ x: Double, _ y: Double) {
    press("r", .shift)
    drag((x, y), (x + 120, y + 80))
  }

  fileprivate func holdRoughBox() {
    drag((100, 100), (303, 106), (299, 204), (97, 198), (101, 104), lifting: false)
    wait(600)
  }
}

@Suite struct HoldTests {
  @Test func aHeldStrokeBecomesAShapeAndUndoGivesItBack() throws {
    let desk = Desk()
    desk.holdRoughBox()
    try #require(desk.figures.map(\.kind) == [.rectangle] && desk.strokes.isEmpty)
    let held = desk.figures[0].points
    desk.send(.move, 81, 74)
    desk.send(.release(.primary), 81, 74)
    #expect(isNear(desk.figures[0].points[0], held[0] + Point(x: -20, y: -30)))
    #expect(isNear(desk.figures[0].points[2], held[2]))
    desk.press("z", .control)
    #expect(desk.figures.isEmpty && desk.strokes.map(\.samples.count) == [5])
  }

  @Test func holdingCanBeTurnedOffForGood() throws {
    let desk = Desk()
    try desk.choose("Hold for shapes")
    desk.holdRoughBox()
    desk.send(.release(.primary), 101, 104)
    #expect(desk.figures.isEmpty && desk.strokes.count == 1)
    var rejected: [String] = []
    let next = Preferences(
      values: desk.preferences.current.values, version: 2, exportFormats: ["png"],
      rejected: &rejected)
    #expect(!next.holdsForShapes && rejected.isEmpty)
  }

  @Test func escapeLeavesTheFreehandStroke() {
    let desk = Desk()
    desk.holdRoughBox()
    desk.press(.escape)
    #expect(desk.figures.isEmpty && desk.strokes.count == 1)
  }

  @Test func itIsSeenThoughThePressAndTheMovesComeInOneTurn() {
    let desk = Desk()
    for (index, x) in [100.0, 200, 300].enumerated() {
      let sample = Sample(x: x, y: 200, time: Double(index))
      desk.editor.handle(
        .pointer(
          PointerInput(
            index == 0 ? .press(.primary) : .move, by: Desk.mouse, at: sample, modifiers: [])))
    }
    desk.wait(600)
    #expect(desk.figures.map(\.kind) == [.line])
  }

  @Test func aTryThatWasUndoneIsNotTakenForWriting() {
    let desk = Desk()
    desk.drag((100, 100), (300, 110), (150, 150), (300, 200), (100, 200))
    desk.press("z", .control)
    desk.holdRoughBox()
    #expect(desk.figures.map(\.kind) == [.rectangle])
  }

  @Test func aPauseInAWordChangesNothing() {
    let desk = Desk()
    desk.drag((100, 160), (100, 100), (125, 150), (150, 100), (150, 160))
    desk.drag((170, 100), (170, 130), (170, 160), lifting: false)
    desk.wait(3000)
    desk.send(.move, 190, 160)
    desk.send(.release(.primary), 190, 160)
    #expect(desk.figures.isEmpty && desk.strokes.map(\.samples.count) == [5, 4])
  }
}

@Suite struct DiagramTests {
  let desk = Desk()

  @Test func theFlyoutChoosesAKindAndAFill() throws {
    try desk.click("Rectangle")
    try desk.click("Ellipse")
    try desk.click("Fill shapes")
    desk.drag((300, 300))
    desk.drag((100, 100), (150, 120), (220, 160), modifiers: .shift)
    #expect(desk.corners(0) == [[100, 100], [220, 100], [220, 220]])
    #expect(desk.items.count == 1 && desk.items[0].asShape?.fill != nil)
    desk.press("z", .control)
    #expect(desk.items.isEmpty)
  }

  @Test func anArrowFollowsADragAndANudgeInOneStepEach() {
    desk.drawBox(100, 100)
    desk.drawBox(400, 100)
    desk.press("a")
    desk.drag((160, 140), (395, 140))
    let before = desk.items
    #expect(desk.corners(2) == [[220, 140], [400, 140]])
    desk.press("s")
    desk.drag((430, 100), (300, 300), (133, 400), lifting: false)
    #expect(desk.corners(1)[0] == [100, 400], "it lines up with the first box")
    #expect(desk.corners(2) == [[160, 180], [160, 400]])
    desk.send(.release(.primary), 133, 400)
    desk.press("z", .control)
    #expect(desk.items == before)
    desk.press(.right, .shift)
    #expect(desk.corners(2) == [[220, 140], [410, 140]])
  }

  @Test func anArrowsTextLiesClearOfItAndFollowsIt() throws {
    desk.drawBox(100, 100)
    desk.drawBox(400, 100)
    desk.press("a")
    desk.drag((160, 140), (395, 140))
    desk.press("t")
    desk.drag((280, 140))
    desk.type("Да")
    let typed = try #require(desk.frame.boards[0].floating?.ink.items.last).bounds
    desk.press(.escape)
    try #require(desk.items.map { $0.asShape?.label?.text } == [nil, nil, "Да"])
    var text = try #require(desk.items.ungrouped.last).bounds
    #expect(isNear(text.center, typed.center, within: 1.5), "it stays where it was typed")
    #expect(abs(text.center.x - 310) < 1 && (128..<138).contains(text.maxY))
    desk.press("s")
    desk.drag((430, 100), (300, 300), (133, 400))
    text = try #require(desk.items.ungrouped.last).bounds
    #expect((165..<172).contains(text.minX) && abs(text.center.y - 290) < 4)
    desk.drag((text.center.x, text.center.y))
    #expect(desk.board.selectedItems.map(\.figure?.kind) == [.arrow])
  }

  @Test(
    arguments: [ShapeFigure.Kind.rectangle, .ellipse, .triangle],
    ["one\ntwo\nthree\nfour", "Internationalisation", "a few words that must wrap in it"])
  func aShapeGrowsRoundItsText(kind: ShapeFigure.Kind, text: String) throws {
    for angle in [0, 0.5] {
      let small = ShapeFigure(kind, from: Point(x: 100, y: 100), to: Point(x: 170, y: 140))
      let item = Item(.shape(Shape(small, pen: Pen())))
        .applying(Affine(turning: angle, about: small.center)).labelled(text, size: 20)
      let figure = try #require(item.figure)
      let letters = [item].ungrouped.filter { $0.lettering != nil }.flatMap { $0.shape?.path ?? [] }
      let starts = letters.compactMap { if case .move(let point) = $0 { point } else { nil } }
      #expect(starts.count > 10 && starts.allSatisfy(figure.contains))
      #expect(isNear(figure.center, small.center) && figure.frame.determinant.magnitude < 120_000)
      #expect(item.relabelled.figure == figure)
    }
  }

  @Test func aBoxGrowsAsItIsTypedInAndItsArrowStaysOnIt() throws {
    desk.drawBox(400, 100)
    desk.press("a")
    desk.drag((200, 140), (395, 140))
    desk.press("t")
    desk.drag((460, 140))
    desk.type("ok")
    #expect(try #require(desk.frame.boards[0].floating).ink.items[0].figure == desk.figures[0])
    desk.type("Internationalisation")
    let shown = try #require(desk.frame.boards[0].floating?.ink.items[0].figure)
    desk.press(.escape)
    #expect(desk.figures[0] == shown && shown.points[0].x < 380 && desk.corners(0)[0][1] == 100)
    #expect(isNear(desk.figures[1].points[1], Point(x: shown.points[0].x, y: 140)))
    desk.press("z", .control)
    #expect(desk.corners(0)[0] == [400, 100] && desk.corners(1)[1] == [400, 140])
  }

  @Test func textStaysCentredWhenAHandleIsDragged() throws {
    desk.drawBox(100, 100)
    desk.press("t")
    desk.drag((130, 150))
    desk.type("HH")
    desk.press(.escape)
    desk.press("j")
    desk.drag((220, 180), (400, 300))
    #expect(desk.corners(0) == [[100, 100], [400, 100], [400, 300]])
    #expect(desk.items.count == 1 && desk.items[0].asShape?.label?.text == "HH")
    let text = try #require(desk.items.ungrouped.last)
    #expect(isNear(text.bounds.center, Point(x: 250, y: 200), within: 1))
    desk.press(.enter)
    desk.type("I")
    desk.press(.escape)
    #expect(desk.items[0].asShape?.label?.text == "HHI")
  }

  @Test func inkIsStretchedByASideAndTurnedByTheKnob() throws {
    desk.drag((100, 200), (200, 200), (200, 300), modifiers: [])
    desk.press("j")
    let box = desk.board.selection.bounds
    var frame = try #require(desk.board.selection.frame(in: desk.board.viewport))
    desk.drag((frame.maxX, frame.center.y), (frame.maxX + box.width, frame.center.y))
    let ends = desk.strokes[0].samples.map(\.position)
    #expect(isNear(ends[2] - ends[0], Point(x: 200, y: 100)))
    frame = try #require(desk.board.selection.frame(in: desk.board.viewport))
    desk.drag((frame.maxX + 22, frame.center.y), (frame.center.x + 3, frame.center.y + 200))
    let turned = desk.strokes[0].samples.map(\.position)
    #expect(isNear(turned[2] - turned[0], Point(x: -100, y: 200)))
  }

  @Test func theTurningKnobStaysInReachOfAWideSelection() {
    desk.drag((20, 300), (1270, 320))
    desk.press("j")
    let middle = desk.board.selection.bounds.center
    #expect(Handles(of: desk.board.context)?.grip(at: Point(x: 1268, y: middle.y + 24)) == .turn)
  }

  @Test func aRightClickOpensAMenuAndARightDragPans() throws {
    desk.drawBox(100, 100)
    desk.drawBox(150, 150)
    desk.drag((120, 100), button: .secondary)
    try desk.click("Bring forward")
    #expect(desk.dialog == nil && desk.corners(1)[0] == [100, 100])
    desk.press("a", .control)
    desk.drag((160, 160), button: .secondary)
    try desk.click("Group")
    #expect(desk.items.count == 1 && desk.board.selection.count == 1)
    desk.press("u", .control)
    #expect(desk.items.count == 2 && desk.board.selection.count == 2)
    desk.drag((500, 400), (540, 400), button: .secondary)
    #expect(desk.dialog == nil && desk.board.viewport.transform.offset == Point(x: 40, y: 0))
  }

  @Test func aWidthAppliesToTheSelection() throws {
    desk.drag((100, 300), (200, 320))
    desk.drawBox(100, 100)
    desk.press("h")
    desk.drag((100, 400), (200, 420))
    desk.press("a", .control)
    desk.press("k")
    try desk.click("Broad")
    desk.press(.escape)
    #expect(desk.items.ungrouped.compactMap(\.stroke?.pen.nib.width) == [30, 5, 5])
    desk.press("[")
    #expect(desk.items.ungrouped.compactMap(\.stroke?.pen.nib.width) == [24, 4, 4])
  }

  @Test func aCutHighlightStaysOneCoatAndErasersSparePictures() {
    let picture = Picture(
      width: 400, height: 400, pixels: Array(repeating: 0xFFFF_FFFF, count: 160_000))
    desk.board.add([Item(underlay: picture, centeredAt: Point(x: 200, y: 200))])
    desk.press("h")
    desk.drag((100, 100), (300, 300), (300, 100), (100, 300))
    desk.press("x")
    desk.drag((280, 200), (400, 200))
    #expect(desk.items.count == 2 && desk.items.ungrouped.count == 3)
    desk.press("e")
    desk.drag((50, 200), (350, 200))
    #expect(desk.items.map { $0.picture != nil } == [true])
  }
}
