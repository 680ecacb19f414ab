import Ink
import Shapes

/// Pixels, such as a scanned signature or a screenshot.
package struct Picture: Equatable, Sendable {
  package enum Role: UInt8, Sendable {
    /// Ink that came as pixels, such as a scanned signature.
    case stamp
    /// Something to draw on, which lies under all ink.
    case underlay
    /// Black that stands for the pixels of an opened image which must never be written.
    case blackout
  }

  static let black: UInt32 = 0xFF00_0000

  package let width: Int
  package let height: Int
  /// Rows from the top, each pixel premultiplied `0xAARRGGBB`.
  package let pixels: [UInt32]
  package var role: Role = .stamp
  /// From pixels to the content's units, once it has been turned, stretched or cropped.
  package var frame: Affine = .identity
  /// The box that it had before it was cropped, measured like its own pixels.
  package var uncropped: Rect?

  package init(width: Int, height: Int, pixels: [UInt32]) {
    precondition(pixels.count == width * height)
    self.width = width
    self.height = height
    self.pixels = pixels
  }

  /// The same for all pictures that share their pixels, as a turned one does, while those live.
  package var pixelIdentity: Int { pixels.withUnsafeBytes { Int(bitPattern: $0.baseAddress) } }

  /// The same picture in every other way.
  package func with(pixels: [UInt32]) -> Picture {
    var changed = Picture(width: width, height: height, pixels: pixels)
    changed.role = role
    changed.frame = frame
    changed.uncropped = uncropped
    return changed
  }

  package var pixelBounds: Rect { Rect(width: Double(width), height: Double(height)) }
}
