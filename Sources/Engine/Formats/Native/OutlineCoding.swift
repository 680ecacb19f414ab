import Ink

// Paths, as drawings and recovery logs store them.

private enum PathVerb: UInt8 {
  case move, line, curve, close
}

extension PathElement {
  var points: [Point] {
    switch self {
    case .move(let point), .line(let point): [point]
    case .curve(let first, let second, let end): [first, second, end]
    case .close: []
    }
  }

  fileprivate var verb: PathVerb {
    switch self {
    case .move: .move
    case .line: .line
    case .curve: .curve
    case .close: .close
    }
  }
}

extension [UInt8] {
  mutating func appendOutline(_ outline: [PathElement]) {
    appendCount(outline.count)
    for element in outline {
      append(element.verb.rawValue)
      for point in element.points { appendColumn([point.x, point.y]) }
    }
  }
}

extension ByteReader {
  mutating func outline() throws(FormatError) -> [PathElement] {
    try list { reader throws(FormatError) -> PathElement in
      switch PathVerb(rawValue: try reader.byte()) {
      case .move: .move(to: try reader.point())
      case .line: .line(to: try reader.point())
      case .curve:
        try .curve(control1: reader.point(), control2: reader.point(), to: reader.point())
      case .close: .close
      case nil: throw Self.damaged
      }
    }
  }

  private mutating func point() throws(FormatError) -> Point {
    let numbers = try column(of: 2)
    return Point(x: numbers[0], y: numbers[1])
  }
}
