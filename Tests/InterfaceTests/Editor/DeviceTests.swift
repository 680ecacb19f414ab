import Ink
import Testing

@testable import Editor
@testable import Features

@Suite struct DeviceTests {
  let desk = Desk()

  @Test(arguments: [true, false]) func aLostReleaseJoinsNothing(pressesAgain: Bool) {
    desk.drag((0, 10), (20, 10), by: Desk.stylus, pressure: 0.5, lifting: false)
    desk.send(.move, 80, 10, by: Desk.stylus, pressure: 0)
    desk.send(pressesAgain ? .press(.primary) : .move, 80, 10, by: Desk.stylus, pressure: 0.5)
    desk.send(.move, 100, 10, by: Desk.stylus, pressure: 0.5)
    desk.send(.release(.primary), 100, 10, by: Desk.stylus, pressure: 0)
    #expect(desk.strokes.map(\.positions) == [[[0, 10], [20, 10]], [[80, 10], [100, 10]]])
  }

  @Test(arguments: [nil, 0.0]) func aPenWithNoPressureDrawsLikeAMouse(pressure: Double?) {
    desk.board.pens.value.pen.smoother = .chosen(.natural)
    desk.drag((0, 10), (30, 20), (60, 10), by: Desk.stylus, pressure: pressure)
    desk.drag((0, 10), (30, 20), (60, 10))
    #expect(desk.strokes[0].curve == desk.strokes[1].curve)
  }

  @Test func theEraserEndErasesAndThePenStillDraws() {
    desk.drag((50, 0), (50, 40), by: Desk.stylus, pressure: 0.5)
    desk.drag((0, 10), (100, 10), by: Desk.eraser, pressure: 0.5)
    #expect(desk.items.isEmpty)
    desk.drag((0, 10), (100, 10), by: Desk.stylus, pressure: 0.5)
    #expect(desk.items.count == 1)
  }

  @Test func theBarrelButtonErasesOnlyWhenTheTipIsDown() {
    desk.drag((50, 0), (50, 40))
    desk.drag((0, 10), (100, 10), by: Desk.stylus, button: .secondary, pressure: 0, lifting: false)
    #expect(desk.items.count == 1)
    desk.drag((100, 10), (0, 10), by: Desk.stylus, pressure: 0.5)
    #expect(desk.items.isEmpty)
  }

  @Test func aPalmNeitherDrawsNorPans() {
    desk.send(.move, 10, 10, by: Desk.stylus, pressure: 0)
    desk.drag((200, 200), (260, 260), by: Desk.finger)
    desk.drag((10, 10), (50, 10), by: Desk.stylus, pressure: 0.5, lifting: false)
    desk.drag((200, 200), (260, 260), by: Desk.finger)
    desk.send(.release(.primary), 50, 10, by: Desk.stylus, pressure: 0)
    #expect(desk.strokes.map(\.positions) == [[[10, 10], [50, 10]]])
    #expect(desk.board.viewport.transform == .identity)
  }

  @Test func aPalmThatLandsFirstGivesWayToThePen() {
    desk.drag((200, 200), (205, 204), by: Desk.finger, lifting: false)
    desk.drag((10, 10), (50, 10), by: Desk.stylus, pressure: 0.5)
    desk.send(.release(.primary), 205, 204, by: Desk.finger)
    #expect(desk.strokes.map(\.positions) == [[[10, 10], [50, 10]]])
  }

  @Test func aFingerDrawsOnceThePenHasGone() {
    desk.send(.move, 10, 10, by: Desk.stylus, pressure: 0)
    desk.wait(2000)
    desk.drag((200, 200), (260, 260), by: Desk.finger)
    #expect(desk.items.count == 1)
  }

  @Test func twoFingersZoomAndLeaveNoInk() {
    let second = Pointer(kind: .touch, device: 4, finger: 2)
    desk.drag((200, 200), by: Desk.finger, lifting: false)
    desk.drag((300, 200), (400, 200), by: second)
    #expect(desk.items.isEmpty && desk.board.viewport.zoom == 2)
    #expect(
      isNear(
        desk.board.viewport.sheetPoint(at: Point(x: 200, y: 200)), Point(x: 200, y: 200), within: 26
      ))
  }

  @Test func aSecondPointerDoesNotJoinTheStroke() {
    desk.drag((0, 10), (50, 10), by: Desk.stylus, pressure: 0.5, lifting: false)
    desk.drag((300, 300), (310, 300))
    desk.send(.move, 100, 10, by: Desk.stylus, pressure: 0.5)
    desk.send(.release(.primary), 100, 10, by: Desk.stylus, pressure: 0)
    #expect(desk.strokes.map(\.positions) == [[[0, 10], [50, 10], [100, 10]]])
  }

  @Test func unpluggingEndsTheStroke() {
    desk.drag((0, 10), (50, 10), by: Desk.stylus, pressure: 0.5, lifting: false)
    desk.send(.deviceRemoved(Desk.stylus.device))
    desk.drag((0, 50), (50, 50))
    #expect(desk.items.count == 2)
  }

  @Test(arguments: [1.25, 2]) func inkIsUnderThePointerAtAnyScale(scale: Double) {
    let desk = Desk(scale: scale)
    desk.drag((100, 60))
    let bounds = desk.board.viewport.transform.apply(desk.items[0].bounds)
    #expect(isNear(bounds.center, Point(x: 100, y: 60)) && abs(bounds.width - 2.5 * scale) < 0.01)
    #expect(desk.strokes[0].positions == [[100, 60]])
  }

  @Test func aPinchZoomsAboutThePointer() {
    let pointer = Point(x: 300, y: 200)
    desk.send(.pinch(factor: 2, step: .zero, at: desk.board.currentPane.frame.origin + pointer))
    #expect(desk.board.viewport.zoom == 2 && desk.board.viewport.sheetPoint(at: pointer) == pointer)
  }
}
