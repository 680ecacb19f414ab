import CairoKit
import Ink

/// Pictures of some of a document's pages. It never changes: another takes its place.
package final class PagePictures {
  package struct Page: Sendable {
    package let surface: Surface
    package let scale: Double
    /// The part of the scaled page that it shows.
    package let region: Rect

    package init(surface: Surface, scale: Double, region: Rect) {
      self.surface = surface
      self.scale = scale
      self.region = region
    }
  }

  package let pages: [Int: Page]

  package init(_ pages: [Int: Page] = [:]) {
    self.pages = pages
  }

  package subscript(index: Int) -> Page? { pages[index] }
}
