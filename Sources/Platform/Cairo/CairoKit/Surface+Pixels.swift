import CCairo
import Document
import Glibc
import Ink
import POSIXKit

// Reading a page that was never written takes no memory, so these write only the rows that change.
extension Surface {
  /// A transparent surface, cut down to the sizes that Cairo allows, that is sure to take memory
  /// only for the pages written to.
  package static func sparse(width: Int, height: Int) -> Surface {
    let width = width.clamped(to: 1...largestSide)
    let height = height.clamped(to: 1...largestSide)
    let memory = ZeroedMemory(byteCount: width * height * 4)
    return Surface(borrowing: memory.start, width: width, height: height, owner: memory)
  }

  /// Tells Cairo that `change` writes to the pixels behind its back.
  package func changingPixels<Value>(_ change: () -> Value) -> Value {
    cairo_surface_flush(handle)
    defer { cairo_surface_mark_dirty(handle) }
    return change()
  }

  /// Makes `area` opaque white, without the allocations of a canvas.
  package func whiten(_ area: Rect) {
    guard let box = PixelBox(area, within: bounds) else { return }
    changingPixels {
      for row in box.rows {
        (pixels + row * width + box.columns.lowerBound).update(
          repeating: .max, count: box.columns.count)
      }
    }
  }

  /// Makes `area` transparent.
  package func erase(_ area: Rect) {
    guard let box = PixelBox(area, within: bounds) else { return }
    changingPixels {
      for row in box.rows {
        let start = pixels + row * width + box.columns.lowerBound
        // A row equals itself one pixel on only if all its pixels are the same.
        if start.pointee != 0 || memcmp(start, start + 1, (box.columns.count - 1) * 4) != 0 {
          start.update(repeating: 0, count: box.columns.count)
        }
      }
    }
  }

  /// Replaces `area` with the pixels of `source`, which may be this surface, placed with its corner
  /// at the whole pixel `origin`. Gives the rows of `area` that changed.
  @discardableResult package func copy(_ source: Surface, at origin: Point, into area: Rect) -> Rect
  {
    let area = area.intersection(source.bounds.offset(by: origin))
    guard let box = PixelBox(area, within: bounds) else { return .null }
    let left = Int(origin.x)
    let top = Int(origin.y)
    let count = box.columns.count
    var changed = Rect.null
    changingPixels {
      for step in 0..<box.rows.count {
        let row = top > 0 ? box.rows.upperBound - 1 - step : box.rows.lowerBound + step
        let target = pixels + row * width + box.columns.lowerBound
        let start = source.pixels + (row - top) * source.width + (box.columns.lowerBound - left)
        guard memcmp(target, start, count * 4) != 0 else { continue }
        memmove(target, start, count * 4)
        changed.formUnion(
          Rect(x: Double(box.columns.lowerBound), y: Double(row), width: Double(count), height: 1))
      }
    }
    return changed
  }

  /// A canvas on the rows of `area` alone, with its origin at their left end. Cairo's surfaces are
  /// not for sharing between threads, so it gets one of its own over the same pixels.
  package func canvas(forRowsOf area: Rect) -> Canvas? {
    guard let rows = PixelBox(area, within: bounds)?.rows else { return nil }
    let start = pixels + rows.lowerBound * width
    return Canvas(Surface(borrowing: start, width: width, height: rows.count, owner: self))
  }
}
