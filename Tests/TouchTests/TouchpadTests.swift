import Ink
import Testing
import Touch

@testable import EvdevKit

struct TouchpadAxesTests {
  private func axes(resolutions: (x: Int, y: Int)) throws -> TouchpadAxes {
    try TouchpadAxes(
      x: #require(TouchpadAxes.Axis(minimum: 1000, maximum: 5000, resolution: resolutions.x)),
      y: #require(TouchpadAxes.Axis(minimum: -2000, maximum: 2000, resolution: resolutions.y)))
  }

  @Test func eachAxisHasItsOwnUnitAndOrigin() throws {
    let axes = try axes(resolutions: (50, 80))
    #expect(axes.size == Point(x: 80, y: 50))
    #expect(axes.millimetres(at: Point(x: 1500, y: -1200)) == Point(x: 10, y: 10))
    #expect(axes.millimetres(at: Point(x: 900, y: 2500)) == Point(x: 0, y: 50))
  }

  @Test func withNoResolutionTheUnitsAreTakenAsSquare() throws {
    #expect(try axes(resolutions: (50, 0)).size == Point(x: 100, y: 100))
    #expect(TouchpadAxes.Axis(minimum: 0, maximum: 0, resolution: 12) == nil)
  }
}

struct TouchpadNodeTests {
  private func device(_ name: String, _ number: Int, properties: Int, buttons: String) -> String {
    """
    I: Bus=0018 Vendor=06cb Product=ce2d Version=0100
    N: Name="\(name)"
    H: Handlers=mouse0 event\(number)\u{20}
    B: PROP=\(properties)
    B: KEY=\(buttons) 10000 0 0 0 0
    B: ABS=2e0800000000003


    """
  }

  @Test func onlyTouchpadsAreListed() {
    let list = [
      device("Screen", 3, properties: 2, buttons: "e520"),
      device("A \"good\" pad", 12, properties: 5, buttons: "e520"),
      device("Pen", 4, properties: 1, buttons: "1c21"),
      device("Virtual machine's mouse", 5, properties: 0, buttons: "0"),
      "N: Name=\"Lid\"\nH: Handlers=event0\nB: SW=1\n",
    ]
    let found = TouchpadNode.all(in: list.joined())
    #expect(found == [TouchpadNode(name: "A \"good\" pad", path: "/dev/input/event12")])
  }
}
