/// One pick of an eye test, as a row of its CSV file. It holds no ink, no time and no person's name.
package struct PickRecord: Hashable, Sendable {
  static let answers: [String] = ["left", "right", "same"]

  /// Tells one sitting from another, even after their files have been joined.
  package let test: String
  package let number: String
  /// Whether it is between two strengths of the winner.
  package let isOfStrength: Bool
  package let left: String
  package let right: String
  /// "left", "right" or "same".
  package let answer: String

  package init(
    test: String, number: String, isOfStrength: Bool, left: String, right: String, answer: String
  ) {
    self.test = test
    self.number = number
    self.isOfStrength = isOfStrength
    self.left = left
    self.right = right
    self.answer = answer
  }
}

extension [PickRecord] {
  /// The lines of the file. `device` says what the word was written with.
  package func csv(device: String) -> [String] {
    ["test,number,stage,left,right,pick,device"]
      + map { record in
        let stage = record.isOfStrength ? "strength" : "smoother"
        return [
          record.test, record.number, stage, record.left, record.right, record.answer, device,
        ]
        .joined(separator: ",")
      }
  }
}
