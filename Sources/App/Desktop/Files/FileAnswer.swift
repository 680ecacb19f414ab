import Editor
import Features

/// How a desktop's file dialog ended.
enum FileAnswer {
  /// At least one.
  case chosen([String])
  case cancelled
  /// It could not be shown, so another should be.
  case failed
}

extension FileRequest {
  /// For a desktop's dialog, whose patterns mind case. The first is in force when it opens.
  var filters: [(name: String, patterns: [String])] {
    [
      (tr("Supported files").text, extensions.flatMap { ["*.\($0)", "*.\($0.uppercased())"] }),
      (tr("All files").text, ["*"]),
    ]
  }
}
