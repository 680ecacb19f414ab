import Ink

/// Everything that decides how samples become ink.
package struct Pen: Hashable, Sendable {
  package var color: Color
  package var nib: Nib
  package var smoothing: Smoothing

  package init(color: Color = .ink, nib: Nib = Nib(), smoothing: Smoothing = .standard) {
    self.color = color
    self.nib = nib
    self.smoothing = smoothing
  }
}
