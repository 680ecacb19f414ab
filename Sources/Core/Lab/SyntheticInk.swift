import Glibc
import Ink

extension [Sample] {
  /// A synthetic scribble from `start`, with the loops, speed and pressure of quick handwriting.
  package static func scribble(from start: Point, count: Int, using random: inout SeededGenerator)
    -> [Sample]
  {
    var position = start
    var heading = Double.random(in: 0..<2 * .pi, using: &random)
    let phase = Double.random(in: 0..<2 * .pi, using: &random)
    let rhythm = Double.random(in: 0.15..<0.4, using: &random)
    return (0..<count).map { index in
      let beat = phase + rhythm * Double(index)
      defer {
        heading += 0.45 * sin(beat)
        position += Point(x: cos(heading), y: sin(heading)) * (3 + cos(2 * beat))
      }
      return Sample(position: position, time: 8 * Double(index), pressure: 0.5 + 0.2 * cos(beat))
    }
  }
}
