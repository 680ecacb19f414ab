import CCairo
import Document
import Ink

/// Pixels in memory: rows from the top with no padding, each pixel premultiplied `0xAARRGGBB`.
///
/// Threads may share a surface only while they touch different pixels.
package final class Surface: @unchecked Sendable {
  /// Cairo's limit on either side.
  package static let largestSide: Int = 32_767

  package let width: Int
  package let height: Int
  let handle: OpaquePointer
  package let pixels: UnsafeMutablePointer<UInt32>
  /// Keeps borrowed memory alive.
  private let owner: AnyObject?

  /// A transparent surface, or nil if it is too large. Pages never written to take no memory.
  package init?(width: Int, height: Int) {
    guard (1...Self.largestSide).contains(width), (1...Self.largestSide).contains(height),
      let handle = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(width), Int32(height))
    else { return nil }
    guard let data = cairo_image_surface_get_data(handle) else {
      cairo_surface_destroy(handle)
      return nil
    }
    self.width = width
    self.height = height
    self.handle = handle
    owner = nil
    pixels = UnsafeMutableRawPointer(data).assumingMemoryBound(to: UInt32.self)
  }

  /// A surface over `width * height` pixels that `owner` keeps.
  package init(borrowing memory: UnsafeMutableRawPointer, width: Int, height: Int, owner: AnyObject)
  {
    self.width = width
    self.height = height
    self.owner = owner
    pixels = memory.assumingMemoryBound(to: UInt32.self)
    handle = cairo_image_surface_create_for_data(
      memory.assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32, Int32(width), Int32(height),
      Int32(width * 4))
  }

  package convenience init?(_ picture: Picture) {
    self.init(width: picture.width, height: picture.height)
    pixels.update(from: picture.pixels, count: picture.pixels.count)
    cairo_surface_mark_dirty(handle)
  }

  deinit { cairo_surface_destroy(handle) }

  package var bounds: Rect { Rect(width: Double(width), height: Double(height)) }

  package func isBorrowed(from lender: AnyObject) -> Bool { owner === lender }

  /// A copy of the pixels.
  package var picture: Picture {
    let all = Array(UnsafeBufferPointer(start: pixels, count: width * height))
    return Picture(width: width, height: height, pixels: all)
  }
}
