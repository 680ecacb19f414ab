import Document
import POSIXKit

/// What could be read of a `.nibline` file, of any version.
struct StoredDrawing {
  enum Loss {
    case cutShort, damaged

    var cause: String {
      self == .cutShort ? localized("the file is cut short") : localized("the file is damaged")
    }
  }

  var sheet: Sheet?
  var items: [Item] = []
  /// How many items the file says that it has.
  var expectedCount: Int?
  var loss: Loss?

  /// Part of a drawing opens with a warning, if there is any ink in it or a document under it.
  func result(file: String) throws(FormatError) -> ReadResult {
    guard let sheet, loss == nil || !items.isEmpty || sheet.backdrop != nil else {
      throw FormatError(localized("\((loss ?? .damaged).cause), and nothing in it can be read"))
    }
    guard Set(items.map(\.id)).count == items.count else { throw ByteReader.damaged }
    var result = ReadResult(drawing: sheet.holding(items), hasStoredCurves: true)
    if let loss {
      let share =
        expectedCount.map { localized("\(items.count) of its \($0) items could be read") }
        ?? localized("\(items.count) of its items could be read")
      result.warnings = [
        "\(file): \(loss.cause); \(share)"
      ]
      result.isWhole = false
    }
    return result
  }
}
