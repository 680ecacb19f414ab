import Controls
import Testing
import X11Kit

struct PointerDeviceTests {
  private func device(_ name: String, pressure: ClosedRange<Double>? = 0...2047) -> PointerDevice {
    let axes = pressure.map {
      [
        PointerDevice.Axis(
          number: 2, label: "Abs Pressure", minimum: $0.lowerBound, maximum: $0.upperBound)
      ]
    }
    return PointerDevice(id: 9, name: name, axes: axes ?? [])
  }

  /// Pucks and button pads claim a pressure axis too, so only the name tells them from pens.
  @Test(arguments: [
    ("Wacom Intuos Pro M Pen Pen (0x9a80e1c)", PointerKind.stylus),
    ("Wacom Intuos Pro M Pen Eraser (0x9a80e1c)", .eraser),
    ("Wacom Intuos Pro M Pen Airbrush (0x1)", .stylus),
    ("Wacom Intuos4 6x9 Pen Mouse (0x2)", .mouse),
    ("Wacom Intuos4 6x9 Pen Lens (0x3)", .mouse),
    ("Wacom Intuos Pro M Pad", .mouse),
    ("XP-Pen Deco 01 Pad", .mouse),
    ("Signature Pad Pen (0)", .stylus),
    ("xwayland-tablet stylus:14", .stylus),
    ("xwayland-tablet eraser:14", .eraser),
    ("xwayland-tablet cursor:14", .mouse),
    ("xwayland-tablet-pad:14", .mouse),
    ("SynPS/2 Synaptics TouchPad", .mouse),
    ("ELAN Touchscreen", .touch),
    ("UC-LOGIC Tablet WP8060U", .stylus),
  ])
  func namesOfDevicesWithPressure(name: String, kind: PointerKind) {
    #expect(device(name).classification.kind == kind)
  }

  @Test(arguments: [
    ("Logitech USB Receiver", PointerKind.mouse),
    ("OpenTabletDriver Virtual Tablet", .mouse),
    ("xwayland-relative-pointer:14", .mouse),
    ("Cheap Tablet Pen (0)", .stylus),
    ("Cheap Tablet Eraser (0)", .eraser),
  ])
  func namesOfDevicesWithoutPressure(name: String, kind: PointerKind) {
    #expect(device(name, pressure: nil).classification.kind == kind)
  }

  @Test func theWacomDriverAndTouchesOutrankTheName() {
    var device = device("Wacom Pen and multitouch sensor")
    device.touchSurface = .screen
    #expect(device.classification.kind == .touch)
    device.touchSurface = .pad
    #expect(device.classification.kind == .mouse)
    device.wacomToolType = "ERASER"
    #expect(device.classification == (.eraser, "the Wacom driver gives its type as ERASER"))
  }

  @Test(arguments: [
    (PointerDevice.TouchSurface?.some(.screen), PointerKind.touch), (.pad, .mouse), (nil, .touch),
  ])
  func wacomTouchOnATabletThatIsNoScreenIsATouchpad(
    surface: PointerDevice.TouchSurface?, kind: PointerKind
  ) {
    var device = device("Wacom Intuos Pro M Finger touch")
    device.wacomToolType = "TOUCH"
    device.touchSurface = surface
    #expect(device.classification.kind == kind)
  }

  @Test func anAxisWithNoRangeIsNoPressure() {
    #expect(device("Tablet", pressure: 0...0).classification == (.mouse, "it has no pressure axis"))
  }
}
