import CX11
import Ink

/// Pixels for an icon, a cursor or a screenshot: rows from the top, each pixel premultiplied `0xAARRGGBB`.
package struct X11Image: Sendable {
  package let width: Int
  package let height: Int
  package let pixels: [UInt32]

  package init(width: Int, height: Int, pixels: [UInt32]) {
    precondition(width >= 0 && pixels.count == width * height)
    self.width = width
    self.height = height
    self.pixels = pixels
  }

  /// The pixels with their colour not multiplied by alpha, as window managers take an icon.
  var straightPixels: [UInt] {
    pixels.map { pixel in
      let alpha = pixel >> 24
      func channel(_ shift: UInt32) -> UInt32 {
        min((pixel >> shift & 255) * 255 / max(alpha, 1), 255) << shift
      }
      return UInt(alpha << 24 | channel(16) | channel(8) | channel(0))
    }
  }
}

/// A shape for the pointer. Making one reads files or sends pixels, so keep those in use.
package final class X11Cursor {
  let id: Cursor
  private let connection: X11Connection

  /// The first of `names` that the user's theme or the X cursor font has, or else the arrow.
  /// Give the CSS name and then the old one, as in `["text", "xterm"]`.
  @MainActor package init(_ connection: X11Connection, names: [String]) {
    self.connection = connection
    var id: Cursor = 0
    for name in names where id == 0 && !connection.isLost {
      id = XcursorLibraryLoadCursor(connection.display, name)
    }
    self.id = id
  }

  @MainActor package init(_ connection: X11Connection, image: X11Image, hotSpot: Point) {
    self.connection = connection
    guard !connection.isLost, !image.pixels.isEmpty,
      let copy = XcursorImageCreate(Int32(clamping: image.width), Int32(clamping: image.height))
    else {
      id = 0
      return
    }
    defer { XcursorImageDestroy(copy) }
    copy.pointee.xhot = UInt32(Int(saturating: hotSpot.x).clamped(to: 0...image.width - 1))
    copy.pointee.yhot = UInt32(Int(saturating: hotSpot.y).clamped(to: 0...image.height - 1))
    copy.pointee.pixels.update(from: image.pixels, count: image.pixels.count)
    id = XcursorImageLoadCursor(connection.display, copy)
  }

  deinit { if id != 0, !connection.isLost { XFreeCursor(connection.display, id) } }
}
