import Foundation
import Ink
import Shapes
import Testing

private let traces = URL(filePath: #filePath).appending(path: "../../../../shared/traces")
  .standardized

private func strokes(in file: URL) throws -> [[Sample]] {
  let rows = try String(contentsOf: file, encoding: .utf8).split(whereSeparator: \.isNewline)
    .dropFirst()
    .map { $0.split(separator: ",").compactMap { Double($0) } }
  return Dictionary(grouping: rows) { $0[0] }.sorted { $0.key < $1.key }.map { stroke in
    stroke.value.map { Sample(position: Point(x: $0[2], y: $0[3]), time: $0[1]) }
  }
}

/// Replays real writing as the window would see it, and prints the figures of docs/shapes.md.
@Test(
  .enabled(if: FileManager.default.fileExists(atPath: traces.path), "needs the recordings"),
  arguments: [("handwriting", 0.02), ("cursive", 0), ("mouse", 0.1)])
func aPauseInRecordedWritingSeldomChangesIt(folder: String, allowed: Double) throws {
  var total = 0
  var asWritten = 0
  var afterPause = 0
  let files = try FileManager.default.contentsOfDirectory(
    at: traces.appending(path: folder), includingPropertiesForKeys: nil)
  for file in files {
    var watcher = HoldWatcher()
    for stroke in try strokes(in: file) {
      var paused = watcher
      paused.append(stroke)
      if paused.figure(of: stroke, now: stroke[stroke.count - 1].time + 2000) != nil {
        afterPause += 1
      }
      let snaps = stroke.indices.contains { index in
        defer { watcher.append([stroke[index]]) }
        return watcher.figure(of: Array(stroke[..<index]), now: stroke[index].time) != nil
      }
      if snaps { asWritten += 1 }
      watcher.endStroke(freehand: stroke)
      total += 1
    }
  }
  print(
    "\(folder): of \(total) strokes, \(asWritten) change as written and \(afterPause) after a pause"
  )
  #expect(Double(max(asWritten, afterPause)) <= allowed * Double(total))
}
