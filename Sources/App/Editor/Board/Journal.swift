import Document
import Ink

/// Told of every change as it happens, so that work can outlive the program.
package protocol Journal: AnyObject {
  func record(_ edit: Edit, result: Drawing)
  func beginStroke(pen: Pen, transform: Transform)
  func append(_ samples: [Sample])
  /// The stroke was cancelled, or its edit has just been recorded.
  func endStroke()
}
