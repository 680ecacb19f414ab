import POSIXKit
import Synchronization

/// How much some items hold, in each measure that has a limit.
struct Extent {
  var items: Int = 0
  var samples: Int = 0
  var segments: Int = 0
  var inkLength: Double = 0
  /// Counts a picture each time that it is placed.
  var pixels: Int = 0
  /// Counts a picture once.
  var pictureBytes: Int = 0

  /// Adds `more`, and refuses a total that is over a limit.
  mutating func add(_ more: Extent) throws(FormatError) {
    items += more.items
    samples += more.samples
    segments += more.segments
    inkLength += more.inkLength
    pixels += more.pixels
    pictureBytes += more.pictureBytes
    try check()
  }

  func check() throws(FormatError) {
    typealias Most = Limits.Saved
    if items > Most.items {
      throw FormatError(moreThan: Most.items, localized("items", context: "limit"))
    }
    if samples > Most.samples {
      throw FormatError(moreThan: Most.samples, localized("samples", context: "limit"))
    }
    if segments > Most.samples {
      throw FormatError(moreThan: Most.samples, localized("curve segments", context: "limit"))
    }
    if inkLength > Most.inkLength {
      throw FormatError(moreThan: Int(Most.inkLength), localized("pixels of ink", context: "limit"))
    }
    if pixels > Most.placedPixels {
      throw FormatError(
        moreThan: Most.placedPixels, localized("pixels of pictures", context: "limit"))
    }
    if pictureBytes > Limits.unpackedSize { throw .unpacksTooLarge }
  }
}

/// What a file has used of the limits so far. The threads that read it share one.
final class ReadBudget: Sendable {
  private let spent = Mutex(Extent())

  /// Called before the memory or the time is spent.
  func spend(_ extent: Extent) throws(FormatError) {
    try spent.withLock { total throws(FormatError) in try total.add(extent) }
  }
}
