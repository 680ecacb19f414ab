import Ink

/// How stored pixels are turned for display: the EXIF orientation, from 1 to 8.
struct Orientation: Sendable {
  private static let tag: Int = 0x0112

  static let upright: Orientation = Orientation(exif: [])

  let swapsSides: Bool
  private let flipsColumns: Bool
  private let flipsRows: Bool

  /// Reads the first directory of a TIFF structure. Anything amiss means upright.
  init(exif: [UInt8]) {
    let isBigEndian = exif.first != UInt8(ascii: "I")
    func number(at offset: Int, size: Int = 2) -> Int {
      Int(bytes: exif.dropFirst(offset).prefix(size), isBigEndian: isBigEndian)
    }
    let directory = number(at: 4, size: 4)
    let entries = (0..<number(at: directory)).lazy.map { directory + 2 + 12 * $0 }
    let value = entries.first { number(at: $0) == Self.tag }.map { number(at: $0 + 8) } ?? 1
    swapsSides = (5...8).contains(value)
    flipsColumns = [2, 3, 7, 8].contains(value)
    flipsRows = [3, 4, 6, 7].contains(value)
  }

  /// Where a displayed pixel is in stored pixels of the given size.
  func stored(x: Int, y: Int, width: Int, height: Int) -> (column: Int, row: Int) {
    let (column, row) = swapsSides ? (y, x) : (x, y)
    return (flipsColumns ? width - 1 - column : column, flipsRows ? height - 1 - row : row)
  }
}
