/// How much a file may hold. Within these, nothing that it describes can trap or hang the program.
package enum Limits {
  package static let fileSize: Int = 512 << 20
  /// Of a gzipped file, or of all the pictures in a drawing.
  package static let unpackedSize: Int = 256 << 20
  /// Of all the pictures in a drawing that can still be saved.
  package static let picturePixels: Int = unpackedSize / 4
  /// Of XML elements, JSON values or groups.
  package static let nesting: Int = 64
  /// A recovery log grows to about twice its drawing before it is compacted.
  static let logSize: Int = 4 * fileSize
  static let settingsSize: Int = 1 << 20
  static let xmlTagSize: Int = 64 << 20
  static let tableColumns: Int = 1_000

  // For ink that is imported. Lengths are in pixels.
  static let samples: Int = 6_000_000
  static let strokes: Int = 1_000_000
  /// Of all texts together. Each is kept with its outline.
  static let characters: Int = 250_000
  /// Pictures and formulas, each of which takes a while to decode.
  static let insets: Int = 5_000
  package static let coordinate: Double = 10_000_000
  /// Of all strokes together. Flattening and painting cost more the further the pen goes.
  static let inkLength: Double = 500_000_000
  /// In milliseconds: thirty thousand years either side of zero.
  static let time: Double = 1e15
  /// A width outside this range is moved into it, so that a hairline shows and can be erased.
  package static let penWidth: ClosedRange<Double> = 0.25...1_000

  /// For Nibline's own files: wider, so that imported ink can be added to, moved and still saved.
  enum Saved {
    /// Of samples, and also of curve segments.
    static let samples: Int = 20_000_000
    static let items: Int = 2_000_000
    static let coordinate: Double = 1e9
    static let inkLength: Double = 8 * Limits.inkLength
    static let width: Double = 100_000
    /// Of an item on the sheet, through all the groups round it.
    static let scale: ClosedRange<Double> = 1e-6...1e6
    /// Leaves room to count on from any id or level.
    static let id: ClosedRange<Int> = -(1 << 48)...1 << 48
    /// The most that Cairo takes.
    static let pictureSide: Int = 32_767
    /// Of all pictures, each counted as often as it is placed.
    static let placedPixels: Int = 100_000_000_000
  }
}
