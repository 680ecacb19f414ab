import Document
import Ink

extension Place {
  /// Today's date as marks on its page, or as the values of its fields. A date that is spread over
  /// several boxes has its own form, whatever the `pattern`.
  ///
  /// - Parameter today: Writes the date by a `strftime` pattern.
  package func dated(
    as pattern: String, color: Color, today: (String) -> String = { DateFormat.today(as: $0) }
  ) -> (marks: [Item], values: [String: String]) {
    var pieces = parts.flatMap { $0.pieces(today: today) }
    if parts.isEmpty { pieces = [(box, isRepeated ? nil : name, today(pattern))] }
    var marks: [Item] = []
    var values: [String: String] = [:]
    for (box, name, text) in pieces {
      if let name {
        values[name] = text
      } else {
        var part = self
        part.box = box
        let mark = part.fit(text: text, color: color)
        let shift = parts.isEmpty ? 0 : box.center.x - mark.bounds.center.x
        marks.append(mark.applying(Transform(offset: Point(x: shift, y: 0))))
      }
    }
    return (marks, values)
  }
}

extension DatePart {
  /// One for each of its cells.
  fileprivate func pieces(today: (String) -> String) -> [(box: Rect, name: String?, text: String)] {
    let text =
      switch content {
      case .day: today("%d")
      case .month: today("%m")
      case .monthName(let language):
        language.months[((Int(today("%m")) ?? 1) - 1).clamped(to: 0...11)]
      case .year(let digits): String(today("%Y").suffix(digits))
      }
    guard cells == text.count else { return [(box, name, text)] }
    let width = box.width / Double(cells)
    return text.enumerated().map { index, digit in
      (
        Rect(x: box.minX + width * Double(index), y: box.minY, width: width, height: box.height),
        nil, String(digit)
      )
    }
  }
}
