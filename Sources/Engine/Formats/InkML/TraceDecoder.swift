import POSIXKit

/// Decodes the text of a trace, a point at a time (InkML, section 3.2.1).
struct TraceDecoder {
  /// What the numbers of a channel mean, until a prefix says otherwise.
  private enum Order {
    case explicit, firstDifference, secondDifference
  }

  private struct State {
    var order: Order = .explicit
    var value: Double
    var velocity: Double = 0
    var acceleration: Double = 0
  }

  private var scanner: TextScanner
  private var states: [State]
  private var isFirst = true
  /// How many values a point needs, to reach both X and Y.
  private let leastValues: Int
  /// Whether some point had more values than there are channels.
  private(set) var hasSurplus = false

  init(_ text: [UInt8], channels: [Channel], leastValues: Int) {
    scanner = TextScanner(text)
    states = channels.map { State(value: $0.defaultValue) }
    self.leastValues = leastValues
  }

  /// A channel's value at the latest point.
  subscript(channel: Int) -> Double { states[channel].value }

  /// Moves to the next point, if there is one.
  mutating func advance() throws(FormatError) -> Bool {
    scanner.skip { $0.isSpace || $0 == "," }
    guard !scanner.isAtEnd else { return false }
    var count = 0
    while !scanner.isAtEnd, scanner.current != "," {
      if count < states.count {
        states[count] = try next(after: states[count])
      } else {
        _ = try next(after: State(value: 0))
        hasSurplus = true
      }
      count += 1
      scanner.skipSpace()
    }
    guard count >= leastValues else {
      throw FormatError(
        localized("a point of the trace has \(count) of the \(leastValues) values that it needs"))
    }
    isFirst = false
    return true
  }

  private mutating func next(after previous: State) throws(FormatError) -> State {
    var state = previous
    if scanner.take("!") {
      state.order = .explicit
    } else if scanner.take("'") {
      state.order = .firstDifference
    } else if scanner.take("\"") {
      state.order = .secondDifference
    }
    scanner.skipSpace()
    // An unknown value stays as it was, and booleans belong to channels that are not used.
    if scanner.take("?") || scanner.take("T") || scanner.take("F") { return state }
    let given = scanner.take("*") ? nil : try number()
    switch state.order {
    case .explicit:
      state.value = given ?? state.value
      state.velocity = isFirst ? 0 : state.value - previous.value
    case .firstDifference:
      state.velocity = given ?? state.velocity
      state.value += state.velocity
    case .secondDifference:
      state.velocity += given ?? state.acceleration
      state.value += state.velocity
    }
    state.acceleration = state.velocity - previous.velocity
    return state
  }

  private mutating func number() throws(FormatError) -> Double {
    if let value = scanner.number() { return value }
    let start = scanner.position
    let sign: Double = scanner.take("-") ? -1 : 1
    if scanner.take("#") {
      let first = scanner.position
      scanner.skip { Character(Unicode.Scalar($0)).isHexDigit }
      if let value = Int(scanner.bytes[first..<scanner.position].string, radix: 16) {
        return sign * Double(value)
      }
    }
    scanner.position = start
    throw FormatError(localized("expected a number in the trace, but found \(scanner.foundText)"))
  }
}
