import Controls

/// What the server says about one pointing device.
package struct PointerDevice: Equatable, Sendable {
  package struct Axis: Equatable, Sendable {
    package var number: Int
    package var label: String?
    package var minimum: Double
    package var maximum: Double

    package init(number: Int, label: String?, minimum: Double, maximum: Double) {
      self.number = number
      self.label = label
      self.minimum = minimum
      self.maximum = maximum
    }
  }

  package enum TouchSurface: Sendable {
    case screen, pad
  }

  package var id: Int
  package var name: String
  package var axes: [Axis]
  package var touchSurface: TouchSurface?
  /// The "Wacom Tool Type" property, which only the Wacom driver sets.
  package var wacomToolType: String?
  package var isEnabled: Bool = true

  package init(
    id: Int, name: String, axes: [Axis], touchSurface: TouchSurface? = nil,
    wacomToolType: String? = nil
  ) {
    self.id = id
    self.name = name
    self.axes = axes
    self.touchSurface = touchSurface
    self.wacomToolType = wacomToolType
  }

  /// Found by its label, since its number differs between drivers.
  var pressureAxis: Axis? {
    axes.first { $0.label == AtomName.pressure.rawValue && $0.maximum > $0.minimum }
  }

  /// What the device is taken for, and why. The surest evidence comes first.
  package var classification: (kind: PointerKind, reason: String) {
    // The Wacom driver's TOUCH covers screens and the touchpads of tablets alike.
    let isWacomTouchpad = wacomToolType == "TOUCH" && touchSurface == .pad
    if let type = wacomToolType, let kind = Self.wacomKinds[type], !isWacomTouchpad {
      return (kind, "the Wacom driver gives its type as \(type)")
    }
    switch touchSurface {
    case .screen: return (.touch, "it reports touches on a screen")
    case .pad: return (.mouse, "it is a touchpad")
    case nil: break
    }
    // Drivers put the tool after the product's name, as in "Wacom Intuos Pen Eraser (0x1a)".
    let words = name.lowercased().split { !$0.isLetter }
    if let word = words.last(where: { Self.toolWords[$0] != nil }), let kind = Self.toolWords[word]
    {
      if kind == .eraser || pressureAxis != nil { return (kind, "its name says \"\(word)\"") }
      if kind == .stylus { return (kind, "its name says \"\(word)\", though it has no pressure") }
    }
    return pressureAxis == nil
      ? (.mouse, "it has no pressure axis") : (.stylus, "it has a pressure axis")
  }

  private static let wacomKinds: [String: PointerKind] = [
    "STYLUS": .stylus, "ERASER": .eraser, "TOUCH": .touch, "CURSOR": .mouse, "PAD": .mouse,
  ]

  private static let toolWords: [Substring: PointerKind] = [
    "eraser": .eraser, "pen": .stylus, "stylus": .stylus,
    "touchscreen": .touch, "finger": .touch,
    "cursor": .mouse, "lens": .mouse, "mouse": .mouse, "pad": .mouse,
    "touchpad": .mouse, "trackpad": .mouse,
  ]
}
