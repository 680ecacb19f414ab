import Ink
import Touch

@testable import Editor

/// Touchpads of 105 by 65 mm, which open when the test says.
final class FakeTouchpads: Touchpads {
  var present = [Touchpad(name: "Laptop", path: "a")]
  var isTaken = false
  private(set) var path: String?
  private(set) var isGrabbed = false
  fileprivate var waiting: ((Point?) -> Void)?

  func open(_ touchpad: Touchpad, then use: @escaping (Point?) -> Void) {
    path = touchpad.path
    waiting = use
  }

  func setGrabbed(_ isGrabbed: Bool) -> Bool {
    self.isGrabbed = isGrabbed && !isTaken
    return !isTaken
  }

  func close() {
    path = nil
    waiting = nil
    isGrabbed = false
  }
}

extension Desk {
  @discardableResult func plugInTouchpad() -> FakeTouchpads {
    let touchpads = FakeTouchpads()
    window.touchpad.touchpads = touchpads
    send(.focusGained)
    return touchpads
  }

  /// Answers the request for a touchpad, on which there may be a finger.
  func openTouchpad(isAllowed: Bool = true, touchedAt place: (Double, Double)? = nil) {
    let use = (window.touchpad.touchpads as? FakeTouchpads)?.waiting.take()
    editor.act { use?(isAllowed ? Point(x: 105, y: 65) : nil) }
    touch(place)
  }

  /// In mm. Nil lifts the finger.
  func touch(_ place: (Double, Double)?) {
    time += 8
    let touches = place.map { [TouchFrame.Touch(id: 1, position: Point(x: $0, y: $1))] }
    send(.touchpad(TouchFrame(time: time, touches: touches ?? [])))
  }

  func slide(_ places: (Double, Double)..., lifting: Bool = true) {
    for place in places { touch(place) }
    if lifting { touch(nil) }
  }
}
