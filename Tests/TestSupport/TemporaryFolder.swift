import Foundation
import POSIXKit

/// A folder that goes away with the test.
package final class TemporaryFolder: Sendable {
  package let path = NSTemporaryDirectory() + "nibline-test-" + UUID().uuidString

  package init() throws { try makeFolder(path) }
  deinit { try? FileManager.default.removeItem(atPath: path) }

  package subscript(name: String) -> String { "\(path)/\(name)" }
  package var names: [String] { (try? listFolder(path).map(\.name)) ?? [] }

  /// Makes a file, and returns its path.
  @discardableResult package func write(_ bytes: [UInt8], to name: String) throws -> String {
    try Data(bytes).write(to: URL(fileURLWithPath: self[name]))
    return self[name]
  }
}
