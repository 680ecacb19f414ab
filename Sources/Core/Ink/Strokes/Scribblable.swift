/// Something that can be drawn in, one stroke at a time.
public protocol Scribblable {
  /// Starts a stroke at its first sample.
  mutating func beginScribble(_ sample: Sample)
  /// Continues the stroke with the samples that arrived since the last call.
  mutating func appendScribble(_ samples: [Sample])
  /// Finishes the stroke.
  mutating func endScribble()
  /// Removes the ink, the stroke in progress included.
  mutating func clearScribble()
}
