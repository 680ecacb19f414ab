import Ink

/// What a check box or a radio button shows when it is on.
enum ButtonSymbol {
  case tick, cross, dot, square, diamond

  /// From the ZapfDingbats character that the form names.
  init(dingbat: String?, kind: FormField.Kind) {
    let known: [String?: ButtonSymbol] = [
      "4": .tick, "5": .cross, "8": .cross, "l": .dot, "n": .square, "u": .diamond,
    ]
    self = known[dingbat] ?? (kind == .radio ? .dot : .tick)
  }

  /// A path to fill, in the middle of `box`.
  func outline(in box: Rect) -> [PathElement] {
    let place = Transform(scale: min(box.width, box.height), offset: box.center)
    return path.map { $0.applying(place) }
  }

  /// In a unit square about the origin, with y down.
  private var path: [PathElement] {
    func polygon(_ corners: (x: Double, y: Double)...) -> [PathElement] {
      .polygon(corners.map { Point(x: $0.x, y: $0.y) })
    }
    switch self {
    case .tick:
      return polygon(
        (-0.38, 0.05), (-0.27, -0.06), (-0.1, 0.12), (0.27, -0.36), (0.39, -0.26), (-0.09, 0.36))
    case .cross:
      return polygon((-0.35, -0.25), (-0.25, -0.35), (0.35, 0.25), (0.25, 0.35))
        + polygon((0.25, -0.35), (0.35, -0.25), (-0.25, 0.35), (-0.35, 0.25))
    case .square: return .polygon(Rect(center: .zero, radius: 0.27).corners)
    case .diamond: return polygon((0, -0.35), (0.35, 0), (0, 0.35), (-0.35, 0))
    case .dot:
      let arcs = Self.quarterArcs(radius: 0.27).map {
        PathElement.curve(control1: $0[0], control2: $0[1], to: $0[2])
      }
      return [.move(to: Point(x: 0.27, y: 0))] + arcs + [.close]
    }
  }

  /// The two handles and the end of each cubic of a circle about the origin, from the x axis on.
  static func quarterArcs(radius: Double) -> [[Point]] {
    let handle = 0.5523
    return sequence(first: Point(x: radius, y: 0), next: \.perpendicular).prefix(4).map { start in
      let end = start.perpendicular
      return [start + end * handle, end + start * handle, end]
    }
  }
}
