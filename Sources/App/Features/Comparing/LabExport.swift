/// What can be taken away from the lab. The desktop makes its bytes, on any thread.
package enum LabExport: Sendable {
  /// Each pane's ink with its name and figures, as `compare -o` draws it.
  case sheet(Measurement)
  case table(Measurement)
  /// The lines of an eye test's CSV file.
  case picks([String])
  /// Ink that draws itself. No other picture carries timing.
  case replay(Snapshot)
}
