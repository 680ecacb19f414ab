extension Option {
  static let snapShapes: Option = Option(
    "snap-shapes", "Tidy each stroke that is a line, arrow, rectangle, ellipse or triangle")
}
