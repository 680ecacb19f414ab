import Ink
import Shapes

/// How stored pixels are turned for display: the EXIF orientation, from 1 to 8.
struct Orientation: Sendable {
  static let upright: Orientation = Orientation(1)

  let swapsSides: Bool
  private let flipsColumns: Bool
  private let flipsRows: Bool

  /// Any other value means upright.
  init(_ value: Int) {
    swapsSides = (5...8).contains(value)
    flipsColumns = [2, 3, 7, 8].contains(value)
    flipsRows = [3, 4, 6, 7].contains(value)
  }

  /// From the unit square as it is stored to the same as it is displayed.
  var toDisplay: Affine {
    let flip = Affine(
      across: Point(x: flipsColumns ? -1 : 1, y: 0), down: Point(x: 0, y: flipsRows ? -1 : 1),
      offset: Point(x: flipsColumns ? 1 : 0, y: flipsRows ? 1 : 0))
    return swapsSides ? flip.then(Affine(across: Point(x: 0, y: 1), down: Point(x: 1, y: 0))) : flip
  }

  /// The same as a clockwise turn, after which left and right may change places.
  var asTurn: (quarters: Int, isMirrored: Bool) {
    swapsSides
      ? (flipsColumns ? 3 : 1, flipsColumns == flipsRows)
      : (flipsRows ? 2 : 0, flipsColumns != flipsRows)
  }

  /// Where a displayed pixel is in stored pixels of the given size.
  func stored(x: Int, y: Int, width: Int, height: Int) -> (column: Int, row: Int) {
    let (column, row) = swapsSides ? (y, x) : (x, y)
    return (flipsColumns ? width - 1 - column : column, flipsRows ? height - 1 - row : row)
  }
}
