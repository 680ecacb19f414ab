import CairoKit
import Ink
import Lab
import Rendering

/// The mean time, in microseconds, to smooth, draw and composite one sample, in the first and in
/// the last tenth of a stroke of 50,000 samples.
func liveFigures() -> [Reading] {
  let engine = DrawingEngine(width: Int(screen.width), height: Int(screen.height))
  let frame = Surface.sparse(width: Int(screen.width), height: Int(screen.height))
  let lap = TestShape.circle.path(in: screen)
  var builder = StrokeBuilder()
  let tenth = 5000
  let times = (0..<10).map { part in
    milliseconds {
      for index in part * tenth..<(part + 1) * tenth {
        let sample = Sample(position: lap[index % lap.count].position, time: Double(index))
        builder.append(sample)
        let tail = builder.tail()
        engine.updateLive(settled: builder.settled, tail: tail, transform: .identity, color: .ink)
        engine.composite(onto: frame, origin: .zero, clip: engine.takeDamage())
      }
    } * 1000 / Double(tenth)
  }
  return [("live_first_us", times[0]), ("live_last_us", times[9])]
}
