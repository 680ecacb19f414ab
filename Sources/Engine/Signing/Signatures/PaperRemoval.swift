import Document
import Ink

extension Picture {
  /// The ink of a scan on a clear background, cropped; nil if there is none.
  func liftedFromPaper() -> Picture? {
    // A picture that is largely clear has had its paper removed already.
    let isCutOut = pixels.count { $0.alpha == 0 } > pixels.count / 4
    return (isCutOut ? self : Scan(self).ink).cropped()
  }

  private func cropped() -> Picture? {
    let shown = pixels.indices.lazy.filter { pixels[$0].alpha > 0 }
    let box = Rect(round: shown, width: width)
    guard !box.isEmpty else { return nil }
    let rows = (Int(box.minY)..<Int(box.maxY)).map { row in
      pixels[row * width + Int(box.minX)..<row * width + Int(box.maxX)]
    }
    return Picture(width: Int(box.width), height: rows.count, pixels: Array(rows.joined()))
  }
}

extension Rect {
  /// The box round the pixels at `indices`, in rows of `width`.
  init(round indices: some Sequence<Int>, width: Int) {
    self = indices.reduce(.null) {
      $0.union(Rect(x: Double($1 % width), y: Double($1 / width), width: 1, height: 1))
    }
  }
}
