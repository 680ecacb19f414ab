import Ink

/// What was typed for one command. Everything that it requires is there.
struct Arguments {
  private var operands: [Operand: [String]] = [:]
  private var options: [Option: [String]] = [:]

  init(operands: [String], options: [Option: [String]], for topic: Topic) throws(UsageError) {
    let command = topic.receiver
    let extras = operands.dropFirst(command.operands.count)
    let repeated = command.operands.filter(\.isRepeated).last
    if repeated == nil, let extra = extras.first {
      throw topic.usageError("unexpected argument '\(extra)'")
    }
    let missing =
      command.operands.dropFirst(operands.count).filter(\.isRequired).map(\.name)
      + command.options.filter { $0.occurrence == .required && options[$0] == nil }.map(\.usage)
    guard missing.isEmpty else {
      throw topic.usageError("missing \(missing.joined(separator: ", "))")
    }
    for option in command.options where option.occurrence != .repeated {
      if options[option, default: []].count > 1 {
        throw topic.usageError("\(option.spellings[0]) is given more than once")
      }
    }
    let receivers = command.operands + extras.compactMap { _ in repeated }
    for (operand, text) in zip(receivers, operands) {
      guard !text.isEmpty else { throw topic.usageError("\(operand.name) is empty") }
      self.operands[operand, default: []].append(text)
    }
    self.options = options
  }

  /// The value of a required operand.
  subscript(operand: Operand) -> String { value(operand) ?? "" }
  /// The value of a required option.
  subscript(option: Option) -> String { value(option) ?? "" }

  func value(_ operand: Operand) -> String? { values(operand).first }
  func values(_ operand: Operand) -> [String] { operands[operand] ?? [] }
  func value(_ option: Option) -> String? { values(option).first }
  func values(_ option: Option) -> [String] { options[option] ?? [] }
  func has(_ option: Option) -> Bool { options[option] != nil }

  /// The option's value through `parse`, or nil if it is absent.
  ///
  /// - Parameter expected: Completes "--option must be ..." when `parse` gives nil.
  func value<Value>(
    _ option: Option, expecting expected: String, parse: (String) -> Value?
  ) throws(UsageError) -> Value? {
    guard let text = value(option) else { return nil }
    guard let value = parse(text) else {
      throw UsageError("--\(option.name) must be \(expected), not '\(text)'")
    }
    return value
  }

  func number(_ option: Option, in range: ClosedRange<Double>) throws(UsageError) -> Double? {
    let bounds = [range.lowerBound, range.upperBound].map { $0.decimal(places: 6) }
    return try value(option, expecting: "a number from \(bounds[0]) to \(bounds[1])") { text in
      Double(text).flatMap { range.contains($0) ? $0 : nil }
    }
  }
}
