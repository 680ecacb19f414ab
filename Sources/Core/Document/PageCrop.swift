import Ink

/// A picture's file, and what of it a page shows.
package struct PageCrop: Equatable, Sendable {
  package var path: String
  /// Of the sheet of paper, clockwise and in pixels as displayed. Nil for the whole picture.
  package var corners: [Point]?
  /// The sheet's size in points, before it is turned. Nil leaves that to its shape.
  package var paper: Rect?
  /// Clockwise, from 0 to 3.
  package var quarterTurns: Int

  package init(path: String, corners: [Point]? = nil, paper: Rect? = nil, quarterTurns: Int = 0) {
    self.path = path
    self.corners = corners
    self.paper = paper
    self.quarterTurns = quarterTurns
  }
}
