import Document

/// What could be read of a `.nibline` file, of any version.
struct StoredDrawing {
  enum Loss: String {
    case cutShort = "the file is cut short"
    case damaged = "the file is damaged"
  }

  var sheet: Sheet?
  var items: [Item] = []
  /// How many items the file says that it has.
  var expectedCount: Int?
  var loss: Loss?

  /// Part of a drawing opens with a warning, if there is any ink in it or a document under it.
  func result(file: String) throws(Flaw) -> ReadResult {
    guard let sheet, loss == nil || !items.isEmpty || sheet.backdrop != nil else {
      throw Flaw("\((loss ?? .damaged).rawValue), and nothing in it can be read")
    }
    guard Set(items.map(\.id)).count == items.count else { throw ByteReader.damaged }
    var result = ReadResult(drawing: sheet.holding(items), hasStoredCurves: true)
    if let loss {
      let total = expectedCount.map { "its \($0)" } ?? "its"
      result.warnings = [
        "\(file): \(loss.rawValue); \(items.count) of \(total) items could be read"
      ]
      result.isWhole = false
    }
    return result
  }
}
