import CairoKit
import Document
import Ink
import Rasterizer

/// A long stroke that is drawn over several steps. Its coverage gathers in a mask, and its colour
/// is laid on once, at the end, so translucent ink stays even.
final class GradualStroke {
  /// Measured on a one-hour stroke, in the units of `Item.drawingCost`.
  private static let segmentCost: Int = 4

  private let mask: CoverageMask
  private let color: Color
  private let transform: Transform
  private let clip: Rect
  /// What is still to be added to the mask.
  private var runs: [ArraySlice<Segment>]

  /// `transform` takes the stroke's own units to the surface, and `clip` starts at its origin.
  init(_ stroke: Stroke, transform: Transform, clip: Rect) {
    mask = CoverageMask(width: Int(clip.width), height: Int(clip.height))
    color = stroke.pen.color
    self.transform = transform
    self.clip = clip
    runs = mask.runs(of: stroke, transform: transform)
  }

  var isFinished: Bool { runs.isEmpty }

  /// Takes on more segments for up to `budget`, and gives the cost.
  func draw(_ budget: Int, on surface: Surface) -> Int {
    let limit = budget / Self.segmentCost
    var count = 0
    while count < limit, let run = runs.popLast() {
      let part = run.prefix(limit - count)
      mask.add(part, transform: transform)
      count += part.count
      if part.count < run.count { runs.append(run.dropFirst(part.count)) }
    }
    guard isFinished else { return count * Self.segmentCost }
    surface.changingPixels { surface.paint(mask, color: color, in: clip) }
    return count * Self.segmentCost + Int(clip.width * clip.height) / 256
  }
}
