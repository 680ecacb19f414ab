import Document
import Ink

/// Rows of premultiplied `0xAARRGGBB` pixels, from the top and with no padding, for ink to go on.
package protocol PixelTarget {
  var pixels: UnsafeMutablePointer<UInt32> { get }
  var width: Int { get }
  var bounds: Rect { get }
  /// Runs `change`, which writes to the pixels directly.
  func changingPixels<Value>(_ change: () -> Value) -> Value
}

extension PixelTarget {
  /// Lays `color` on through `mask`, whose top left corner is at that of `area`, inside `area`.
  ///
  /// Call it inside ``changingPixels(_:)``. Threads may share the surface if their areas differ.
  package func paint(_ mask: CoverageMask, color: Color, in area: Rect) {
    Brush(on: self, color: color, origin: area.origin, clip: area)?.paint(mask.grid)
  }

  /// Lays `color` on through the union of two masks of one size, with their corners at `origin`.
  ///
  /// The cost follows the size of `clip`, however much the masks hold.
  package func paint(
    _ mask: CoverageMask, and other: CoverageMask?, color: Color, origin: Point, clip: Rect
  ) {
    let first = mask.grid
    let second = (other ?? mask).grid
    let area = clip.intersection(first.area.intersection(second.area).offset(by: origin))
    guard let brush = Brush(on: self, color: color, origin: origin, clip: area) else { return }
    changingPixels {
      for row in brush.blockRows {
        for column in brush.blockColumns {
          let numbers = (
            first.number(column: column, row: row), second.number(column: column, row: row)
          )
          guard numbers != (0, 0) else { continue }
          var block = first.blocks[numbers.0]
          block.formUnion(second.blocks[numbers.1])
          brush.paint(block, column: column, row: row)
        }
      }
    }
  }
}
