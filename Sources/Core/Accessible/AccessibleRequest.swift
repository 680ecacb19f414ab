/// What assistive software asks of a node. Ranges count Unicode scalars.
package enum AccessibleRequest: Equatable {
  case press
  case focus
  /// From 0 to 1.
  case setValue(Double)
  /// An empty range puts the caret there.
  case select(Range<Int>)
  case replace(Range<Int>, with: String)
  case copy(Range<Int>)
  case cut(Range<Int>)
  case paste(at: Int)
}
