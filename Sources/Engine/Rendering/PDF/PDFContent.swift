import Document
import Ink

/// The operators of a PDF page or form, for exports and for signed copies alike.
package struct PDFContent: Sendable {
  package private(set) var bytes: [UInt8] = []

  package init() {}

  /// The name under which the resources have to list a graphics state for a translucent colour.
  package static func stateName(for color: Color) -> String? {
    color.alpha < 255 ? "Alpha\(color.alpha)" : nil
  }

  package mutating func append(_ operators: String) { bytes += operators.utf8 }

  package mutating func append(_ operands: [Double], places: Int = 3, then operation: String) {
    for operand in operands { append(operand, places: places) }
    append(operation + "\n")
  }

  /// Fills the shape of an item that is not a group, true to `tolerance`.
  ///
  /// - Returns: Its colour, or nil if it has no shape.
  package mutating func fill(_ coat: Item, tolerance: Double) -> Color? {
    guard let (path, color) = coat.shape(tolerance: tolerance), !path.isEmpty else { return nil }
    append("q ")
    if let name = Self.stateName(for: color) { append("/\(name) gs ") }
    append([color.red, color.green, color.blue].map { Double($0) / 255 }, then: "rg")
    // Whole steps from a corner of the path make the shortest numbers.
    let step = max((Item.roundingShare * tolerance * 1e6).rounded(), 10) / 1e6
    let origin = path.hull.integral.origin
    append([step, 0, 0, step, origin.x, origin.y], places: 6, then: "cm")
    func add(_ point: Point) {
      append((point.x - origin.x) / step, places: 0)
      append((point.y - origin.y) / step, places: 0)
    }
    for element in path {
      switch element {
      case .move(let point):
        add(point)
        append("m ")
      case .line(let point):
        add(point)
        append("l ")
      case .curve(let first, let second, let end):
        add(first)
        add(second)
        add(end)
        append("c ")
      case .close: append("h ")
      }
    }
    append("f Q\n")
    return color
  }

  private mutating func append(_ operand: Double, places: Int) {
    bytes.appendDecimal(operand, places: places)
    bytes.append(UInt8(ascii: " "))
  }
}
