import CX11
import Glibc
import Ink
import POSIXKit

/// Memory to compose one rectangle of the window in: rows from the top with no padding, each pixel
/// premultiplied `0xAARRGGBB`. It holds nothing of use at first, and is lent for one call.
package struct LentPixels {
  /// The part of the window that the pixels go to, in whole pixels.
  package let area: Rect
  package let memory: UnsafeMutableRawPointer
  /// Keeps `memory` valid.
  package let owner: AnyObject

  package var width: Int { Int(area.width) }
  package var height: Int { Int(area.height) }

  fileprivate var onlyColor: UInt32? {
    let isEven = memcmp(memory, memory + 4, (width * height - 1) * 4) == 0
    return isEven ? memory.load(as: UInt32.self) : nil
  }
}

/// Puts pixels in a window: a few through the socket, many through shared memory.
@MainActor final class Presenter {
  /// Up to this many pixels, copying costs less than making sure that the server has read them.
  static let smallArea: Int = 32_768
  /// The large buffer is megabytes, and drawing does not need it, so it goes when frames stop.
  private static let largeBufferLife: Duration = .milliseconds(250)

  private let connection: X11Connection
  private let window: Window
  private let context: GC
  private let format: PixelFormat
  private let small: PixelBuffer?
  private var large: PixelBuffer?
  private var largeBufferTimer: EventLoop.Token?
  private var canShare: Bool
  /// The number of the last request that reads shared memory.
  private var lastSharedRequest: UInt = 0

  init(connection: X11Connection, window: Window, hasAlpha: Bool) throws(DisplayProblem) {
    self.connection = connection
    self.window = window
    format = try PixelFormat(
      display: connection.display, screen: connection.screen,
      alphaVisual: hasAlpha ? connection.alphaVisual : nil)
    context = XCreateGC(connection.display, window, 0, nil)
    small = PixelBuffer(capacity: Self.smallArea, connection: connection)
    canShare = format.isNative && environmentValue("NIBLINE_NO_SHM") != "1"
  }

  func present(_ area: Rect, compose: (LentPixels) -> Void) {
    let count = Int(area.width * area.height)
    guard let buffer = count <= Self.smallArea ? small : largeBuffer(holding: count),
      !connection.isLost
    else { return }
    let pixels = LentPixels(area: area, memory: buffer.memory, owner: buffer)
    compose(pixels)
    let display = connection.display
    let x = Int32(area.minX)
    let y = Int32(area.minY)
    let width = UInt32(pixels.width)
    let height = UInt32(pixels.height)
    // Bare paper is most of a first frame, and a colour is quicker to send than its pixels.
    if format.isNative, buffer.segment == nil, let color = pixels.onlyColor {
      XSetForeground(display, context, UInt(color))
      XFillRectangle(display, window, context, x, y, width, height)
      return
    }
    format.withImage(of: pixels) { image in
      guard var segment = buffer.segment else {
        XPutImage(display, window, context, image, 0, 0, x, y, width, height)
        return
      }
      withUnsafeMutableBytes(of: &segment) { segment in
        image.pointee.obdata = segment.baseAddress?.assumingMemoryBound(to: CChar.self)
        lastSharedRequest = XNextRequest(display)
        // The completion event tells Xlib how far the server is, which mostly saves a round trip.
        XShmPutImage(display, window, context, image, 0, 0, x, y, width, height, True)
      }
    }
  }

  /// A buffer that the server has finished reading.
  private func largeBuffer(holding count: Int) -> PixelBuffer? {
    connection.loop.cancel(largeBufferTimer)
    largeBufferTimer = connection.loop.after(Self.largeBufferLife) { self.large = nil }
    if let large, large.capacity >= count {
      if XLastKnownRequestProcessed(connection.display) < lastSharedRequest {
        XSync(connection.display, False)
      }
      return large
    }
    let capacity = max(count, connection.screenSize.width * connection.screenSize.height)
    large = canShare ? PixelBuffer(sharedCapacity: capacity, connection: connection) : nil
    canShare = large != nil
    large = large ?? PixelBuffer(capacity: capacity, connection: connection)
    return large
  }
}
